/* Escaping the user's text, so that it cannot control a terminal or break a format. */
#ifndef UTIL_ESCAPE_H
#define UTIL_ESCAPE_H

#include "util/span.h"

constexpr size_t QUOTE_CAPACITY = 64;

enum escape_mode {
    ESCAPE_TERMINAL,
    ESCAPE_JSON, /* for use between double quotes */
    ESCAPE_CSV,  /* likewise, but a double quote is doubled as in RFC 4180 */
    ESCAPE_SHELL /* for use between single quotes */
};

struct quoted {
    char text[QUOTE_CAPACITY + 2];
};

/* Write `text` to `out` as a string, with unsafe characters and invalid UTF-8 escaped for `mode`.
 * If it exceeds `capacity`, which must be at least 16, truncate it and append "...". */
void escape_text(char *out, size_t capacity, struct span text, enum escape_mode mode);
/* Return `text` escaped, truncated and in single quotes. Pass `quote_span(text).text` to a call. */
struct quoted quote_span(struct span text);
/* Like quote_span(), for the NUL-terminated `string`. */
struct quoted quote_string(const char *string);

#endif
