#include "check/input.h"
#include "util/alloc.h"
#include "util/io.h"
#include "util/utf8.h"

#include <assert.h>
#include <errno.h>

/* Every read goes to the same page-aligned address, which is 5 times as fast on ext4 as an
 * unaligned one. The unread bytes move to the carry area before it. They are at most a line, a
 * match and a board, of MAX_LOOKAHEAD bytes each. */
constexpr size_t READ_ALIGNMENT = 4096;
constexpr size_t CARRY_CAPACITY = 3 * MAX_LOOKAHEAD + READ_ALIGNMENT;
constexpr size_t READ_SIZE = 131'072;

constexpr size_t LARGE_INCREMENT_SIZE = 4096;
constexpr size_t SMALL_INCREMENT_SIZE = 256;

/* Read up to `capacity` bytes to `destination`, and return their number. */
static size_t read_bytes(struct input *input, char *destination, size_t capacity) {
    const ssize_t size = read_with_retry(input->fd, destination, capacity);
    if (size < 0) {
        input->error = REASON_CANNOT_READ;
        input->error_number = errno;
    }
    input->is_at_eof = size <= 0;
    return size > 0 ? (size_t)size : 0;
}

void input_wait(struct input *input, size_t size) {
    struct span *unread = &input->unread;
    while (unread->size < size && !input->is_at_eof) {
        assert(unread->size <= CARRY_CAPACITY);
        char *destination = input->buffer + CARRY_CAPACITY;
        unread->text = memmove(destination - unread->size, unread->text, unread->size);
        unread->size += read_bytes(input, destination, READ_SIZE);
    }
}

/* Return the size of `bytes` up to the first NUL, which ends the input. Bytes that the cache skips
 * equal bytes that were searched before, so searching on every read would be wasted. */
static size_t stop_at_nul(struct input *input, struct span bytes) {
    const size_t size = span_until(bytes, '\0').size;
    if (size < bytes.size) {
        input->error = REASON_NUL_BYTE;
        input->is_at_eof = true;
    }
    return size;
}

static char *get_writable_unread(const struct input *input) {
    return input->buffer + (input->unread.text - input->buffer);
}

static void skip_leading_whitespace(struct input *input) {
    for (;; input->unread = span_skip(input->unread, 1)) {
        input_wait(input, strlen("\r\n"));
        if (input->unread.size == 0 || !is_space(*input->unread.text))
            return;
        if (is_one_of(*input->unread.text, "\r\n") && !span_starts_with(input->unread, "\r\n"))
            input->first_line++;
    }
}

void input_open(struct input *input, int fd, struct preprocessor preprocessor) {
    char *buffer = check_allocation(aligned_alloc(READ_ALIGNMENT, CARRY_CAPACITY + READ_SIZE));
    *input = (struct input){.unread = {buffer, 0},
                            .first_line = 1,
                            .fd = fd,
                            .buffer = buffer,
                            .preprocessor = preprocessor};
    input_wait(input, strlen(BYTE_ORDER_MARK));
    if (span_starts_with(input->unread, BYTE_ORDER_MARK))
        input->unread = span_skip(input->unread, strlen(BYTE_ORDER_MARK));
    skip_leading_whitespace(input);
    input_wait(input, SAMPLE_SIZE);
}

void input_close(struct input *input) {
    free(input->buffer);
}

struct input input_from_text(struct span text, uint64_t line) {
    return (struct input){.unread = text, .first_line = line, .is_at_eof = true};
}

/* Return the size of the prefix of `unscanned` to scan next. While `pending_size` bytes cannot be
 * consumed, the increments grow geometrically, so that matching them again takes linear time. */
static size_t measure_increment(struct span unscanned, size_t pending_size,
                                enum increment increment) {
    if (increment == INCREMENT_LARGE || pending_size >= SMALL_INCREMENT_SIZE)
        return span_truncate(unscanned, LARGE_INCREMENT_SIZE + pending_size).size;
    const struct span line = span_through(span_truncate(unscanned, SMALL_INCREMENT_SIZE), '\n');
    if (line.size < SMALL_INCREMENT_SIZE)
        return line.size;
    return span_truncate(line, span_until_any(line, ",; \t").size + 1).size;
}

void input_advance(struct input *input, enum increment increment) {
    input_wait(input, input->scanned_size + 1);
    struct span next = span_skip(input->unread, input->scanned_size);
    next.size = measure_increment(next, input->scanned_size, increment);
    if (!input->buffer) {
        input->ready_size = input->scanned_size += next.size;
        return;
    }
    const size_t text_size = stop_at_nul(input, next);
    input->scanned_size += text_size;
    if (text_size < next.size)
        input->unread.size = input->scanned_size;
    const struct span scanned = span_truncate(input->unread, input->scanned_size);
    const bool is_line_complete =
        span_ends_with(scanned, "\n") || (input->is_at_eof && scanned.size == input->unread.size);
    input->ready_size +=
        preprocess_text(&input->preprocessor, get_writable_unread(input) + input->ready_size,
                        input->scanned_size - input->ready_size, is_line_complete);
}

void input_skip(struct input *input, size_t size, struct span scanned, size_t ready_size) {
    input->unread = span_skip(input->unread, size);
    input->offset += size;
    input->scanned_size = scanned.size;
    input->ready_size = ready_size;
    if (input->buffer)
        memcpy(get_writable_unread(input), scanned.text, scanned.size);
}

char *input_copy(struct input *input, size_t max_size, size_t *size) {
    const struct span start = span_truncate(input->unread, max_size);
    size_t capacity = SAMPLE_SIZE + READ_SIZE;
    char *copy = memcpy(check_allocation(malloc(capacity)), start.text, start.size);
    *size = stop_at_nul(input, start);
    while (*size < max_size && !input->is_at_eof) {
        if (*size + READ_SIZE > capacity) {
            capacity = (2 * capacity < max_size ? 2 * capacity : max_size) + READ_SIZE;
            char *resized = realloc(copy, capacity);
            if (!resized) {
                input->error = REASON_OUT_OF_MEMORY;
                break;
            }
            copy = resized;
        }
        const size_t read_size = read_bytes(input, copy + *size, READ_SIZE);
        *size += stop_at_nul(input, (struct span){copy + *size, read_size});
    }
    return copy;
}
