#include "check/markup.h"
#include "format/peg_names.h"
#include "util/utf8.h"

#define NO_BREAK_SPACE "\xc2\xa0"

constexpr size_t MAX_MARKUP_SIZE = 2048; /* enough for a hyperlink or a window title */
constexpr size_t UNICODE_ESCAPE_SIZE = sizeof "\\u0000" - 1;

/* ---- ECMA-48 ---- */

static size_t skip_range(struct span text, size_t offset, char first, char last) {
    while (offset < text.size && text.text[offset] >= first && text.text[offset] <= last)
        offset++;
    return offset;
}

/* A control string ends with BEL or with ESC \, which is then a sequence of its own. */
static size_t measure_control_string(struct span text) {
    const size_t size = strlen("\033]") + span_until_any(span_skip(text, 2), "\a\033\r\n").size;
    if (size == text.size || text.text[size] == '\a')
        return size + 1;
    return text.text[size] == '\033' ? size : 0;
}

/* Return the size of the escape sequence that starts `text`: 0 if it is invalid, and more than
 * text.size if it is truncated. */
static size_t measure_escape_sequence(struct span text) {
    if (text.size > 1 && is_one_of(text.text[1], "]PX^_"))
        return measure_control_string(text);
    size_t offset = 1;
    if (span_starts_with(text, "\033["))
        offset = skip_range(text, 2, '0', '?');  /* parameters */
    offset = skip_range(text, offset, ' ', '/'); /* intermediate bytes */
    const bool may_have_final_byte =
        offset == text.size || (text.text[offset] >= '0' && text.text[offset] <= '~');
    return may_have_final_byte ? offset + 1 : 0;
}

/* ---- JSON ---- */

/* Parse the \uXXXX that starts `text` into the UTF-16 code `*unit`. */
static bool parse_unicode_escape(struct span text, uint32_t *unit) {
    static const char digits[] = "0123456789abcdef";
    if (text.size < UNICODE_ESCAPE_SIZE || !span_starts_with(text, "\\u"))
        return false;
    *unit = 0;
    for (size_t i = strlen("\\u"); i < UNICODE_ESCAPE_SIZE; i++) {
        const char *digit = memchr(digits, ascii_to_lower(text.text[i]), sizeof digits - 1);
        if (!digit)
            return false;
        *unit = *unit * 16 + (uint32_t)(digit - digits);
    }
    return true;
}

/* Consume one \uXXXX or a surrogate pair from `*text`, and store its `*code_point`. */
static bool take_unicode_escape(struct span *text, uint32_t *code_point) {
    if (!parse_unicode_escape(*text, code_point))
        return false;
    *text = span_skip(*text, UNICODE_ESCAPE_SIZE);
    uint32_t low;
    if (*code_point >> 10 == 0xd800 >> 10 && parse_unicode_escape(*text, &low) &&
        low >> 10 == 0xdc00 >> 10) {
        *code_point = 0x10000 + ((*code_point & 0x3ff) << 10 | (low & 0x3ff));
        *text = span_skip(*text, UNICODE_ESCAPE_SIZE);
    }
    return true;
}

/* Return the prefix of `text` that can belong to a word with escapes. */
static struct span get_escaped_word(struct span text) {
    size_t size = 0;
    while (size < text.size && (is_name_byte(text.text[size]) || text.text[size] == '\\'))
        size++;
    return span_truncate(text, size);
}

/* Decode the escapes in the `size` bytes of `word`. Pad at the end, to keep the word whole. */
static void decode_word(char *word, size_t size) {
    char *out = word;
    for (struct span rest = {word, size}; rest.size > 0;) {
        uint32_t code_point;
        if (take_unicode_escape(&rest, &code_point)) {
            const bool is_markup = code_point == '"' || code_point == 0xa0;
            out = utf8_encode(out, is_markup || utf8_is_unsafe(code_point) ? ' ' : code_point);
        } else {
            *out++ = *rest.text;
            rest = span_skip(rest, 1);
        }
    }
    memset(out, ' ', (size_t)(word + size - out));
}

/* ---- Any markup ---- */

/* Return the size of the markup that starts `text` and becomes spaces, or 0. */
static size_t measure_blank_markup(struct span text) {
    if (*text.text == '"')
        return 1;
    if (span_starts_with(text, NO_BREAK_SPACE))
        return strlen(NO_BREAK_SPACE);
    const size_t size = *text.text == '\033' ? measure_escape_sequence(text) : 0;
    return size <= text.size ? size : 0;
}

size_t markup_replace(char *text, size_t size) {
    const struct span window = span_truncate((struct span){text, size}, MAX_MARKUP_SIZE);
    uint32_t code_point;
    if (parse_unicode_escape(window, &code_point)) {
        const size_t word_size = get_escaped_word(window).size;
        decode_word(text, word_size);
        return word_size;
    }
    const size_t markup_size = measure_blank_markup(window);
    if (markup_size > 0) {
        memset(text, ' ', markup_size);
        return markup_size;
    }
    const size_t character_size = utf8_decode(window, &code_point);
    return character_size > 0 ? character_size : 1;
}

bool markup_is_incomplete(struct span text) {
    uint32_t code_point;
    if (text.size >= MAX_MARKUP_SIZE)
        return false;
    if (*text.text == '\033')
        return measure_escape_sequence(text) > text.size;
    if (*text.text == '\\')
        return get_escaped_word(text).size == text.size;
    return text.size < MAX_CHARACTER_SIZE && utf8_decode(text, &code_point) == 0;
}
