#include "util/utf8.h"

#include <locale.h>
#include <wchar.h>

/* Indexed by the size of the encoding. */
static constexpr uint32_t min_code_points[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};

/* Return the size of the sequence that `lead_byte` starts, or 0 if it starts none. */
static size_t get_sequence_size(unsigned char lead_byte) {
    if (lead_byte < 0x80)
        return 1;
    if (lead_byte < 0xc0)
        return 0;
    if (lead_byte < 0xe0)
        return 2;
    if (lead_byte < 0xf0)
        return 3;
    return lead_byte < 0xf8 ? 4 : 0;
}

/* RFC 3629 excludes surrogates, values beyond Unicode and overlong encodings. */
static bool is_valid_encoding(uint32_t code_point, size_t size) {
    const bool is_surrogate = code_point >= 0xd800 && code_point <= 0xdfff;
    return !is_surrogate && code_point <= 0x10ffff && code_point >= min_code_points[size];
}

/* mbrtowc would need a UTF-8 locale, which many systems lack. */
size_t utf8_decode(struct span text, uint32_t *code_point) {
    static constexpr uint8_t lead_masks[] = {[1] = 0x7f, [2] = 0x1f, [3] = 0x0f, [4] = 0x07};
    const unsigned char *bytes = (const unsigned char *)text.text;
    const size_t size = get_sequence_size(bytes[0]);
    *code_point = REPLACEMENT_CHARACTER;
    if (size == 0 || size > text.size)
        return 0;
    uint32_t value = bytes[0] & lead_masks[size];
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80) /* a continuation byte is 10xxxxxx */
            return 0;
        value = (value << 6) | (bytes[i] & 0x3fU);
    }
    if (!is_valid_encoding(value, size))
        return 0;
    *code_point = value;
    return size;
}

char *utf8_encode(char *out, uint32_t code_point) {
    static constexpr uint8_t lead_bits[] = {[2] = 0xc0, [3] = 0xe0, [4] = 0xf0};
    size_t size = 1;
    while (size < MAX_CHARACTER_SIZE && code_point >= min_code_points[size + 1])
        size++;
    for (size_t i = size - 1; i > 0; i--, code_point >>= 6)
        out[i] = (char)(0x80 | (code_point & 0x3f));
    out[0] = (char)(lead_bits[size] | code_point);
    return out + size;
}

bool utf8_is_unsafe(uint32_t code_point) {
    static const struct {
        uint32_t first, last;
    } ranges[] = {
        {0x0000, 0x001f}, /* C0 controls */
        {0x007f, 0x009f}, /* DEL and C1 controls */
        {0x061c, 0x061c}, /* Arabic letter mark */
        {0x200e, 0x200f}, /* left-to-right and right-to-left marks */
        {0x2028, 0x2029}, /* line and paragraph separators */
        {0x202a, 0x202e}, /* directional embeddings and overrides */
        {0x2066, 0x206f}, /* directional isolates; mirroring and shaping controls */
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (code_point >= ranges[i].first && code_point <= ranges[i].last)
            return true;
    return false;
}

/* Loading the locale takes longer than all of `hanoi 10`, so it is deferred until it is needed. */
static size_t get_character_width(uint32_t code_point) {
    static bool is_locale_loaded;
    if (code_point < 0x80)
        return 1;
    if (!is_locale_loaded) {
        (void)setlocale(LC_CTYPE, "C.UTF-8");
        is_locale_loaded = true;
    }
    const int width = wcwidth((wchar_t)code_point);
    return width < 0 ? 1 : (size_t)width;
}

size_t utf8_get_width(struct span text) {
    size_t width = 0;
    while (text.size > 0) {
        uint32_t code_point;
        text = span_skip(text, utf8_decode(text, &code_point));
        width += get_character_width(code_point);
    }
    return width;
}
