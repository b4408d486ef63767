/* Full-screen output and keyboard input on the terminal's alternate screen. */
#ifndef RENDER_SCREEN_H
#define RENDER_SCREEN_H

constexpr double NO_TIMEOUT = -1;

enum key { KEY_NONE, KEY_QUIT, KEY_PAUSE, KEY_FORWARD, KEY_BACK, KEY_FASTER, KEY_SLOWER };

struct screen;

/* Switch standard output, which must be a terminal, to the alternate screen. */
[[nodiscard]] struct screen *screen_open(void);
/* Restore the terminal, and free `screen`. */
void screen_close(struct screen *screen);

/* Start a frame at the top left of `screen`. */
void screen_begin_frame(struct screen *screen);
/* Like output_commit(), for one line whose newline is just before `end`. Its text is sent only if
 * it differs from the line that `screen` shows. */
void screen_commit_line(struct screen *screen, char *end);
/* Erase the screen below the frame, and flush the frame. */
void screen_end_frame(void);
/* Return the seconds since the current frame of `screen` began, or since resuming after Ctrl-Z. */
double screen_get_frame_seconds(const struct screen *screen);

/* Wait for a key on `screen`. Return KEY_NONE after a resize, after resuming from Ctrl-Z, or after
 * `timeout` seconds. `timeout` is less than 1, or NO_TIMEOUT. */
enum key screen_wait_for_key(struct screen *screen, double timeout);

#endif
