/* Interactive input, the progress line and `animate`, in a pseudo-terminal. */
#include "support/support.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#define ENTER_ALT_SCREEN "\033[?1049h"
#define LEAVE_ALT_SCREEN "\033[?25h\033[?1049l"
#define RECLAIM_TERMINAL "# reclaim the terminal" /* a marker for run_session_leader() */
#define SLOW_ANIMATION "exec hanoi animate 3 --rate 0.001"

static struct {
    int master_fd, slave_fd;
    pid_t leader_pid, job_pid;
    struct buffer output;
    size_t search_offset; /* in `output`: the end of the last match of wait_for_text() */
} tty;

static void resize_window(unsigned short columns, unsigned short rows) {
    assert_int_equal(
        ioctl(tty.master_fd, TIOCSWINSZ, &(struct winsize){.ws_row = rows, .ws_col = columns}), 0);
}

/* Make the caller the foreground process group, and resume `job_pid` after a newline, like `fg`. */
static void reclaim_terminal_until_newline(pid_t job_pid) {
    tcsetpgrp(STDIN_FILENO, getpgrp());
    dprintf(STDOUT_FILENO, "<stopped>");
    for (char c = 0; c != '\n' && read(STDIN_FILENO, &c, 1) == 1;)
        continue;
    tcsetpgrp(STDIN_FILENO, job_pid);
    kill(-job_pid, SIGCONT);
}

/* Run `command` as the foreground job, as a shell does, and report when it stops and exits. */
static void run_session_leader(const char *command) {
    setsid();
    ioctl(tty.slave_fd, TIOCSCTTY, 0);
    for (int fd = 0; fd <= 2; fd++)
        dup2(tty.slave_fd, fd);
    close(tty.master_fd);
    const pid_t job_pid = fork();
    if (job_pid == 0) {
        setpgid(0, 0);
        (void)signal(SIGTTOU, SIG_IGN);
        tcsetpgrp(STDIN_FILENO, getpid());
        for (int signal_number = 1; signal_number < 32; signal_number++)
            (void)signal(signal_number, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setenv("TERM", "xterm", true);
        dprintf(STDOUT_FILENO, "<job %d>", (int)getpid());
        execl("/bin/sh", "sh", "-c", command, nullptr);
    }
    int status = 0;
    (void)signal(SIGTTOU, SIG_IGN);
    while (waitpid(job_pid, &status, WUNTRACED) == job_pid && WIFSTOPPED(status)) {
        if (strstr(command, RECLAIM_TERMINAL))
            reclaim_terminal_until_newline(job_pid);
        else
            dprintf(STDOUT_FILENO, "<stopped>");
    }
    dprintf(STDOUT_FILENO, "<exited %d>",
            WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
    pause(); /* the terminal would be reset when its session ends */
    _exit(0);
}

static bool read_with_timeout(int timeout_ms) {
    char chunk[4096];
    if (poll(&(struct pollfd){tty.master_fd, POLLIN, 0}, 1, timeout_ms) != 1)
        return false;
    const ssize_t size = read(tty.master_fd, chunk, sizeof chunk);
    append_bytes(&tty.output, chunk, size > 0 ? (size_t)size : 0);
    return size > 0;
}

static const char *wait_for_text(const char *text) {
    const char *found;
    for (int read_count = 0; !(found = strstr(tty.output.bytes + tty.search_offset, text));
         read_count++)
        if (read_count > 2000 || !read_with_timeout(20000))
            fail_msg("no '%s' in: %.2000s", text, tty.output.bytes + tty.search_offset);
    tty.search_offset = (size_t)(found - tty.output.bytes) + strlen(text);
    return tty.output.bytes + tty.search_offset;
}

static int close_terminal(void **) {
    if (tty.leader_pid) {
        kill(-tty.job_pid, SIGKILL);
        kill(tty.leader_pid, SIGKILL);
        waitpid(tty.leader_pid, nullptr, 0);
        close(tty.master_fd);
        close(tty.slave_fd);
        free(tty.output.bytes);
    }
    memset(&tty, 0, sizeof tty);
    return 0;
}

static void spawn_in_pty(const char *command, unsigned short columns, unsigned short rows) {
    close_terminal(nullptr);
    tty.master_fd = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(tty.master_fd >= 0 && grantpt(tty.master_fd) == 0 && unlockpt(tty.master_fd) == 0);
    tty.slave_fd = open(ptsname(tty.master_fd), O_RDWR | O_NOCTTY);
    resize_window(columns, rows);
    append_bytes(&tty.output, "", 0);
    tty.job_pid = tty.leader_pid = fork();
    if (tty.leader_pid == 0)
        run_session_leader(command);
    wait_for_text(">");
    tty.job_pid = (pid_t)strtol(tty.output.bytes + strlen("<job "), nullptr, 10);
}

static void send_keys(const char *keys) {
    assert_int_equal(write(tty.master_fd, keys, strlen(keys)), strlen(keys));
}

static bool is_in_canonical_mode(void) {
    struct termios mode;
    assert_int_equal(tcgetattr(tty.slave_fd, &mode), 0);
    return (mode.c_lflag & (ECHO | ICANON)) == (ECHO | ICANON);
}

static void test_prompt_requires_terminal(void **) {
    spawn_in_pty("hanoi count >result; echo \"[$(cat result)]\"", 80, 24);
    wait_for_text("Number of disks: ");
    send_keys("4\n");
    wait_for_text("[15]\r\n<exited 0>");
    spawn_in_pty("echo 4 | hanoi count", 80, 24);
    wait_for_text("<exited 0>");
    assert_non_null(strstr(tty.output.bytes, ">15\r\n<"));
    spawn_in_pty("hanoi --to X", 80, 24);
    wait_for_text("<exited 2>");
    assert_null(strstr(tty.output.bytes, "Number"));
}

static void test_check_announces_terminal_input(void **) {
    spawn_in_pty("hanoi check 1 >result; echo \"[$(cat result)]\"", 80, 24);
    wait_for_text("hanoi: waiting for moves on standard input");
    send_keys("disk 1: A -> C\n\004");
    wait_for_text("[optimal in 1 move (fewest: 1)]");
    spawn_in_pty("hanoi 1 >list; hanoi check 1 list; hanoi check 1 <list", 80, 24);
    wait_for_text("<exited 0>");
    assert_null(strstr(tty.output.bytes, "waiting"));
}

/* Assert the output of `command` when its standard input is a nonblocking, initially empty pipe. */
static void assert_waits_for_input(const char *command, const char *expected) {
    int pipe_fds[2];
    assert_int_equal(pipe(pipe_fds), 0);
    assert_int_equal(fcntl(pipe_fds[0], F_SETFL, O_NONBLOCK), 0);
    const pid_t writer_pid = spawn_shell("sleep 0.3; echo 1", pipe_fds[1]);
    assert_int_equal(dup2(pipe_fds[0], STDIN_FILENO), STDIN_FILENO);
    close(pipe_fds[0]);
    const struct buffer actual = capture_output(command, 0);
    assert_string_equal(actual.bytes, expected);
    assert_int_equal(wait_for_exit(writer_pid), 0);
    free(actual.bytes);
}

static void test_nonblocking_standard_input(void **) {
    assert_waits_for_input("hanoi -", "disk 1 (S -> D)\n");
    assert_waits_for_input("hanoi count -", "1\n");
}

static off_t get_output_file_size(void) {
    struct stat file;
    return stat("output", &file) == 0 ? file.st_size : 0;
}

/* Suspend the job for a second once its output file exceeds `size` bytes, so that the progress line
 * appears without gigabytes of output. Return the file size during the suspension. */
static off_t suspend_after_size(off_t size) {
    while (get_output_file_size() <= size)
        continue;
    kill(tty.job_pid, SIGSTOP);
    wait_for_text("<stopped>");
    assert_false(read_with_timeout(1100));
    const off_t suspended_size = get_output_file_size();
    kill(tty.job_pid, SIGCONT);
    return suspended_size;
}

static void spawn_long_run(const char *command) {
    (void)unlink("output");
    spawn_in_pty(command, 80, 24);
    suspend_after_size(0);
}

static long wait_for_percentage(void) {
    const size_t start_offset = (size_t)(wait_for_text("\r\033[K") - tty.output.bytes);
    wait_for_text(" left");
    return strtol(tty.output.bytes + start_offset, nullptr, 10);
}

static void test_progress_line_is_erased(void **) {
    spawn_long_run("exec hanoi show 20 >output");
    wait_for_text("%, ");
    wait_for_text(" left");
    wait_for_text("\r\033[K<exited 0>");
    spawn_long_run("exec hanoi show 20 >output");
    wait_for_text(" left");
    kill(tty.job_pid, SIGINT);
    wait_for_text("\r\033[K<exited -2>");
    spawn_in_pty("exec hanoi 10 >output", 80, 24);
    wait_for_text("<exited 0>");
    assert_null(strchr(tty.output.bytes, '\033'));
}

/* Without a reset, the first run's moves would add 12% to the progress of the second. */
static void test_progress_resets_for_each_disk_count(void **) {
    const off_t second_size = (off_t)60 << 23; /* a lower bound */
    (void)unlink("output");
    assert_int_equal(mkfifo("disk_counts", 0600), 0);
    spawn_in_pty("exec hanoi position --shard 1/1 <disk_counts >output", 80, 24);
    const int fifo_fd = open("disk_counts", O_WRONLY);
    assert_int_equal(write(fifo_fd, "20\n", 3), 3);
    free(capture_output("until tail -n 1 output 2>&1 | grep -q '^//20,.*,2,1$'; do :; done", 0)
             .bytes);
    const off_t first_size = get_output_file_size();
    assert_int_equal(write(fifo_fd, "23\n", 3), 3);
    close(fifo_fd);
    const off_t written_size = suspend_after_size(first_size) - first_size;
    assert_between(wait_for_percentage(), 0, 100 * written_size / second_size + 2);
}

static void test_collapsed_tree_reports_progress(void **) {
    spawn_long_run("exec hanoi tree 60 --depth 20 >output");
    assert_between(wait_for_percentage(), 0, 99);
}

static void test_show_fits_window(void **) {
    spawn_in_pty("hanoi show 20 --limit 0", 200, 60);
    wait_for_text("=======================================");
    spawn_in_pty("hanoi show 8 --limit 0 --pegs 5", 40, 12);
    wait_for_text("\n- S --  - T1 -  - T2 -  - T3 -  - D --\r\n");
    spawn_in_pty("hanoi show 8 --limit 0", 40, 12);
    wait_for_text("  8      |      |\r\n");
}

static void test_animate_leaves_final_board(void **) {
    spawn_in_pty("echo 2 | NO_COLOR=1 hanoi animate --rate 20", 80, 24);
    wait_for_text(LEAVE_ALT_SCREEN
                  "\r\n  |      |      =\r\n  |      |     ===\r\n- S -  - T -  - D -\r\n"
                  "step 3 of 3: disk 1 (T -> D)\r\n<exited 0>");
    assert_true(is_in_canonical_mode());
    assert_null(strstr(tty.output.bytes, "\033[1;3"));
    spawn_in_pty("hanoi animate 0", 80, 24);
    wait_for_text(ENTER_ALT_SCREEN);
    wait_for_text(LEAVE_ALT_SCREEN);
    wait_for_text("step 0 of 0\r\n<exited 0>");
    spawn_in_pty("TERM=dumb hanoi animate 2 --rate 99", 80, 24);
    wait_for_text("use 'hanoi show'\r\n<exited 2>");
    assert_null(strchr(tty.output.bytes, '\033'));
    spawn_in_pty("NO_COLOR= TERM=xterm hanoi animate 20 --shard 2/2 --rate 99999999", 80, 24);
    wait_for_text("\033[1;31m1");
    wait_for_text("step 1048575 of 1048575");
}

static void test_animate_interpolates_move(void **) {
    spawn_in_pty("NO_COLOR=1 hanoi animate 1 --rate 0.5", 80, 24);
    wait_for_text("\033[H  =\033[K");
    wait_for_text("\033[H         ");
    wait_for_text("\033[H                =\033[K");
    wait_for_text("  |      |      =\033[K");
}

static void test_animate_keys(void **) {
    spawn_in_pty(SLOW_ANIMATION, 80, 24);
    wait_for_text("0.001/s");
    assert_false(is_in_canonical_mode());
    send_keys("++");
    wait_for_text("0.004/s");
    send_keys("\033[C\033OC");
    wait_for_text("step 2 of 7: disk 2 (S -> T), paused");
    send_keys("\033[D");
    wait_for_text("step 1 of 7: disk 1 (S -> D), paused");
    send_keys("\033[D\033[D\033[C");
    wait_for_text("step 0 of 7, paused");
    wait_for_text("step 1 of 7");
    wait_for_text("\033[J");
    assert_false(read_with_timeout(200)); /* nothing is drawn while it is paused */
    send_keys(" +++-");
    wait_for_text("0.032/s");
    wait_for_text("0.016/s");
    send_keys("q");
    wait_for_text(LEAVE_ALT_SCREEN);
    wait_for_text("step 1 of 7: disk 1 (S -> D)\r\n<exited 0>");
    assert_true(is_in_canonical_mode());
}

static void test_animate_move_list(void **) {
    spawn_in_pty("printf 'disk 1: A -> C\\ndisk 2: A -> B\\ndisk 2: B -> C\\n' | "
                 "NO_COLOR=1 hanoi animate 2 - --rate 0.001",
                 80, 24);
    wait_for_text("- A -  - B -  - C -");
    send_keys("\033[C\033[C\033[C"); /* the third move is illegal */
    wait_for_text("step 2 of 2: disk 2 (A -> B), paused");
    send_keys("\033[D");
    wait_for_text(" ===     |      =");
    wait_for_text("step 1 of 2: disk 1 (A -> C), paused");
    send_keys("\033[C ");
    wait_for_text(LEAVE_ALT_SCREEN);
    wait_for_text("  |     ===     =\r\n- A -  - B -  - C -\r\nstep 2 of 2: disk 2 (A -> B)\r\n\r\n"
                  "illegal after 2 legal moves");
    wait_for_text("<exited 1>");
    assert_true(is_in_canonical_mode());
    spawn_in_pty("echo hello | hanoi animate 2 -", 80, 24);
    wait_for_text("unreadable");
    wait_for_text("<exited 2>");
    assert_null(strchr(tty.output.bytes, '\033'));
}

static void test_fatal_signals_restore_terminal(void **) {
    static constexpr int signal_numbers[] = {SIGINT,  SIGTERM, SIGHUP,  SIGUSR1,   SIGUSR2,
                                             SIGALRM, SIGPIPE, SIGXCPU, SIGVTALRM, SIGABRT,
                                             SIGQUIT, SIGPROF, SIGSYS,  SIGTRAP};
    for (size_t i = 0; i < ARRAY_LENGTH(signal_numbers); i++) {
        spawn_in_pty(SLOW_ANIMATION, 80, 24);
        wait_for_text("quit");
        if (signal_numbers[i] == SIGINT)
            send_keys("\003");
        else
            kill(tty.job_pid, signal_numbers[i]);
        wait_for_text(LEAVE_ALT_SCREEN);
        wait_for_text("<exited -");
        assert_true(is_in_canonical_mode());
    }
}

static void test_suspend_and_resume(void **) {
    spawn_in_pty(SLOW_ANIMATION, 80, 24);
    for (int i = 0; i < 2; i++) {
        wait_for_text(ENTER_ALT_SCREEN);
        wait_for_text("quit");
        assert_false(is_in_canonical_mode());
        send_keys("\032");
        wait_for_text(LEAVE_ALT_SCREEN "<stopped>");
        assert_true(is_in_canonical_mode());
        kill(tty.job_pid, SIGCONT);
    }
}

/* The script stops first, so the shell has the terminal before hanoi receives SIGTSTP. */
static void test_suspend_after_parent_script(void **) {
    spawn_in_pty("sh -c 'echo \"<pid $$>\"; " SLOW_ANIMATION "'; true " RECLAIM_TERMINAL, 80, 24);
    const size_t pid_offset = (size_t)(wait_for_text("<pid ") - tty.output.bytes);
    wait_for_text("quit");
    const pid_t animate_pid = (pid_t)strtol(tty.output.bytes + pid_offset, nullptr, 10);
    kill(tty.job_pid, SIGTSTP);
    wait_for_text("<stopped>");
    kill(animate_pid, SIGTSTP);
    wait_for_text(LEAVE_ALT_SCREEN);
    assert_true(is_in_canonical_mode());
    assert_false(read_with_timeout(300));
    send_keys("\n");
    wait_for_text(ENTER_ALT_SCREEN);
    wait_for_text("quit");
    send_keys("q");
    wait_for_text("<exited 0>");
    assert_true(is_in_canonical_mode());
}

static void test_frame_omits_unchanged_lines(void **) {
    spawn_in_pty("NO_COLOR=1 " SLOW_ANIMATION, 80, 24);
    wait_for_text("- S -");
    send_keys("+");
    const size_t frame_offset = (size_t)(wait_for_text("0.001/s") - tty.output.bytes);
    wait_for_text("0.002/s");
    assert_null(strstr(tty.output.bytes + frame_offset, "- S -"));
}

static void test_resize_redraws_board(void **) {
    spawn_in_pty("exec hanoi animate 20", 40, 12);
    wait_for_text("24 rows; use 'hanoi show'\r\n<exited 2>");
    spawn_in_pty("NO_COLOR=1 exec hanoi animate 8 --rate 0.001", 80, 24);
    wait_for_text("===============");
    send_keys(" ");
    wait_for_text("paused");
    resize_window(40, 12);
    wait_for_text("  8      |      |");
    resize_window(40, 5);
    wait_for_text("Enlarge");
    resize_window(80, 24);
    wait_for_text("===============");
}

static void test_ignored_sigwinch_still_redraws(void **) {
    spawn_in_pty("trap '' WINCH; " SLOW_ANIMATION, 80, 24);
    wait_for_text("quit");
    send_keys(" ");
    wait_for_text("paused");
    resize_window(40, 5);
    wait_for_text("Enlarge");
}

static void test_escape_sequences_are_parsed_whole(void **) {
    spawn_in_pty(SLOW_ANIMATION, 80, 24);
    wait_for_text("quit");
    /* Plain letters; keypad 1; a cursor style with a space; Alt-q; Alt--. Only + has an effect. */
    send_keys("OC[C\033Oq\033[2 q\033q\033-+");
    wait_for_text("0.002/s");
    assert_null(strstr(tty.output.bytes, "paused"));
    send_keys("\033[1;5C"); /* Ctrl and the right arrow */
    wait_for_text("step 1 of 7: disk 1 (S -> D), paused");
    send_keys("\033"); /* the Escape key alone must not consume a later key */
    wait_for_text("space:play");
    wait_for_text("space:play");
    send_keys("q");
    wait_for_text("<exited 0>");
}

/* macOS sets these bits itself. Linux stores them without effect, so the test can set them. */
static void test_status_flags_do_not_prevent_restore(void **) {
    static constexpr tcflag_t status_flags[] = {PENDIN, FLUSHO};
    for (size_t i = 0; i < ARRAY_LENGTH(status_flags); i++) {
        spawn_in_pty(SLOW_ANIMATION, 80, 24);
        wait_for_text("quit");
        struct termios mode;
        assert_int_equal(tcgetattr(tty.slave_fd, &mode), 0);
        mode.c_lflag |= status_flags[i];
        assert_int_equal(tcsetattr(tty.slave_fd, TCSANOW, &mode), 0);
        send_keys("q");
        wait_for_text("<exited 0>");
        assert_true(is_in_canonical_mode());
    }
}

static void test_sigterm_after_ctrl_s(void **) {
    spawn_in_pty(SLOW_ANIMATION, 80, 24);
    wait_for_text("quit");
    send_keys("\023");
    while (read_with_timeout(200)) /* until the frames stop */
        continue;
    kill(tty.job_pid, SIGTERM);
    wait_for_text(LEAVE_ALT_SCREEN "<exited -15>");
    assert_true(is_in_canonical_mode());
}

/* As over a stalled connection, nothing reads the terminal's output. */
static void test_sigterm_with_full_output_queue(void **) {
    spawn_in_pty(SLOW_ANIMATION, 80, 24);
    wait_for_text("quit");
    const int fd = open(ptsname(tty.master_fd), O_WRONLY | O_NOCTTY | O_NONBLOCK);
    for (int i = 0; i < 10; i++) { /* the kernel moves queued output in the background */
        while (write(fd, ".", 1) == 1)
            continue;
        poll(nullptr, 0, 20);
    }
    close(fd);
    kill(tty.job_pid, SIGTERM);
    for (int i = 0; i < 1000 && kill(tty.job_pid, 0) == 0; i++)
        poll(nullptr, 0, 20);
    assert_int_equal(kill(tty.job_pid, 0), -1);
    assert_true(is_in_canonical_mode());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_prompt_requires_terminal),
        cmocka_unit_test(test_check_announces_terminal_input),
        cmocka_unit_test(test_nonblocking_standard_input),
        cmocka_unit_test(test_progress_line_is_erased),
        cmocka_unit_test(test_progress_resets_for_each_disk_count),
        cmocka_unit_test(test_collapsed_tree_reports_progress),
        cmocka_unit_test(test_show_fits_window),
        cmocka_unit_test(test_animate_leaves_final_board),
        cmocka_unit_test(test_animate_interpolates_move),
        cmocka_unit_test(test_animate_keys),
        cmocka_unit_test(test_animate_move_list),
        cmocka_unit_test(test_fatal_signals_restore_terminal),
        cmocka_unit_test(test_suspend_and_resume),
        cmocka_unit_test(test_suspend_after_parent_script),
        cmocka_unit_test(test_frame_omits_unchanged_lines),
        cmocka_unit_test(test_resize_redraws_board),
        cmocka_unit_test(test_ignored_sigwinch_still_redraws),
        cmocka_unit_test(test_escape_sequences_are_parsed_whole),
        cmocka_unit_test(test_status_flags_do_not_prevent_restore),
        cmocka_unit_test(test_sigterm_after_ctrl_s),
        cmocka_unit_test(test_sigterm_with_full_output_queue),
    };
    return cmocka_run_group_tests(tests, nullptr, close_terminal);
}
