/* Buffered standard output. A failed write exits with STATUS_ERROR. */
#ifndef OUTPUT_STREAM_H
#define OUTPUT_STREAM_H

#include "util/error.h"

constexpr size_t OUTPUT_CAPACITY = 128 << 10;

/* Return a pointer to OUTPUT_CAPACITY writable bytes. It is the same pointer until
 * output_commit(). */
[[nodiscard]] char *output_reserve(void);
/* Append the bytes from the result of output_reserve() up to `end` to the output. */
void output_commit(const char *end);
/* Remove the last `size` bytes of the most recent commit. */
void output_retract(size_t size);

/* Write `text`, which has at most OUTPUT_CAPACITY bytes. */
void output_write_string(const char *text);
/* Write the printf-style `format`, whose result has fewer than OUTPUT_CAPACITY bytes. */
[[gnu::format(printf, 1, 2)]] void output_printf(const char *format, ...);

/* Write `text` without copying it. The reader of a pipe may reference its pages indefinitely, so
 * `text` must never change and must be in a region (see platform.h). The region may be unmapped
 * after the next output_flush(). */
void output_write_zero_copy(struct span text);

/* Write all pending output. */
void output_flush(void);
/* Flush and close standard output. */
void output_close(void);

#endif
