/* Usage: into-closed-pipe default|ignore COMMAND...
 * Runs COMMAND with that SIGPIPE disposition, and with standard output on a pipe whose read end is
 * closed. Prints its exit status or the signal that terminated it. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    int pipe_fds[2];
    if (argc < 3 || pipe(pipe_fds) != 0 || close(pipe_fds[0]) != 0)
        return 2;
    if (fork() == 0) {
        (void)signal(SIGPIPE, strcmp(argv[1], "ignore") == 0 ? SIG_IGN : SIG_DFL);
        dup2(pipe_fds[1], STDOUT_FILENO);
        execvp(argv[2], argv + 2);
        _exit(127);
    }
    int status;
    if (wait(&status) < 0)
        return 2;
    if (WIFSIGNALED(status))
        printf("signal %d\n", WTERMSIG(status));
    else
        printf("status %d\n", WEXITSTATUS(status));
    return 0;
}
