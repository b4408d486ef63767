#include "util/escape.h"
#include "util/append.h"
#include "util/utf8.h"

#include <stdio.h>

constexpr size_t MAX_ESCAPE_SIZE = 8;

static char *append_unsafe_byte(char *out, char byte) {
    if (byte == '\t')
        return stpcpy(out, "\\t");
    return out + sprintf(out, "\\x%02x", (unsigned char)byte);
}

static char *append_safe_character(char *out, struct span character, enum escape_mode mode) {
    if (mode == ESCAPE_SHELL && *character.text == '\'')
        return stpcpy(out, "'\\''");
    if (mode == ESCAPE_CSV && *character.text == '"')
        return stpcpy(out, "\"\"");
    if (mode == ESCAPE_JSON && is_one_of(*character.text, "\"\\"))
        *out++ = '\\';
    return append_span(out, character);
}

/* Escape and remove the first character of `*text`. Outside JSON, an unsafe character is escaped
 * one byte per call, since its continuation bytes are invalid by themselves. */
static char *append_escaped(char *out, struct span *text, enum escape_mode mode) {
    uint32_t code_point;
    const size_t size = utf8_decode(*text, &code_point);
    const bool is_safe = size > 0 && !utf8_is_unsafe(code_point);
    const bool consumes_character = is_safe || (size > 0 && mode == ESCAPE_JSON);
    const struct span consumed = span_truncate(*text, consumes_character ? size : 1);
    *text = span_skip(*text, consumed.size);
    if (is_safe)
        return append_safe_character(out, consumed, mode);
    if (mode == ESCAPE_JSON)
        return out + sprintf(out, "\\u%04x", code_point);
    return append_unsafe_byte(out, *consumed.text);
}

void escape_text(char *out, size_t capacity, struct span text, enum escape_mode mode) {
    const char *const limit = out + capacity - MAX_ESCAPE_SIZE - sizeof "...";
    while (text.size > 0 && out < limit)
        out = append_escaped(out, &text, mode);
    stpcpy(out, text.size > 0 ? "..." : "");
}

struct quoted quote_span(struct span text) {
    char escaped[QUOTE_CAPACITY];
    escape_text(escaped, sizeof escaped, text, ESCAPE_TERMINAL);
    struct quoted quoted;
    (void)snprintf(quoted.text, sizeof quoted.text, "'%s'", escaped);
    return quoted;
}

struct quoted quote_string(const char *string) {
    return quote_span(span_from_string(string));
}
