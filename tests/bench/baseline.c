/* The baselines that are not standard tools, and the reader at the end of each pipe.
 *
 *     baseline printf N           the textbook recursion, printing the default lines
 *     baseline csv N              the same, printing the rows of --format csv
 *     baseline jsonl N            the same, printing the rows of --format jsonl
 *     baseline vmsplice SIZE      a vmsplice() loop over a constant buffer in a huge page
 *     baseline fresh-pages SIZE   a vmsplice() loop over fresh huge pages
 *     baseline write SIZE         a write() loop over a constant buffer
 *     baseline scanf N FILE       a checker for the default lines
 *     baseline drain [SIZE]       read and discard standard input, or at least SIZE bytes of it
 */
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

/* These sizes are the same as hanoi's. */
constexpr size_t BATCH_SIZE = 128 << 10;
constexpr size_t HUGE_PAGE_BATCH_SIZE = 512 << 10;
constexpr size_t HUGE_PAGE_SIZE = 2 << 20;
constexpr int PIPE_CAPACITY = 1 << 20;

alignas(4096) static char buffer[BATCH_SIZE];

/* ---- printf() recursions ---- */

static void print_lines(char src, char tmp, char dst, unsigned n) {
    if (n == 0)
        return;
    print_lines(src, dst, tmp, n - 1);
    printf("disk %u (%c -> %c)\n", n, src, dst);
    print_lines(tmp, src, dst, n - 1);
}

static void print_rows(char src, char tmp, char dst, unsigned n, bool is_json) {
    static unsigned long long step;
    if (n == 0)
        return;
    print_rows(src, dst, tmp, n - 1, is_json);
    step++;
    if (is_json)
        printf("{\"step\":%llu,\"disk\":%u,\"from\":\"%c\",\"to\":\"%c\"}\n", step, n, src, dst);
    else
        printf("%llu,%u,%c,%c\n", step, n, src, dst);
    print_rows(tmp, src, dst, n - 1, is_json);
}

/* ---- Writers that format nothing ---- */

static void require_success(bool is_success, const char *function_name) {
    if (is_success)
        return;
    perror(function_name);
    exit(EXIT_FAILURE);
}

/* Grow the pipe on standard output, and return an untouched huge page. */
static char *prepare_splicing(void) {
    (void)fcntl(STDOUT_FILENO, F_SETPIPE_SZ, PIPE_CAPACITY);
    char *page = aligned_alloc(HUGE_PAGE_SIZE, HUGE_PAGE_SIZE);
    require_success(page != nullptr, "aligned_alloc");
    (void)madvise(page, HUGE_PAGE_SIZE, MADV_HUGEPAGE);
    return page;
}

static void splice_all(struct iovec iovec) {
    while (iovec.iov_len > 0) {
        const ssize_t size = vmsplice(STDOUT_FILENO, &iovec, 1, 0);
        require_success(size > 0, "vmsplice");
        iovec.iov_base = (char *)iovec.iov_base + size;
        iovec.iov_len -= (size_t)size;
    }
}

static void splice_constant_buffer(uint64_t total_size) {
    char *page = prepare_splicing();
    memset(page, 'y', BATCH_SIZE);
    for (uint64_t size = 0; size < total_size; size += BATCH_SIZE)
        splice_all((struct iovec){page, BATCH_SIZE});
    free(page);
}

/* This is the limit for output that never repeats, because spliced pages must not be reused. */
static void splice_fresh_pages(uint64_t total_size) {
    char *page = prepare_splicing();
    for (uint64_t size = 0; size < total_size; size += HUGE_PAGE_SIZE) {
        page[0] = 'y'; /* the page fault allocates and zeroes the page */
        for (size_t offset = 0; offset < HUGE_PAGE_SIZE; offset += HUGE_PAGE_BATCH_SIZE)
            splice_all((struct iovec){page + offset, HUGE_PAGE_BATCH_SIZE});
        require_success(madvise(page, HUGE_PAGE_SIZE, MADV_DONTNEED) == 0, "madvise");
    }
    free(page);
}

static void write_constant_buffer(uint64_t total_size) {
    memset(buffer, 'y', BATCH_SIZE);
    for (uint64_t size = 0; size < total_size; size += BATCH_SIZE)
        require_success(write(STDOUT_FILENO, buffer, BATCH_SIZE) == BATCH_SIZE, "write");
}

/* ---- Readers ---- */

constexpr unsigned MAX_DISK_COUNT = 63;

/* A peg is a set, in which bit k - 1 is disk k. */
static bool move_disk(uint64_t *from, uint64_t *to, unsigned long disk) {
    if (disk < 1 || disk > MAX_DISK_COUNT)
        return false;
    const uint64_t bit = UINT64_C(1) << (disk - 1);
    const bool has_smaller_disk = (*from | *to) & (bit - 1);
    if (!(*from & bit) || has_smaller_disk)
        return false;
    *from &= ~bit;
    *to |= bit;
    return true;
}

/* Return true if the lines at `path` move `disk_count` disks from the peg S to the peg D. */
static bool check_lines(unsigned disk_count, const char *path) {
    if (disk_count > MAX_DISK_COUNT || !freopen(path, "r", stdin))
        return false;
    const uint64_t tower = (UINT64_C(1) << disk_count) - 1;
    uint64_t pegs[UINT8_MAX + 1] = {['S'] = tower}; /* indexed by name */
    char digits[5];
    unsigned char from;
    unsigned char to;
    while (scanf(" disk %4[0-9] (%c -> %c)", digits, &from, &to) == 3)
        if (!move_disk(&pegs[from], &pegs[to], strtoul(digits, nullptr, 10)))
            return false;
    return pegs['D'] == tower;
}

/* Return false if the input is empty or has fewer than `size_limit` bytes. 0 means no limit. */
static bool drain_input(uint64_t size_limit) {
    uint64_t total_size = 0;
    while (size_limit == 0 || total_size < size_limit) {
        const ssize_t size = read(STDIN_FILENO, buffer, BATCH_SIZE);
        if (size <= 0)
            break;
        total_size += (uint64_t)size;
    }
    return total_size > 0 && total_size >= size_limit;
}

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "";
    const uint64_t number = argc > 2 ? strtoull(argv[2], nullptr, 10) : 0;
    bool is_success = true;
    if (strcmp(mode, "printf") == 0)
        print_lines('S', 'T', 'D', (unsigned)number);
    else if (strcmp(mode, "csv") == 0)
        print_rows('S', 'T', 'D', (unsigned)number, false);
    else if (strcmp(mode, "jsonl") == 0)
        print_rows('S', 'T', 'D', (unsigned)number, true);
    else if (strcmp(mode, "vmsplice") == 0)
        splice_constant_buffer(number);
    else if (strcmp(mode, "fresh-pages") == 0)
        splice_fresh_pages(number);
    else if (strcmp(mode, "write") == 0)
        write_constant_buffer(number);
    else if (strcmp(mode, "scanf") == 0 && argc > 3)
        is_success = check_lines((unsigned)number, argv[3]);
    else if (strcmp(mode, "drain") == 0)
        is_success = drain_input(number);
    else
        is_success = false;
    return is_success ? EXIT_SUCCESS : EXIT_FAILURE;
}
