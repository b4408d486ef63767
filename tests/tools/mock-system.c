/* An LD_PRELOAD library for glibc. It simulates a system with no locales and no huge pages, whose
 * file system has 1 MB available to users and 2 MB including its reserved blocks. */
#include <errno.h>
#include <locale.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/statvfs.h>

char *setlocale(int, const char *) {
    return nullptr;
}

int madvise(void *, size_t, int) {
    errno = EINVAL;
    return -1;
}

int fstatvfs64(int, struct statvfs64 *buf) {
    *buf =
        (struct statvfs64){.f_frsize = 1000, .f_blocks = 9000, .f_bfree = 2000, .f_bavail = 1000};
    return 0;
}
