/* Usage: restrict-syscalls 'NUMBER...' COMMAND...
 * Runs COMMAND, and kills it at any system call that is not listed, as systemd's SystemCallFilter
 * does. */
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

constexpr unsigned short MAX_INSTRUCTION_COUNT = 512;

static void append_instruction(struct sock_fprog *program, struct sock_filter instruction) {
    if (program->len == MAX_INSTRUCTION_COUNT)
        abort();
    program->filter[program->len++] = instruction;
}

static void allow_syscall(struct sock_fprog *program, unsigned syscall_number) {
    const struct sock_filter compare = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, syscall_number, 0, 1);
    const struct sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    append_instruction(program, compare);
    append_instruction(program, allow);
}

int main(int argc, char **argv) {
    if (argc < 3)
        return 127;
    const struct sock_filter load_number =
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr));
    const struct sock_filter kill_process = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS);
    struct sock_filter instructions[MAX_INSTRUCTION_COUNT];
    struct sock_fprog program = {.filter = instructions};
    append_instruction(&program, load_number);
    for (const char *token = strtok(argv[1], " \n"); token; token = strtok(nullptr, " \n"))
        allow_syscall(&program, (unsigned)strtoul(token, nullptr, 10));
    append_instruction(&program, kill_process);
    if (prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
        prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &program) == 0)
        execvp(argv[2], argv + 2);
    perror("restrict-syscalls");
    return 127;
}
