/* Non-owning views of strings. */
#ifndef UTIL_SPAN_H
#define UTIL_SPAN_H

#include "util/ascii.h"

#include <stdint.h>
#include <string.h>

/* `size` bytes at `text`, not necessarily NUL-terminated. */
struct span {
    const char *text;
    size_t size;
};

static inline struct span span_from_string(const char *string) {
    return (struct span){string, strlen(string)};
}

static inline struct span span_between(const char *start, const char *end) {
    return (struct span){start, (size_t)(end - start)};
}

static inline const char *span_end(struct span span) {
    return span.text + span.size;
}

/* ---- Comparison ---- */

static inline bool span_equal(struct span a, struct span b) {
    return a.size == b.size && memcmp(a.text, b.text, a.size) == 0;
}

/* Compare `a` and `b`, ignoring the case of ASCII letters. */
static inline bool span_equal_ignore_case(struct span a, struct span b) {
    if (a.size != b.size)
        return false;
    for (size_t i = 0; i < a.size; i++)
        if (ascii_to_lower(a.text[i]) != ascii_to_lower(b.text[i]))
            return false;
    return true;
}

static inline bool span_starts_with(struct span span, const char *prefix) {
    const size_t size = strlen(prefix);
    return span.size >= size && memcmp(span.text, prefix, size) == 0;
}

static inline bool span_ends_with(struct span span, const char *suffix) {
    const size_t size = strlen(suffix);
    return span.size >= size && memcmp(span_end(span) - size, suffix, size) == 0;
}

/* ---- Slicing ---- */

/* Return the first `max_size` bytes of `span`, or all of a shorter span. */
static inline struct span span_truncate(struct span span, size_t max_size) {
    return (struct span){span.text, span.size < max_size ? span.size : max_size};
}

/* Return `span` without its first `size` bytes. `size` must not exceed span.size. */
static inline struct span span_skip(struct span span, size_t size) {
    return (struct span){span.text + size, span.size - size};
}

/* Like span_skip(), but return an empty span if `size` exceeds span.size. */
static inline struct span span_skip_clamped(struct span span, size_t size) {
    return span_skip(span, span_truncate(span, size).size);
}

/* Return the prefix of `span` before the first `c`, or all of it if there is none. */
static inline struct span span_until(struct span span, char c) {
    const char *found = memchr(span.text, c, span.size);
    return found ? span_between(span.text, found) : span;
}

/* Like span_until(), but include the `c`. */
static inline struct span span_through(struct span span, char c) {
    return span_truncate(span, span_until(span, c).size + 1);
}

/* Return the prefix of `span` before the first byte that is in `set`, or all of it. */
static inline struct span span_until_any(struct span span, const char *set) {
    size_t size = 0;
    while (size < span.size && !is_one_of(span.text[size], set))
        size++;
    return span_truncate(span, size);
}

/* Remove the first item and its `separator` from `*list`, and return the item. */
static inline struct span span_take_item(struct span *list, char separator) {
    const struct span item = span_until(*list, separator);
    *list = span_skip_clamped(*list, item.size + 1);
    return item;
}

/* Return the leading decimal digits of `span`. */
static inline struct span span_get_digits(struct span span) {
    size_t size = 0;
    while (size < span.size && is_digit(span.text[size]))
        size++;
    return span_truncate(span, size);
}

/* Return the suffix of `span` after its last newline, or all of it if there is none. */
static inline struct span span_get_last_line(struct span span) {
    size_t offset = span.size;
    while (offset > 0 && span.text[offset - 1] != '\n')
        offset--;
    return span_skip(span, offset);
}

static inline struct span span_trim_start(struct span span) {
    while (span.size > 0 && is_space(*span.text))
        span = span_skip(span, 1);
    return span;
}

/* Return `span` without the trailing bytes that are in `set`. */
static inline struct span span_trim_end_any(struct span span, const char *set) {
    while (span.size > 0 && is_one_of(span_end(span)[-1], set))
        span.size--;
    return span;
}

static inline struct span span_trim(struct span span) {
    span = span_trim_start(span);
    while (span.size > 0 && is_space(span.text[span.size - 1]))
        span.size--;
    return span;
}

/* ---- Searching ---- */

static inline bool span_contains(struct span span, char c) {
    return memchr(span.text, c, span.size) != nullptr;
}

static inline bool span_contains_any(struct span span, const char *set) {
    return span_until_any(span, set).size < span.size;
}

static inline bool span_contains_digit(struct span span) {
    return span_contains_any(span, "0123456789");
}

/* Count the occurrences of `c` in `span`. */
static inline size_t span_count(struct span span, char c) {
    size_t count = 0;
    for (size_t i = 0; i < span.size; i++)
        if (span.text[i] == c)
            count++;
    return count;
}

/* ---- Integers ---- */

/* Parse `text`, an optional + and decimal digits, into `*value`. Return false for any other text,
 * and for a number above `max_value`. */
static inline bool parse_uint32(struct span text, uint32_t max_value, uint32_t *value) {
    if (span_starts_with(text, "+"))
        text = span_skip(text, 1);
    if (text.size == 0)
        return false;
    uint64_t number = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (!is_digit(text.text[i]))
            return false;
        number = number * 10 + (uint64_t)(text.text[i] - '0');
        if (number > max_value)
            return false;
    }
    *value = (uint32_t)number;
    return true;
}

/* Return the value of the decimal `digits` modulo 2^64. */
static inline uint64_t parse_wrapping_uint64(struct span digits) {
    uint64_t value = 0;
    for (size_t i = 0; i < digits.size; i++)
        value = value * 10 + (uint64_t)(digits.text[i] - '0');
    return value;
}

#endif
