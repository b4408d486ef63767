#include "format/peg_names.h"
#include "util/append.h"
#include "util/utf8.h"

#include <assert.h>

constexpr uint32_t MIN_PEG_COUNT = 3;
constexpr uint32_t NO_BREAK_SPACE = 0xa0;

hanoi_peg peg_names_find(const struct peg_names *pegs, struct span name) {
    for (hanoi_peg peg = 0; peg < pegs->count; peg++)
        if (span_equal(peg_names_get(pegs, peg), name))
            return peg;
    return NO_PEG;
}

void peg_names_set(struct peg_names *pegs, hanoi_peg peg, struct span name) {
    assert(name.size <= MAX_NAME_SIZE);
    *append_span(pegs->names[peg], name) = '\0';
    pegs->sizes[peg] = (uint8_t)name.size;
}

static bool is_name_character(uint32_t code_point) {
    if (code_point < 0x80)
        return is_name_byte((char)code_point);
    return code_point != NO_BREAK_SPACE && !utf8_is_unsafe(code_point);
}

/* A valid name needs no quoting in CSV or JSON, and cannot form a formula or an escape sequence. */
static bool is_valid_name(struct span name) {
    if (name.size == 0 || name.size > MAX_NAME_SIZE)
        return false;
    while (name.size > 0) {
        uint32_t code_point;
        const size_t size = utf8_decode(name, &code_point);
        if (size == 0 || !is_name_character(code_point))
            return false;
        name = span_skip(name, size);
    }
    return true;
}

static void add_name(struct peg_names *pegs, struct span name) {
    peg_names_set(pegs, pegs->count, name);
    pegs->count++;
}

/* S, T, D for three pegs; S, T1, T2, ..., D for more. */
static void add_default_names(struct peg_names *pegs, uint32_t peg_count) {
    const uint32_t spare_count = peg_count - 2;
    add_name(pegs, span_from_string("S"));
    for (uint32_t spare = 1; spare <= spare_count; spare++) {
        char name[MAX_NAME_SIZE] = "T";
        if (spare_count > 1)
            append_number(name + 1, spare);
        add_name(pegs, span_from_string(name));
    }
    add_name(pegs, span_from_string("D"));
}

static struct parse_error add_explicit_names(struct peg_names *pegs, uint32_t peg_count,
                                             struct span list) {
    while (pegs->count < peg_count) {
        const struct span name = span_trim(span_take_item(&list, ','));
        if (!is_valid_name(name))
            return make_parse_error("invalid peg name %s in '--pegs': expected 1 to %zu bytes of "
                                    "letters, digits or '_'",
                                    quote_span(name).text, MAX_NAME_SIZE);
        if (peg_names_find(pegs, name) != NO_PEG)
            return make_parse_error("duplicate peg name %s in '--pegs'", quote_span(name).text);
        add_name(pegs, name);
    }
    return NO_PARSE_ERROR;
}

/* Return the number of pegs that `value` lists or states, or 0 if it does neither. */
static size_t count_pegs(struct span value) {
    if (span_contains(value, ','))
        return span_count(value, ',') + 1;
    uint32_t peg_count;
    return parse_uint32(value, HANOI_MAX_PEGS, &peg_count) ? peg_count : 0;
}

struct parse_error peg_names_parse(struct peg_names *pegs, const char *value) {
    const struct span text = span_from_string(value);
    const size_t peg_count = count_pegs(text);
    if (peg_count < MIN_PEG_COUNT || peg_count > HANOI_MAX_PEGS)
        return make_parse_error(
            "invalid value %s for '--pegs': expected %u to %d names, as in A,B,C, or their count",
            quote_span(text).text, MIN_PEG_COUNT, HANOI_MAX_PEGS);
    pegs->count = 0;
    pegs->is_explicit = span_contains(text, ',');
    if (pegs->is_explicit)
        return add_explicit_names(pegs, (uint32_t)peg_count, text);
    add_default_names(pegs, (uint32_t)peg_count);
    return NO_PARSE_ERROR;
}

struct joined_names peg_names_join(const struct peg_names *pegs) {
    struct joined_names joined;
    const hanoi_peg last = (hanoi_peg)(pegs->count - 1);
    char *out = stpcpy(joined.text, pegs->names[0]);
    for (hanoi_peg peg = 1; peg < last; peg++) {
        if (out > joined.text + JOINED_NAMES_THRESHOLD) {
            out = stpcpy(out, ", ...");
            break;
        }
        out = stpcpy(out, ", ");
        out = stpcpy(out, pegs->names[peg]);
    }
    out = stpcpy(out, " or ");
    stpcpy(out, pegs->names[last]);
    return joined;
}
