/* UTF-8 decoding, independent of the user's locale and of which locales are installed. */
#ifndef UTIL_UTF8_H
#define UTIL_UTF8_H

#include "util/span.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

constexpr uint32_t REPLACEMENT_CHARACTER = 0xfffd;
constexpr size_t MAX_CHARACTER_SIZE = 4;

/* Decode the first character of the nonempty `text` into `*code_point`, and return its size. For
 * invalid UTF-8, store REPLACEMENT_CHARACTER and return 0. */
size_t utf8_decode(struct span text, uint32_t *code_point);
/* Append the encoding of `code_point` at `out`, and return the end. */
char *utf8_encode(char *out, uint32_t code_point);
/* Return true if `code_point` controls a terminal, breaks a line or changes the text direction. */
bool utf8_is_unsafe(uint32_t code_point);
/* Return the width in columns of `text`, which must be valid UTF-8. Where the C.UTF-8 locale is not
 * installed, every character has width 1. */
size_t utf8_get_width(struct span text);

#endif
