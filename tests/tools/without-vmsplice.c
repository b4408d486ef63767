/* Usage: without-vmsplice COMMAND...
 * Runs COMMAND with vmsplice() failing with EPERM, as it does in some containers. */
#include <errno.h>
#include <stddef.h>
#include <stdio.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

static int block_vmsplice(void) {
    struct sock_filter instructions[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_vmsplice, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog program = {sizeof instructions / sizeof *instructions, instructions};
    return prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) ||
           prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &program);
}
#else
static int block_vmsplice(void) {
    return 0; /* only Linux has vmsplice() */
}
#endif

int main(int argc, char **argv) {
    if (argc > 1 && block_vmsplice() == 0)
        execvp(argv[1], argv + 1);
    perror("without-vmsplice");
    return 127;
}
