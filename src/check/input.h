/* Buffered input, preprocessed incrementally as it is consumed. */
#ifndef CHECK_INPUT_H
#define CHECK_INPUT_H

#include "check/preprocess.h"
#include "check/reason.h"

constexpr size_t SAMPLE_SIZE = 65'536; /* the bytes from which a pattern is inferred */

/*     |<--------------------------- unread --------------------------->|
 *     |<------------- scanned_size ------------->|
 *     |<--- ready_size --->|
 *     | preprocessed       | needs more context  | raw bytes, which    |
 *     |                    | to be preprocessed  | the cache compares  |
 */
struct input {
    struct span unread;
    size_t scanned_size, ready_size;
    uint64_t offset; /* of `unread` */
    uint64_t first_line;
    bool is_at_eof;               /* nothing will be added to `unread` */
    enum unreadable_reason error; /* why the input ended early, or REASON_NONE */
    int error_number;             /* the errno for REASON_CANNOT_READ */

    int fd;
    char *buffer; /* null for text in memory, which is already preprocessed */
    struct preprocessor preprocessor;
};

/* How much input_advance() scans. */
enum increment {
    INCREMENT_LARGE, /* many lines, which is faster */
    INCREMENT_SMALL  /* about one move, so that equal text is always split equally */
};

/* Start reading `fd` into `input` with `preprocessor`. Skip a byte-order mark and leading
 * whitespace, then wait for SAMPLE_SIZE bytes or the end. */
void input_open(struct input *input, int fd, struct preprocessor preprocessor);
/* Free the buffer of `input`. The file descriptor stays open. */
void input_close(struct input *input);
/* Return an input over the preprocessed `text`, which starts at `line`. It needs no closing. */
struct input input_from_text(struct span text, uint64_t line);

/* Wait until `input` has `size` unread bytes, or has ended. */
void input_wait(struct input *input, size_t size);
/* Scan and preprocess one more `increment` of `input`. Blocks only if no byte is unscanned. */
void input_advance(struct input *input, enum increment increment);
/* Drop `size` unread bytes of `input` without scanning them. The bytes after them become `scanned`,
 * which is their preprocessed form and has `ready_size` ready bytes. */
void input_skip(struct input *input, size_t size, struct span scanned, size_t ready_size);

/* Return a copy of the first `max_size` raw bytes of `input`, and store its size in `*size`. The
 * caller frees it. If `max_size` exceeds SAMPLE_SIZE, the copy may be longer, and `input` cannot be
 * read afterwards. A NUL byte or a lack of memory ends the copy and sets input->error. */
[[nodiscard]] char *input_copy(struct input *input, size_t max_size, size_t *size);

/* Drop the first `size` ready bytes of `input`. */
static inline void input_consume(struct input *input, size_t size) {
    input->unread = span_skip(input->unread, size);
    input->offset += size;
    input->scanned_size -= size;
    input->ready_size -= size;
}

static inline struct span input_get_ready(const struct input *input) {
    return span_truncate(input->unread, input->ready_size);
}

/* Return true if nothing follows the ready part of `input`. */
static inline bool input_is_complete(const struct input *input) {
    return input->is_at_eof && input->ready_size == input->unread.size;
}

#endif
