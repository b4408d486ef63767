#include "check/match.h"
#include "check/lexer.h"
#include "check/markup.h"
#include "check/preprocess.h"

/* ---- From a template to a pattern ---- */

/* Remove markup from `literals` as from the input, then convert whitespace and case. */
static void normalize_literals(char *literals) {
    const size_t size = strlen(literals);
    for (size_t offset = 0; offset < size;)
        offset += markup_replace(literals + offset, size - offset);
    for (char *c = literals; *c; c++)
        *c = (char)(is_space(*c) ? ' ' : ascii_to_lower(*c));
}

static void trim_terminators(struct format *format) {
    struct segment *last = format->segments;
    while (last->field != FIELD_END)
        last++;
    last->size =
        (uint16_t)span_trim_end_any(format_get_literal(format, last), TERMINATORS " ").size;
}

static void summarize_literal(struct pattern *pattern, struct span literal) {
    struct lexer lexer = lexer_make(literal, pattern->names);
    for (struct token token; lexer_read_token(&lexer, &token);) {
        if (token.is_word)
            pattern->has_words = true;
        if (is_direction_keyword(token.keyword))
            pattern->has_direction = true;
    }
}

void match_init_pattern(struct pattern *pattern, const char *template, const struct format *format,
                        const struct name_set *names) {
    *pattern = (struct pattern){.format = *format, .names = names, .confidence = CONFIDENCE_HIGH};
    append_span(pattern->template, span_from_string(template));
    normalize_literals(pattern->format.literals);
    trim_terminators(&pattern->format);
    const struct span prefix =
        span_trim(format_get_literal(&pattern->format, pattern->format.segments));
    if (prefix.size > 0 && is_open_bracket(*prefix.text))
        pattern->open_bracket = *prefix.text;
    const bool has_newline = strcspn(format->literals, "\r\n") + 1 < strlen(format->literals);
    pattern->spans_lines = pattern->open_bracket != '\0' || has_newline;
    pattern->has_digits = span_contains_digit(span_from_string(pattern->format.literals));
    for (const struct segment *segment = pattern->format.segments; segment->field != FIELD_END;
         segment++)
        summarize_literal(pattern, format_get_literal(&pattern->format, segment));
}

bool match_has_only_separators(const struct pattern *pattern) {
    const char *literals = pattern->format.literals;
    return literals[strspn(literals, " ,;:|")] == '\0';
}

/* ---- Matching at one offset ---- */

/* A field next to an alphanumeric literal may need backtracking. This bounds the search. */
constexpr size_t MAX_ATTEMPT_COUNT = 4000;

struct matcher {
    const struct pattern *pattern;
    struct span text;
    struct match *match;
    bool accepts_any_value; /* then the match must cover all of `text` */
    bool has_reached_end;   /* more input might change the result */
    size_t attempt_count;
};

static bool match_segment(struct matcher *matcher, const struct segment *segment,
                          const char *cursor);

static const char *skip_whitespace(const struct matcher *matcher, const char *cursor) {
    const char *end = span_end(matcher->text);
    while (cursor < end && is_space(*cursor) && (*cursor != '\n' || matcher->pattern->spans_lines))
        cursor++;
    return cursor;
}

/* A space in the template matches any word boundary, as in "disk1" or "A->C". For a strict pattern,
 * there is none between a letter and a digit. */
static inline bool is_boundary(const struct matcher *matcher, const char *cursor) {
    if (cursor == matcher->text.text || cursor == span_end(matcher->text) || is_space(*cursor))
        return true;
    if (matcher->pattern->is_strict)
        return !is_alnum(cursor[-1]) || !is_alnum(*cursor);
    return !lexer_is_inside_word(matcher->text, cursor);
}

/* Return the end of `literal` at `cursor`, or null if it does not match. */
static inline const char *match_literal(struct matcher *matcher, struct span literal,
                                        const char *cursor) {
    const char *const end = span_end(matcher->text);
    for (const char *expected = literal.text; expected < span_end(literal); expected++) {
        if (cursor < end && *cursor == *expected) {
            cursor++;
        } else if (*expected == ' ') {
            if (!is_boundary(matcher, cursor))
                return nullptr;
        } else {
            cursor = skip_whitespace(matcher, cursor);
            if (cursor == end)
                matcher->has_reached_end = true;
            if (cursor == end || ascii_to_lower(*cursor) != *expected)
                return nullptr;
            cursor++;
        }
    }
    return cursor;
}

/* Bind the field of `segment` to `value`, and match the remaining segments. A repeated field must
 * have the same value. */
static inline bool bind_field(struct matcher *matcher, const struct segment *segment,
                              struct span value) {
    struct span *field = &matcher->match->fields[segment->field];
    const struct span old_value = *field;
    if (++matcher->attempt_count > MAX_ATTEMPT_COUNT)
        return false;
    if (old_value.text && !name_set_is_same_name(matcher->pattern->names, old_value, value))
        return false;
    *field = value;
    if (match_segment(matcher, segment + 1, span_end(value)))
        return true;
    *field = old_value;
    return false;
}

/* Bind the field of `segment` to the longest prefix of `value` that lets the rest match. */
static bool bind_longest_prefix(struct matcher *matcher, const struct segment *segment,
                                struct span value) {
    if (span_end(value) == span_end(matcher->text))
        matcher->has_reached_end = true;
    for (; value.size > 0 && matcher->attempt_count < MAX_ATTEMPT_COUNT; value.size--)
        if (bind_field(matcher, segment, value))
            return true;
    return false;
}

static bool match_peg(struct matcher *matcher, const struct segment *segment, struct span rest) {
    const struct name_set *names = matcher->pattern->names;
    hanoi_peg *peg = segment->field == FIELD_FROM ? &matcher->match->from : &matcher->match->to;
    if (rest.size == 0) {
        matcher->has_reached_end = true;
        return false;
    }
    for (const struct alias *alias = name_set_get_aliases(names, *rest.text); alias;
         alias = alias->next) {
        const struct span name = span_truncate(rest, alias->text.size);
        if (!alias_starts_with(names, alias, name))
            continue;
        if (name.size < alias->text.size) {
            matcher->has_reached_end = true;
        } else if (bind_field(matcher, segment, name)) {
            *peg = alias->peg;
            return true;
        }
    }
    return false;
}

/* Return the prefix of `text` that a faulty program might print as a field: Q, None, T_4 or -1. */
static struct span scan_any_value(struct span text) {
    const size_t sign_size = span_starts_with(text, "-") ? 1 : 0;
    size_t size = sign_size;
    while (size < text.size) {
        const struct lexeme lexeme = lexer_scan_lexeme(span_skip(text, size));
        if (lexeme.kind == LEXEME_SYMBOL && text.text[size] != '_')
            break;
        size += lexeme.size;
    }
    return span_truncate(text, size > sign_size ? size : 0);
}

static bool match_end(struct matcher *matcher, const char *cursor) {
    const bool is_at_end = cursor == span_end(matcher->text);
    if (is_at_end && is_name_byte(cursor[-1]))
        matcher->has_reached_end = true;
    matcher->match->text = span_between(matcher->text.text, cursor);
    return matcher->accepts_any_value ? is_at_end : is_boundary(matcher, cursor);
}

/* Match `segment` and all that follow it at `cursor`. */
static bool match_segment(struct matcher *matcher, const struct segment *segment,
                          const char *cursor) {
    cursor = match_literal(matcher, format_get_literal(&matcher->pattern->format, segment), cursor);
    if (!cursor)
        return false;
    if (segment->field == FIELD_END)
        return match_end(matcher, cursor);
    const struct span rest =
        span_between(skip_whitespace(matcher, cursor), span_end(matcher->text));
    if (matcher->accepts_any_value && segment->field != FIELD_STEP)
        return bind_longest_prefix(matcher, segment, scan_any_value(rest));
    if (segment->field == FIELD_STEP || segment->field == FIELD_DISK)
        return bind_longest_prefix(matcher, segment, span_get_digits(rest));
    return match_peg(matcher, segment, rest);
}

/* ---- Searching ---- */

enum search_result match_search_line(const struct pattern *pattern, struct span text,
                                     bool is_complete, struct match *match) {
    *match = (struct match){.from = NO_PEG, .to = NO_PEG};
    enum search_result result = is_complete ? SEARCH_NOT_FOUND : SEARCH_NEEDS_INPUT;
    for (; text.size > 0; text = span_skip(text, lexer_scan_lexeme(text).size)) {
        if (*text.text == '\n') {
            result = SEARCH_NOT_FOUND;
            break;
        }
        if (is_space(*text.text))
            continue;
        struct matcher matcher = {pattern, span_truncate(text, MAX_LOOKAHEAD), .match = match};
        const bool is_match = match_segment(&matcher, pattern->format.segments, text.text);
        if (matcher.has_reached_end && !is_complete && text.size < MAX_LOOKAHEAD)
            break;
        if (is_match)
            return SEARCH_FOUND;
    }
    match->text = span_truncate(text, 0);
    return result;
}

bool match_find_next(const struct pattern *pattern, struct span *text, struct match *match) {
    while (text->size > 0) {
        const bool is_found = match_search_line(pattern, *text, true, match) == SEARCH_FOUND;
        *text = span_between(span_end(match->text), span_end(*text));
        if (is_found)
            return true;
        *text = span_trim_start(*text);
    }
    return false;
}

size_t match_count_occurrences(const struct pattern *pattern, struct span text, size_t max_count) {
    struct match match;
    size_t count = 0;
    while (count < max_count && match_find_next(pattern, &text, &match))
        count++;
    return count;
}

bool match_with_any_values(const struct pattern *pattern, struct span text, struct match *match) {
    *match = (struct match){.from = NO_PEG, .to = NO_PEG};
    struct matcher matcher = {pattern, text, match, .accepts_any_value = true};
    if (!match_segment(&matcher, pattern->format.segments, text.text))
        return false;
    match->from = name_set_find_peg(pattern->names, match->fields[FIELD_FROM]);
    match->to = name_set_find_peg(pattern->names, match->fields[FIELD_TO]);
    return true;
}
