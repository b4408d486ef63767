#include "output/sink.h"
#include "output/platform.h"
#include "util/error.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Shorter output is written without detecting the sink's kind, and so without growing a pipe, whose
 * capacity counts against the user's quota. A larger pipe gains nothing below this size, 9% at
 * 256 KiB, 25% at 2 MiB, and a factor of 2 from 16 MiB on. */
static constexpr uint64_t LONG_OUTPUT_SIZE = 128 << 10;
/* Linux recycles two pages per pipe: writes of 8 KiB reach 13 GB/s, those of 128 KiB only 5. */
static constexpr size_t PIPE_WRITE_SIZE = 8 << 10;

static struct {
    enum sink_kind kind;
    uint64_t written_size;
} sink;

enum sink_kind sink_get_kind(void) {
    return sink.kind;
}

uint64_t sink_get_written_size(void) {
    return sink.written_size;
}

[[noreturn]] static void die_write_error(void) {
    if (errno == EPIPE) /* SIGPIPE is ignored; be as silent as its default action */
        exit(STATUS_ERROR);
    die("cannot write to standard output: %s", strerror(errno));
}

static enum sink_kind detect_sink_kind(void) {
    struct stat status;
    if (fstat(STDOUT_FILENO, &status) != 0 || !S_ISFIFO(status.st_mode))
        return SINK_FILE;
    /* On the read end of a pipe, vmsplice() would read into the pages instead of failing. */
    if ((fcntl(STDOUT_FILENO, F_GETFL) & O_ACCMODE) == O_RDONLY)
        return SINK_PIPE;
    pipe_grow_buffer(STDOUT_FILENO);
    return SINK_SPLICE_PIPE;
}

/* Like writev(), but write at most PIPE_WRITE_SIZE bytes. */
static ssize_t write_to_pipe(const struct iovec *iovecs, size_t iovec_count) {
    if (iovecs[0].iov_len >= PIPE_WRITE_SIZE) /* the common case, in which write() is 5% faster */
        return write(STDOUT_FILENO, iovecs[0].iov_base, PIPE_WRITE_SIZE);
    struct iovec prefix[MAX_IOVEC_COUNT];
    size_t prefix_count = 0;
    size_t capacity = PIPE_WRITE_SIZE;
    while (capacity > 0 && prefix_count < iovec_count) {
        struct iovec iovec = iovecs[prefix_count];
        if (iovec.iov_len > capacity)
            iovec.iov_len = capacity;
        capacity -= iovec.iov_len;
        prefix[prefix_count++] = iovec;
    }
    return writev(STDOUT_FILENO, prefix, (int)prefix_count);
}

static bool is_retryable(int error) {
    return error == EINTR || error == EAGAIN;
}

/* Write a prefix of `iovecs`. Return its size, or -1 with errno set. */
static ssize_t write_prefix(const struct iovec *iovecs, size_t iovec_count,
                            enum transfer_mode mode) {
    if (mode == TRANSFER_ZERO_COPY && sink.kind == SINK_SPLICE_PIPE) {
        const ssize_t size = pipe_splice_pages(STDOUT_FILENO, iovecs, iovec_count);
        if (size >= 0 || is_retryable(errno))
            return size;
        sink.kind = SINK_PIPE; /* many container runtimes block vmsplice() */
    }
    if (sink.kind == SINK_PIPE || sink.kind == SINK_SPLICE_PIPE)
        return write_to_pipe(iovecs, iovec_count);
    return writev(STDOUT_FILENO, iovecs, (int)iovec_count);
}

static void wait_until_writable(void) {
    (void)poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
}

static size_t get_total_size(const struct iovec *iovecs, size_t iovec_count) {
    size_t size = 0;
    for (size_t i = 0; i < iovec_count; i++)
        size += iovecs[i].iov_len;
    return size;
}

/* Remove the first `size` bytes from `iovecs`. Return the number of iovecs that are exhausted. */
static size_t consume_iovecs(struct iovec *iovecs, size_t iovec_count, size_t size) {
    size_t index = 0;
    while (index < iovec_count && size >= iovecs[index].iov_len) {
        size -= iovecs[index].iov_len;
        index++;
    }
    if (index < iovec_count) {
        iovecs[index].iov_base = (char *)iovecs[index].iov_base + size;
        iovecs[index].iov_len -= size;
    }
    return index;
}

void sink_write(struct iovec *iovecs, size_t iovec_count, enum transfer_mode mode) {
    assert(iovec_count <= MAX_IOVEC_COUNT);
    const size_t total_size = get_total_size(iovecs, iovec_count);
    if (total_size == 0)
        return;
    if (sink.kind == SINK_UNKNOWN && sink.written_size + total_size >= LONG_OUTPUT_SIZE)
        sink.kind = detect_sink_kind();
    size_t index = 0;
    while (index < iovec_count) {
        const ssize_t size = write_prefix(iovecs + index, iovec_count - index, mode);
        if (size >= 0)
            index += consume_iovecs(iovecs + index, iovec_count - index, (size_t)size);
        else if (is_retryable(errno))
            wait_until_writable();
        else
            die_write_error();
    }
    sink.written_size += total_size;
}

/* A network file system may report a failed write only when the file is closed. */
void sink_close(void) {
    if (close(STDOUT_FILENO) != 0 && errno != EBADF && errno != EINTR)
        die_write_error();
}
