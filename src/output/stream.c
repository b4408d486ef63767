/* Output accumulates here until it forms a batch for sink.c. Plain lines use MODE_ZERO_COPY. All
 * other output starts in MODE_BUFFERED, and a long run into a pipe continues in MODE_HUGE_PAGE. */
#include "output/stream.h"
#include "output/platform.h"
#include "output/sink.h"
#include "util/append.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

enum stream_mode {
    /* Pending output is in one buffer, which is reused after the kernel has copied it. */
    MODE_BUFFERED,
    /* It is in a fresh huge page, which is spliced into the pipe and then replaced. In a long run,
     * that is twice as fast as MODE_BUFFERED; with ordinary pages it would be slower. */
    MODE_HUGE_PAGE,
    /* It stays in the caller's memory, and the stream holds only iovecs. */
    MODE_ZERO_COPY
};

/* A batch ends where the total size of the output is a multiple of the batch size. Splicing into a
 * pipe reaches 35 GB/s in batches of 128 KiB, 17 with 32 KiB, and 29 with 1 MiB. */
static constexpr size_t BATCH_SIZE = 128 << 10;
/* The reader of numbered rows is faster than the writer, so each batch has to wake it. This size
 * makes `csv` 13% faster than 128 KiB, and 7% faster than 1 MiB. */
static constexpr size_t HUGE_PAGE_BATCH_SIZE = 512 << 10;
/* ext4 reaches 7.4 GB/s with aligned writes of 512 KiB, 6.6 with 128 KiB, and 4.7 unaligned. */
static constexpr size_t ZERO_COPY_FILE_BATCH_SIZE = 512 << 10;
/* After this many bytes, the rest of the output is likely to amortize zeroing a huge page. */
static constexpr size_t HUGE_PAGE_THRESHOLD = REGION_SIZE / 2;

/* A change of mode flushes the pending output, which preserves its order. */
static struct {
    enum stream_mode mode;
    size_t pending_size;
    bool is_huge_page_unavailable;

    /* MODE_HUGE_PAGE */
    char *region;
    size_t region_offset; /* of the pending output */

    /* MODE_ZERO_COPY */
    size_t iovec_count;
    struct iovec iovecs[MAX_IOVEC_COUNT];

    /* MODE_BUFFERED */
    char buffer[BATCH_SIZE + OUTPUT_CAPACITY];
} stream;

/* ---- Flushing ---- */

static char *get_pending_start(void) {
    assert(stream.mode != MODE_ZERO_COPY);
    return stream.mode == MODE_HUGE_PAGE ? stream.region + stream.region_offset : stream.buffer;
}

static char *get_pending_end(void) {
    return get_pending_start() + stream.pending_size;
}

/* Write the first `size` pending bytes of the buffer or the huge page. */
static void flush_prefix(size_t size) {
    struct iovec iovec = {.iov_base = get_pending_start(), .iov_len = size};
    stream.pending_size -= size;
    if (stream.mode == MODE_HUGE_PAGE) {
        sink_write(&iovec, 1, TRANSFER_ZERO_COPY);
        stream.region_offset += size;
    } else {
        sink_write(&iovec, 1, TRANSFER_COPY);
        memmove(stream.buffer, stream.buffer + size, stream.pending_size);
    }
}

static void flush_iovecs(void) {
    sink_write(stream.iovecs, stream.iovec_count, TRANSFER_ZERO_COPY);
    stream.iovec_count = 0;
    stream.pending_size = 0;
}

void output_flush(void) {
    if (stream.mode == MODE_ZERO_COPY)
        flush_iovecs();
    else
        flush_prefix(stream.pending_size);
}

void output_close(void) {
    output_flush();
    sink_close();
}

/* Return how many of `pending_size` bytes precede the last batch boundary. With a `batch_size` of
 * 100, 30 bytes written and 250 pending, the result is 170. */
static size_t round_down_to_batch(size_t pending_size, size_t batch_size) {
    const size_t excess_size = (size_t)((sink_get_written_size() + pending_size) % batch_size);
    return pending_size > excess_size ? pending_size - excess_size : 0;
}

/* ---- Modes ---- */

static void set_mode(enum stream_mode mode) {
    output_flush();
    if (stream.mode == MODE_HUGE_PAGE)
        region_unmap(stream.region);
    stream.mode = mode;
}

/* Switch from MODE_BUFFERED to a fresh huge page, if the sink accepts pages and the kernel provides
 * one. A failed request is not repeated. */
static void try_huge_page_mode(void) {
    if (stream.is_huge_page_unavailable || sink_get_kind() != SINK_SPLICE_PIPE)
        return;
    stream.region = region_map_huge();
    stream.region_offset = 0;
    if (stream.region)
        set_mode(MODE_HUGE_PAGE);
    else
        stream.is_huge_page_unavailable = true;
}

/* Continue in a fresh huge page, or else in MODE_BUFFERED. */
static void replace_huge_page(void) {
    output_flush();
    stream.region_offset = 0;
    if (sink_get_kind() != SINK_SPLICE_PIPE || !region_replace_huge_page(stream.region))
        set_mode(MODE_BUFFERED);
}

/* ---- Copying writes ---- */

static bool is_region_full(void) {
    return stream.region_offset + stream.pending_size + OUTPUT_CAPACITY > REGION_SIZE;
}

char *output_reserve(void) {
    if (stream.mode == MODE_ZERO_COPY)
        set_mode(MODE_BUFFERED);
    const size_t batch_size = stream.mode == MODE_HUGE_PAGE ? HUGE_PAGE_BATCH_SIZE : BATCH_SIZE;
    if (stream.pending_size >= batch_size) {
        flush_prefix(round_down_to_batch(stream.pending_size, batch_size));
        if (stream.mode == MODE_BUFFERED && sink_get_written_size() >= HUGE_PAGE_THRESHOLD)
            try_huge_page_mode();
    }
    if (stream.mode == MODE_HUGE_PAGE && is_region_full())
        replace_huge_page();
    return get_pending_end();
}

void output_commit(const char *end) {
    const size_t size = (size_t)(end - get_pending_end());
    assert(size <= OUTPUT_CAPACITY);
    stream.pending_size += size;
}

void output_retract(size_t size) {
    assert(stream.mode != MODE_ZERO_COPY && size <= stream.pending_size);
    stream.pending_size -= size;
}

void output_write_string(const char *text) {
    const struct span span = span_from_string(text);
    assert(span.size <= OUTPUT_CAPACITY);
    output_commit(append_span(output_reserve(), span));
}

void output_printf(const char *format, ...) {
    char *out = output_reserve();
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(out, OUTPUT_CAPACITY, format, arguments);
    va_end(arguments);
    assert(size >= 0 && (size_t)size < OUTPUT_CAPACITY);
    output_commit(out + size);
}

/* ---- Zero-copy writes ---- */

static void append_iovec(struct span text) {
    if (text.size == 0)
        return;
    if (stream.iovec_count == MAX_IOVEC_COUNT)
        flush_iovecs();
    stream.iovecs[stream.iovec_count++] =
        (struct iovec){.iov_base = (char *)text.text, .iov_len = text.size};
    stream.pending_size += text.size;
}

void output_write_zero_copy(struct span text) {
    if (stream.mode != MODE_ZERO_COPY)
        set_mode(MODE_ZERO_COPY);
    const size_t batch_size = sink_get_kind() == SINK_FILE ? ZERO_COPY_FILE_BATCH_SIZE : BATCH_SIZE;
    const size_t ready_size = round_down_to_batch(stream.pending_size + text.size, batch_size);
    if (ready_size > 0) { /* a batch ends within `text` */
        const struct span prefix = span_truncate(text, ready_size - stream.pending_size);
        append_iovec(prefix);
        flush_iovecs();
        text = span_skip(text, prefix.size);
    }
    append_iovec(text);
}
