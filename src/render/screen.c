#include "render/screen.h"
#include "hanoi.h"
#include "output/stream.h"
#include "util/alloc.h"
#include "util/clock.h"
#include "util/hash.h"
#include "util/terminal.h"

#include <assert.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

/* Entering the alternate screen also hides the cursor and disables line wrapping. */
#define ENTER_ALT_SCREEN "\033[?1049h\033[?25l\033[?7l"
#define LEAVE_ALT_SCREEN "\033[m\033[?7h\033[?25h\033[?1049l"
#define CURSOR_HOME "\033[H"
#define ERASE_TO_END_OF_LINE "\033[K"
#define ERASE_TO_END_OF_SCREEN "\033[J"

constexpr size_t MAX_LINE_COUNT = HANOI_MAX_DISKS + 4;
constexpr char ESCAPE = '\033';
constexpr double BYTE_TIMEOUT = 0.1; /* in seconds, between the bytes of an escape sequence */

struct screen {
    int input_fd;
    sigset_t wait_mask; /* the signal mask during pselect() */
    double frame_start_time;
    size_t line_index;                    /* of the next line in the frame */
    uint64_t line_hashes[MAX_LINE_COUNT]; /* of the displayed lines; 0 if unknown */
};

/* ---- Signals ---- */

static volatile sig_atomic_t is_stop_requested, was_continued;

/* SIGWINCH needs no flag: it only has to interrupt pselect(). */
static void record_signal(int signal_number) {
    if (signal_number == SIGTSTP)
        is_stop_requested = true;
    if (signal_number == SIGCONT)
        was_continued = true;
}

static void enter_alt_screen(const struct screen *screen) {
    terminal_acquire(STDOUT_FILENO, LEAVE_ALT_SCREEN, screen->input_fd);
    set_signal_handler(SIGTSTP, record_signal);
    output_write_string(ENTER_ALT_SCREEN);
    output_flush();
}

/* These signals are unblocked only in pselect(), so none is lost between a frame and the wait.
 * Redrawing depends on SIGCONT and SIGWINCH, so their inherited disposition and mask are reset. */
static void install_signal_handlers(struct screen *screen) {
    sigset_t blocked_signals;
    sigemptyset(&blocked_signals);
    sigaddset(&blocked_signals, SIGTSTP);
    sigaddset(&blocked_signals, SIGWINCH);
    sigaddset(&blocked_signals, SIGCONT);
    sigprocmask(SIG_BLOCK, &blocked_signals, &screen->wait_mask);
    sigdelset(&screen->wait_mask, SIGCONT);
    sigdelset(&screen->wait_mask, SIGWINCH);
    force_signal_handler(SIGCONT, record_signal);
    force_signal_handler(SIGWINCH, record_signal);
}

/* Restore the terminal, stop if Ctrl-Z was pressed, and acquire the terminal again. SIGSTOP
 * requires this too, because the shell has used the terminal in the meantime. */
static void suspend_and_resume(struct screen *screen) {
    terminal_restore();
    if (is_stop_requested) {
        sigset_t previous_mask;
        set_signal_handler(SIGTSTP, SIG_DFL);
        sigprocmask(SIG_SETMASK, &screen->wait_mask, &previous_mask);
        (void)raise(SIGTSTP);
        sigprocmask(SIG_SETMASK, &previous_mask, nullptr);
    }
    is_stop_requested = was_continued = false;
    enter_alt_screen(screen);
    screen->frame_start_time = clock_get_seconds();
}

struct screen *screen_open(void) {
    struct screen *screen = xcalloc(1, sizeof *screen);
    /* Standard input is a pipe in `echo 5 | hanoi animate`. */
    screen->input_fd = isatty(STDIN_FILENO) ? STDIN_FILENO : STDOUT_FILENO;
    install_signal_handlers(screen);
    enter_alt_screen(screen);
    return screen;
}

void screen_close(struct screen *screen) {
    terminal_restore();
    free(screen);
}

/* ---- Frames ---- */

void screen_begin_frame(struct screen *screen) {
    screen->frame_start_time = clock_get_seconds();
    screen->line_index = 0;
    output_write_string(CURSOR_HOME);
}

double screen_get_frame_seconds(const struct screen *screen) {
    return clock_get_seconds() - screen->frame_start_time;
}

static uint64_t hash_line(struct span line) {
    uint64_t hash = 1;
    for (size_t i = 0; i < line.size; i++)
        hash = (hash ^ (hash >> 32) ^ (uint8_t)line.text[i]) * HASH_FACTOR;
    return hash;
}

/* Overwriting the old line and then erasing its remainder avoids flicker. */
void screen_commit_line(struct screen *screen, char *end) {
    assert(screen->line_index < MAX_LINE_COUNT);
    char *line = output_reserve(); /* the caller's pointer, since nothing was committed */
    char *newline = end - 1;
    const uint64_t hash = hash_line(span_between(line, newline));
    if (hash == screen->line_hashes[screen->line_index])
        output_commit(stpcpy(line, "\n"));
    else
        output_commit(stpcpy(newline, ERASE_TO_END_OF_LINE "\n"));
    screen->line_hashes[screen->line_index++] = hash;
}

void screen_end_frame(void) {
    output_write_string(ERASE_TO_END_OF_SCREEN);
    output_flush();
}

/* ---- Keys ---- */

/* Return 1 if input is available, 0 after `timeout` seconds, and -1 after a signal. `signal_mask`
 * applies during the wait, unless it is null. */
static int wait_for_input(const struct screen *screen, double timeout,
                          const sigset_t *signal_mask) {
    fd_set input_fds;
    FD_ZERO(&input_fds);
    if (screen->input_fd != NO_INPUT_FD)
        FD_SET((uint8_t)screen->input_fd, &input_fds);
    const struct timespec interval = {.tv_nsec = (long)(timeout * 1e9)};
    return pselect(screen->input_fd + 1, &input_fds, nullptr, nullptr,
                   timeout == NO_TIMEOUT ? nullptr : &interval, signal_mask);
}

/* Return the next input byte, or NUL if none arrives within BYTE_TIMEOUT. */
static char read_byte(struct screen *screen) {
    char byte = '\0';
    if (wait_for_input(screen, BYTE_TIMEOUT, nullptr) > 0 && read(screen->input_fd, &byte, 1) != 1)
        screen->input_fd = NO_INPUT_FD; /* continue without keyboard input */
    return byte;
}

/* Read all of an escape sequence after its ESC, so that no part of it acts as a key. A CSI or SS3
 * sequence is [ or O, any parameter and intermediate bytes, and a final byte (ECMA-48, 5.4). */
static enum key read_escape_sequence(struct screen *screen) {
    char byte = read_byte(screen);
    while (byte == ESCAPE)
        byte = read_byte(screen);
    if (byte != '[' && byte != 'O') /* the Escape key, or Alt and another key */
        return KEY_NONE;
    do
        byte = read_byte(screen);
    while (byte >= ' ' && byte <= '?');
    if (byte == 'C')
        return KEY_FORWARD;
    return byte == 'D' ? KEY_BACK : KEY_NONE;
}

static enum key read_key(struct screen *screen) {
    switch (read_byte(screen)) {
    case ESCAPE:
        return read_escape_sequence(screen);
    case '+':
    case '=':
        return KEY_FASTER;
    case '-':
        return KEY_SLOWER;
    case ' ':
        return KEY_PAUSE;
    case 'q':
        return KEY_QUIT;
    default:
        return KEY_NONE;
    }
}

enum key screen_wait_for_key(struct screen *screen, double timeout) {
    if (screen->input_fd == NO_INPUT_FD && timeout == NO_TIMEOUT)
        return KEY_QUIT;
    const int ready_count = wait_for_input(screen, timeout, &screen->wait_mask);
    if (ready_count < 0) /* after a resize or a stop, the screen's contents are unknown */
        memset(screen->line_hashes, 0, sizeof screen->line_hashes);
    if (is_stop_requested || was_continued)
        suspend_and_resume(screen);
    return ready_count > 0 ? read_key(screen) : KEY_NONE;
}
