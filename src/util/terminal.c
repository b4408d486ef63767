#include "util/terminal.h"
#include "util/error.h"

#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

constexpr unsigned RESTORE_TIMEOUT_SECONDS = 1;
/* These bits of c_lflag are status, not settings: macOS and the BSDs change them at any time. */
constexpr tcflag_t STATUS_FLAGS = PENDIN | FLUSHO;

/* Static, because signal handlers read them. */
static volatile sig_atomic_t is_acquired;
static struct {
    int output_fd, input_fd;
    const char *reset_sequence;
    struct termios original_mode, cbreak_mode;
} saved_state;

/* After Ctrl-Z in a script, the shell may already have set its own mode, which must be kept. */
static bool is_in_cbreak_mode(void) {
    struct termios mode;
    return tcgetattr(saved_state.input_fd, &mode) == 0 &&
           (mode.c_lflag & ~STATUS_FLAGS) == (saved_state.cbreak_mode.c_lflag & ~STATUS_FLAGS) &&
           mode.c_iflag == saved_state.cbreak_mode.c_iflag;
}

/* Async-signal-safe. */
void terminal_restore(void) {
    if (!is_acquired)
        return;
    /* In a background process, SIGTTOU would interrupt the restoration. */
    sigset_t blocked_signals;
    sigset_t previous_mask;
    sigemptyset(&blocked_signals);
    sigaddset(&blocked_signals, SIGTTOU);
    sigprocmask(SIG_BLOCK, &blocked_signals, &previous_mask);
    if (is_in_cbreak_mode())
        (void)tcsetattr(saved_state.input_fd, TCSANOW, &saved_state.original_mode);
    /* It fails only if the terminal is disconnected, or on the timeout after a fatal signal. */
    [[maybe_unused]] const ssize_t written_size = write(
        saved_state.output_fd, saved_state.reset_sequence, strlen(saved_state.reset_sequence));
    is_acquired = false;
    sigprocmask(SIG_SETMASK, &previous_mask, nullptr);
}

void force_signal_handler(int signal_number, void (*handler)(int)) {
    (void)sigaction(signal_number, &(struct sigaction){.sa_handler = handler}, nullptr);
}

void set_signal_handler(int signal_number, void (*handler)(int)) {
    struct sigaction current;
    if (sigaction(signal_number, nullptr, &current) == 0 && current.sa_handler != SIG_IGN)
        force_signal_handler(signal_number, handler);
}

/* Being called is enough to make a blocked system call fail with EINTR. */
static void handle_timeout(int) {
}

/* Block every signal except SIGALRM, and schedule that to interrupt a blocked system call. */
static void start_restore_timeout(void) {
    sigset_t blocked_signals;
    sigfillset(&blocked_signals);
    sigdelset(&blocked_signals, SIGALRM);
    force_signal_handler(SIGALRM, handle_timeout);
    sigprocmask(SIG_SETMASK, &blocked_signals, nullptr);
    alarm(RESTORE_TIMEOUT_SECONDS);
}

/* Undo Ctrl-S, as Ctrl-C does. On Linux, TCOON has no effect unless TCOOFF precedes it. */
static void restart_output(void) {
    (void)tcflow(saved_state.output_fd, TCOOFF);
    (void)tcflow(saved_state.output_fd, TCOON);
}

/* Terminate by the same signal, so that the parent process sees the cause. A terminal that accepts
 * no output must not prevent that. */
static void handle_fatal_signal(int signal_number) {
    if (is_acquired) {
        start_restore_timeout();
        restart_output();
        terminal_restore();
    }
    force_signal_handler(signal_number, SIG_DFL);
    (void)raise(signal_number);
}

/* The signals that terminate a process on every system that defines them. Others differ: macOS and
 * the BSDs ignore SIGIO, which is SIGPOLL on Linux, and NetBSD ignores SIGPWR. */
static constexpr int fatal_signals[] = {
    SIGABRT,   SIGALRM, SIGBUS,  SIGFPE,  SIGHUP,  SIGILL,  SIGINT,    SIGPIPE, SIGPROF, SIGQUIT,
    SIGSEGV,   SIGSYS,  SIGTERM, SIGTRAP, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU, SIGXFSZ,
#ifdef SIGPOLL
    SIGPOLL,
#endif
#ifdef SIGSTKFLT /* only on Linux */
    SIGSTKFLT, SIGPWR,
#endif
};

static void install_fatal_signal_handlers(void) {
    for (size_t i = 0; i < sizeof fatal_signals / sizeof *fatal_signals; i++)
        set_signal_handler(fatal_signals[i], handle_fatal_signal);
#ifdef SIGRTMIN
    for (int signal_number = SIGRTMIN; signal_number <= SIGRTMAX; signal_number++)
        set_signal_handler(signal_number, handle_fatal_signal);
#endif
}

/* tcdrain() stops a background job until `fg`, so `mode` is never that of the shell's prompt. */
static bool read_mode(int input_fd, struct termios *mode) {
    return input_fd != NO_INPUT_FD && tcdrain(input_fd) == 0 && tcgetattr(input_fd, mode) == 0;
}

/* In cbreak mode, input is neither line-buffered nor echoed. */
static struct termios make_cbreak_mode(struct termios mode) {
    mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    return mode;
}

void terminal_acquire(int output_fd, const char *reset_sequence, int input_fd) {
    const bool has_input = read_mode(input_fd, &saved_state.original_mode);
    saved_state.output_fd = output_fd;
    saved_state.reset_sequence = reset_sequence;
    saved_state.input_fd = has_input ? input_fd : NO_INPUT_FD;
    saved_state.cbreak_mode = make_cbreak_mode(saved_state.original_mode);
    install_fatal_signal_handlers();
    set_fatal_hook(terminal_restore);
    is_acquired = true;
    if (has_input)
        (void)tcsetattr(input_fd, TCSANOW, &saved_state.cbreak_mode);
}

struct window_size terminal_get_window_size(void) {
    struct winsize size = {};
    (void)ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    /* A serial line reports a size of zero. */
    return (struct window_size){.columns = size.ws_col > 0 ? size.ws_col : 80U,
                                .rows = size.ws_row > 0 ? size.ws_row : 24U};
}
