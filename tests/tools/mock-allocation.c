/* An LD_PRELOAD library for glibc. The allocation whose 1-based index is $FAILING_ALLOCATION fails
 * with ENOMEM, and creates the file `allocation-failed`. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* The libc definition of `function`, which this library overrides. */
#define GET_REAL(function) ((typeof(function) *)dlsym(RTLD_NEXT, #function))

/* Count an allocation, and return true if it must fail. */
static bool inject_failure(void) {
    static long allocation_count;
    const char *failing_index = getenv("FAILING_ALLOCATION");
    if (!failing_index || ++allocation_count != strtol(failing_index, nullptr, 10))
        return false;
    close(creat("allocation-failed", 0600));
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size) {
    return inject_failure() ? nullptr : GET_REAL(malloc)(size);
}

void *calloc(size_t nmemb, size_t size) {
    return inject_failure() ? nullptr : GET_REAL(calloc)(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    return inject_failure() ? nullptr : GET_REAL(realloc)(ptr, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    return inject_failure() ? nullptr : GET_REAL(aligned_alloc)(alignment, size);
}

void *mmap64(void *addr, size_t len, int prot, int flags, int fd, off64_t offset) {
    return inject_failure() ? MAP_FAILED : GET_REAL(mmap64)(addr, len, prot, flags, fd, offset);
}
