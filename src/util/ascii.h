/* ASCII character classes. <ctype.h> is avoided because its results depend on the locale. */
#ifndef UTIL_ASCII_H
#define UTIL_ASCII_H

#include <string.h>

static inline int ascii_to_lower(int c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static inline int ascii_to_upper(int c) {
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool is_letter(int c) {
    return ascii_to_lower(c) >= 'a' && ascii_to_lower(c) <= 'z';
}

static inline bool is_alnum(int c) {
    return is_letter(c) || is_digit(c);
}

static inline bool is_space(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* Return true if the string `set` contains `c`, which the terminating NUL does not match. */
static inline bool is_one_of(char c, const char *set) {
    return c != '\0' && strchr(set, c);
}

#endif
