/* Changing the terminal's state, and restoring it on every exit path. */
#ifndef UTIL_TERMINAL_H
#define UTIL_TERMINAL_H

#include <stddef.h>

constexpr int NO_INPUT_FD = -1;

struct window_size {
    size_t columns, rows;
};

/* Make terminal_restore(), die() and fatal signals write `reset_sequence` to `output_fd`. Until
 * then, `input_fd` is in cbreak mode, unless it is NO_INPUT_FD. */
void terminal_acquire(int output_fd, const char *reset_sequence, int input_fd);
/* Undo terminal_acquire(), if it is in effect. */
void terminal_restore(void);
/* Return the size of the terminal on standard output. */
struct window_size terminal_get_window_size(void);

/* Install `handler` for `signal_number`, unless that signal is ignored, as under nohup. */
void set_signal_handler(int signal_number, void (*handler)(int));
/* Install `handler` for `signal_number`, even if that signal is ignored. */
void force_signal_handler(int signal_number, void (*handler)(int));

#endif
