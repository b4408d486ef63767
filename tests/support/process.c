/* Running shell commands. */
#include "support/support.h"

#include <sys/wait.h>
#include <unistd.h>

pid_t spawn_shell(const char *command, int output_fd) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        dup2(output_fd, STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command, (char *)nullptr);
        _exit(127);
    }
    close(output_fd);
    return child;
}

int wait_for_exit(pid_t child) {
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

struct buffer capture_output(const char *command, int expected_status) {
    int pipe_fds[2];
    assert_int_equal(pipe(pipe_fds), 0);
    const pid_t child = spawn_shell(command, pipe_fds[1]);
    struct buffer buffer = {0};
    append_file(&buffer, pipe_fds[0]);
    close(pipe_fds[0]);
    const int status = wait_for_exit(child);
    if (expected_status != ANY_STATUS && status != expected_status)
        fail_msg("status %d and %.300s from: %s", status, buffer.bytes, command);
    return buffer;
}

bool is_passing_report(const char *report) {
    return strstr(report, "\"optimal\"") || strstr(report, "\"solved\"");
}
