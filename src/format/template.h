/* Output formats: a template for each move, such as "{from} {to}", with a header and a footer. */
#ifndef FORMAT_TEMPLATE_H
#define FORMAT_TEMPLATE_H

#include "format/peg_names.h"
#include "util/append.h"

constexpr size_t MAX_TEMPLATE_SIZE = 1024;
constexpr size_t MAX_FIELD_COUNT = MAX_TEMPLATE_SIZE / (sizeof "{to}" - 1);
/* Excludes step numbers. */
constexpr size_t MAX_LINE_SIZE = MAX_FIELD_COUNT * MAX_NAME_SIZE + MAX_TEMPLATE_SIZE + COPY_PADDING;

enum field { FIELD_STEP, FIELD_DISK, FIELD_FROM, FIELD_TO, FIELD_END };

/* A literal and the field after it. The last segment of a template has FIELD_END. */
struct segment {
    uint16_t offset, size; /* in format.literals */
    enum field field;
};

struct format {
    const char *header, *footer;
    bool is_array;                  /* every line but the last ends with a comma */
    const char *quoted_template;    /* for JSON, the template with {step} as a string; else null */
    size_t field_counts[FIELD_END]; /* the occurrences of each field */
    struct segment segments[MAX_FIELD_COUNT + 1];
    char literals[MAX_TEMPLATE_SIZE + COPY_PADDING + 1]; /* concatenated, plus a final newline */
};

extern const char *const field_names[FIELD_END];

/* Parse `value`, a case-insensitive format name or a template, into `format`. */
struct parse_error format_parse(struct format *format, const char *value);
/* If `format` is JSON, make it print steps as strings. */
void format_quote_steps(struct format *format);
/* Return the total size of the literals of `format`, including the newline. */
size_t format_get_literal_size(const struct format *format);
/* Return true if `number` must be a string in JSON, because parsers that use doubles round it. */
bool json_needs_quotes(const struct hanoi_number *number);

/* Append `segment` of `format` for `move` at `out`, with the names `pegs`, and return the end. A
 * step field is left to the caller. */
char *format_append_segment(char *out, const struct format *format, const struct segment *segment,
                            const struct peg_names *pegs, struct hanoi_move move);
/* Like format_append_segment(), for all segments. Writes at most MAX_LINE_SIZE bytes. */
char *format_append_move(char *out, const struct format *format, const struct peg_names *pegs,
                         struct hanoi_move move);

/* Return the literal of `segment` in `format`, padded for append_padded(). */
static inline struct span format_get_literal(const struct format *format,
                                             const struct segment *segment) {
    return (struct span){format->literals + segment->offset, segment->size};
}

#endif
