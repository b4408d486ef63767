/* Appending to a buffer of sufficient capacity. Each function writes at `out`, adds no NUL, and
 * returns the end of what it wrote. */
#ifndef UTIL_APPEND_H
#define UTIL_APPEND_H

#include "util/span.h"

constexpr size_t COPY_PADDING = 16;

static inline char *append_span(char *out, struct span span) {
    memcpy(out, span.text, span.size);
    return out + span.size;
}

/* Like append_span(), but twice as fast for short strings because it copies fixed-size chunks. It
 * reads past `span` and writes past the result: both buffers need COPY_PADDING spare bytes. */
static inline char *append_padded(char *out, struct span span) {
    for (size_t offset = 0; offset < span.size; offset += COPY_PADDING)
        memcpy(out + offset, span.text + offset, COPY_PADDING);
    return out + span.size;
}

static inline size_t count_digits(uint32_t number) {
    size_t digit_count = 1;
    for (; number >= 10; number /= 10)
        digit_count++;
    return digit_count;
}

/* Append `number` in decimal. */
static inline char *append_number(char *out, uint32_t number) {
    char *const end = out + count_digits(number);
    for (char *digit = end; digit > out; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

#endif
