#include "format/template.h"

#include <strings.h>

#define JSON_TEMPLATE(step)                                                                        \
    "{\"step\":" step ",\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}"

static const struct named_format {
    const char *name, *header, *template, *quoted_template, *footer;
    bool is_array;
} named_formats[] = {
    {.name = "text", .template = "disk {disk} ({from} -> {to})"},
    {.name = "csv", .header = "step,disk,from,to\n", .template = "{step},{disk},{from},{to}"},
    {.name = "tsv", .header = "step\tdisk\tfrom\tto\n", .template = "{step}\t{disk}\t{from}\t{to}"},
    {.name = "jsonl",
     .template = JSON_TEMPLATE("{step}"),
     .quoted_template = JSON_TEMPLATE("\"{step}\"")},
    {.name = "json",
     .header = "[\n",
     .template = JSON_TEMPLATE("{step}") ",",
     .quoted_template = JSON_TEMPLATE("\"{step}\"") ",",
     .footer = "]\n",
     .is_array = true},
};

const char *const field_names[FIELD_END] = {"{step}", "{disk}", "{from}", "{to}"};

/* Return the field at the start of `text`, or FIELD_END. */
static enum field match_field(const char *text) {
    for (enum field field = FIELD_STEP; field < FIELD_END; field++)
        if (strncmp(text, field_names[field], strlen(field_names[field])) == 0)
            return field;
    return FIELD_END;
}

/* Return the character for a backslash and `letter`, or NUL if that escape is invalid. */
static char decode_escape(char letter) {
    switch (letter) {
    case 't':
        return '\t';
    case 'n':
        return '\n';
    case 'r':
        return '\r';
    case '\\':
    case '{':
        return letter;
    default:
        return '\0';
    }
}

static void add_literal(struct format *format, struct segment *segment, char c) {
    format->literals[segment->offset + segment->size] = c;
    segment->size++;
}

/* End `segment` with `field`, and return the next segment. */
static struct segment *add_field(struct format *format, struct segment *segment, enum field field) {
    segment->field = field;
    format->field_counts[field]++;
    segment[1] =
        (struct segment){.offset = (uint16_t)(segment->offset + segment->size), .field = FIELD_END};
    return segment + 1;
}

/* Set the segments, literals and field counts of `format` from the template `text`. */
static struct parse_error parse_segments(struct format *format, const char *text) {
    memset(format->field_counts, 0, sizeof format->field_counts);
    struct segment *segment = format->segments;
    *segment = (struct segment){.field = FIELD_END};
    while (*text) {
        const enum field field = match_field(text);
        if (field != FIELD_END) {
            segment = add_field(format, segment, field);
            text += strlen(field_names[field]);
        } else if (text[0] == '{' && is_letter(text[1])) {
            return make_parse_error(
                "unknown field at %s: expected {step}, {disk}, {from}, {to}, or \\{ for a brace",
                quote_string(text).text);
        } else if (text[0] != '\\') {
            add_literal(format, segment, text[0]);
            text++;
        } else if (decode_escape(text[1])) {
            add_literal(format, segment, decode_escape(text[1]));
            text += 2;
        } else {
            return make_parse_error("unknown escape at %s: expected \\t, \\n, \\r, \\\\ or \\{",
                                    quote_string(text).text);
        }
    }
    add_literal(format, segment, '\n');
    return NO_PARSE_ERROR;
}

static struct parse_error parse_template(struct format *format, const char *text) {
    if (strlen(text) > MAX_TEMPLATE_SIZE)
        return make_parse_error("the template exceeds %zu bytes", MAX_TEMPLATE_SIZE);
    const struct parse_error error = parse_segments(format, text);
    if (error.failed)
        return error;
    if (format->segments[0].field == FIELD_END)
        return make_parse_error(
            "expected text, csv, tsv, jsonl, json or a template such as '{from} {to}'");
    return NO_PARSE_ERROR;
}

static const struct named_format *find_named_format(const char *name) {
    for (size_t i = 0; i < sizeof named_formats / sizeof *named_formats; i++)
        if (strcasecmp(name, named_formats[i].name) == 0)
            return &named_formats[i];
    return nullptr;
}

struct parse_error format_parse(struct format *format, const char *value) {
    *format = (struct format){.header = "", .footer = ""};
    const struct named_format *named = find_named_format(value);
    if (!named)
        return parse_template(format, value);
    if (named->header)
        format->header = named->header;
    if (named->footer)
        format->footer = named->footer;
    format->is_array = named->is_array;
    format->quoted_template = named->quoted_template;
    return parse_segments(format, named->template);
}

void format_quote_steps(struct format *format) {
    if (format->quoted_template)
        (void)parse_segments(format, format->quoted_template);
}

size_t format_get_literal_size(const struct format *format) {
    const struct segment *last = format->segments;
    while (last->field != FIELD_END)
        last++;
    return (size_t)last->offset + last->size;
}

bool json_needs_quotes(const struct hanoi_number *number) {
    return hanoi_number_clamp(number) > UINT64_C(1) << 53;
}

char *format_append_segment(char *out, const struct format *format, const struct segment *segment,
                            const struct peg_names *pegs, struct hanoi_move move) {
    out = append_padded(out, format_get_literal(format, segment));
    if (segment->field == FIELD_DISK)
        return append_number(out, move.disk);
    if (segment->field == FIELD_FROM)
        return append_padded(out, peg_names_get(pegs, move.from));
    if (segment->field == FIELD_TO)
        return append_padded(out, peg_names_get(pegs, move.to));
    return out;
}

char *format_append_move(char *out, const struct format *format, const struct peg_names *pegs,
                         struct hanoi_move move) {
    for (const struct segment *segment = format->segments;; segment++) {
        out = format_append_segment(out, format, segment, pegs, move);
        if (segment->field == FIELD_END)
            return out;
    }
}
