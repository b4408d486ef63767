#include "output/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>

#if defined __linux__ && !defined HANOI_PORTABLE

void pipe_grow_buffer(int fd) {
    constexpr int PIPE_CAPACITY = 1 << 20; /* the default limit for unprivileged users */
    if (fcntl(fd, F_GETPIPE_SZ) < PIPE_CAPACITY)
        (void)fcntl(fd, F_SETPIPE_SZ, PIPE_CAPACITY);
}

ssize_t pipe_splice_pages(int fd, const struct iovec *iovecs, size_t iovec_count) {
    return vmsplice(fd, iovecs, iovec_count, 0);
}

static long get_page_fault_count(void) {
    struct rusage usage = {};
    (void)getrusage(RUSAGE_SELF, &usage);
    return usage.ru_minflt;
}

/* Recent kernels align a mapping of this size, so it would get a huge page where transparent huge
 * pages are set to "always". */
static void forbid_huge_pages(char *region) {
    (void)madvise(region, REGION_SIZE, MADV_NOHUGEPAGE);
}

/* Touch the empty `region`. Return true if it got a huge page, which is the case if the first
 * byte's page fault also maps the last byte. mincore() is not an option: under systemd's
 * @system-service filter, it kills the process. */
static bool fault_in_huge_page(char *region) {
    volatile char *bytes = region;
    bytes[0] = 0;
    const long fault_count = get_page_fault_count();
    bytes[REGION_SIZE - 1] = 0;
    return get_page_fault_count() == fault_count;
}

static bool request_huge_page(char *region) {
    return madvise(region, REGION_SIZE, MADV_HUGEPAGE) == 0 && fault_in_huge_page(region);
}

/* MADV_DONTNEED drops only this process's reference to the page. MADV_FREE would be incorrect: it
 * leaves the page mapped. */
bool region_replace_huge_page(char *region) {
    return madvise(region, REGION_SIZE, MADV_DONTNEED) == 0 && fault_in_huge_page(region);
}

#else

void pipe_grow_buffer(int) {
}

ssize_t pipe_splice_pages(int, const struct iovec *, size_t) {
    errno = ENOSYS;
    return -1;
}

static void forbid_huge_pages(char *) {
}

static bool request_huge_page(char *) {
    return false;
}

bool region_replace_huge_page(char *) {
    return false;
}

#endif

static char *map_anonymous(size_t size) {
    void *start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start == MAP_FAILED ? nullptr : start;
}

/* A huge page is aligned to its size, so map twice that size and unmap the excess at both ends. */
static char *map_aligned_region(void) {
    char *start = map_anonymous(2 * REGION_SIZE);
    if (!start)
        return nullptr;
    const size_t head_size = REGION_SIZE - (uintptr_t)start % REGION_SIZE;
    const size_t tail_size = REGION_SIZE - head_size;
    char *region = start + head_size;
    (void)munmap(start, head_size);
    if (tail_size > 0)
        (void)munmap(region + REGION_SIZE, tail_size);
    return region;
}

char *region_map(void) {
    char *region = map_anonymous(REGION_SIZE);
    if (region)
        forbid_huge_pages(region);
    return region;
}

char *region_map_huge(void) {
    char *region = map_aligned_region();
    if (region && !request_huge_page(region)) {
        region_unmap(region);
        return nullptr;
    }
    return region;
}

void region_unmap(char *region) {
    (void)munmap(region, REGION_SIZE);
}
