#include "check/classify.h"
#include "check/lexer.h"
#include "check/preprocess.h"

/* The result saturates just above the largest valid disk. */
static uint32_t parse_disk(struct span digits) {
    uint32_t disk;
    return parse_uint32(digits, HANOI_MAX_DISKS, &disk) ? disk : HANOI_MAX_DISKS + 1;
}

struct parsed_move classify_parse_move(const struct match *match) {
    const struct span disk = match->fields[FIELD_DISK];
    return (struct parsed_move){disk.text ? parse_disk(disk) : NO_DISK, match->from, match->to};
}

bool classify_is_list_syntax(struct span text, const struct name_set *names) {
    struct lexer lexer = lexer_make(text, names);
    size_t keyword_count = 0;
    for (struct token token; lexer_read_token(&lexer, &token);) {
        if (token.is_word && is_field_keyword(token.keyword))
            keyword_count++;
        else if (!is_one_of(*token.text.text, "[](){}'|" TERMINATORS))
            return false;
    }
    return keyword_count != 1; /* punctuation has none, and a header at least two */
}

bool classify_is_prompt(struct span prefix, const struct match *match,
                        const struct name_set *names) {
    if (!is_alnum(span_end(span_trim(prefix))[-1]))
        return true;
    struct lexer lexer = lexer_make(span_between(prefix.text, span_end(match->text)), names);
    for (struct token token; lexer_read_token(&lexer, &token);)
        if (is_field(&token))
            return token.text.text >= match->text.text && !is_direction_keyword(token.label);
    return true;
}

/* ---- The pattern with invalid fields ---- */

static struct span trim_terminators(struct span text) {
    while (text.size > 0 && is_one_of(*text.text, TERMINATORS " \t"))
        text = span_skip(text, 1);
    return span_trim_end_any(text, TERMINATORS " \t");
}

/* Return true if `text`, with or without a prompt, is `pattern` with any words as its fields. */
static bool match_literals(const struct pattern *pattern, struct span text, struct match *match) {
    return match_with_any_values(pattern, text, match) ||
           match_with_any_values(pattern, lexer_skip_prompt(text), match);
}

/* Find the Z in "Move disk 1 from A to Z". With numeric pegs it must be a number, or "Total 3"
 * would be a move. */
static bool find_unknown_peg(const struct match *match, const struct name_set *names,
                             struct span *name) {
    const bool is_from_known = match->from != NO_PEG;
    const bool is_to_known = match->to != NO_PEG;
    *name = match->fields[is_from_known ? FIELD_TO : FIELD_FROM];
    return is_from_known != is_to_known && (!names->is_numeric || is_digit(span_end(*name)[-1]));
}

static bool is_placeholder(struct span value) {
    return lexer_find_keyword(value) == KEYWORD_PLACEHOLDER;
}

/* Classify a `match` of the literals of `pattern` in which neither peg is known. Any two words
 * match "{from} {to}", so without a real literal, only numbers can be meant as a move. */
static enum text_class classify_invalid_pegs(const struct pattern *pattern,
                                             const struct match *match) {
    const struct span from = match->fields[FIELD_FROM];
    const struct span to = match->fields[FIELD_TO];
    if (is_placeholder(from) && is_placeholder(to))
        return TEXT_MALFORMED_MOVE;
    const bool has_numbers = is_digit(span_end(from)[-1]) && is_digit(span_end(to)[-1]);
    if (classify_is_list_syntax(match->text, pattern->names))
        return TEXT_IGNORABLE;
    return has_numbers || !match_has_only_separators(pattern) ? TEXT_INVALID_PEGS : TEXT_IGNORABLE;
}

/* ---- Any other text ---- */

struct token_summary {
    size_t peg_count;
    uint64_t peg_mask;
    struct token first_peg, second_peg;
    uint32_t disk;      /* the last number that is labeled as a disk, or NO_DISK */
    bool has_direction; /* a peg follows "from", "to" or an arrow */
    struct span number; /* the last one that has no label and is no peg */
    size_t number_count;
    bool has_open_bracket, has_invalid_disk, is_title;
};

/* Like lexer_read_token(), but skip a stack of disks, "Peg 1: [3, 2]", unless the moves of
 * `pattern` are bracketed too. */
static bool read_token(const struct pattern *pattern, struct lexer *lexer, struct token *token) {
    for (;;) {
        lexer->rest = span_trim_start(lexer->rest);
        const struct span stack = span_truncate(lexer->rest, preprocess_measure_stack(lexer->rest));
        if (pattern->open_bracket || !span_starts_with(stack, "[") || !span_ends_with(stack, "]"))
            return lexer_read_token(lexer, token);
        lexer->rest = span_skip(lexer->rest, stack.size);
    }
}

/* True for the "a" in "a disk", but not in "a to c", nor for a capital within a sentence, as in
 * "von A nach C". */
static bool is_article(const struct pattern *pattern, const struct token *token, bool follows_word,
                       struct lexer lookahead) {
    if (*token->text.text == 'A' && (follows_word || is_direction_keyword(token->label)))
        return false;
    struct token next;
    return span_equal_ignore_case(token->text, span_from_string("a")) &&
           read_token(pattern, &lookahead, &next) && next.is_word && next.keyword != KEYWORD_FROM &&
           next.keyword != KEYWORD_TO;
}

static void add_peg(struct token_summary *summary, const struct token *token) {
    summary->peg_mask |= UINT64_C(1) << token->peg;
    summary->peg_count++;
    if (summary->peg_count == 1)
        summary->first_peg = *token;
    if (summary->peg_count == 2)
        summary->second_peg = *token;
    if (is_direction_keyword(token->label))
        summary->has_direction = true;
}

static struct token_summary summarize_tokens(const struct pattern *pattern, struct span text) {
    struct token_summary summary = {.disk = NO_DISK};
    struct lexer lexer = lexer_make(text, pattern->names);
    bool follows_word = false;
    for (struct token token; read_token(pattern, &lexer, &token); follows_word = token.is_word) {
        if (token.is_number && token.label == KEYWORD_DISK)
            summary.disk = parse_disk(token.text);
        else if (is_peg(&token) && !is_article(pattern, &token, follows_word, lexer))
            add_peg(&summary, &token);
        else if (token.is_number && token.label != KEYWORD_STEP)
            summary.number = token.text;
        if (token.is_number)
            summary.number_count++;
        if (*token.text.text == pattern->open_bracket)
            summary.has_open_bracket = true;
    }
    summary.is_title = lexer_is_title(&lexer);
    summary.has_invalid_disk = lexer.has_invalid_disk;
    return summary;
}

/* The first peg is the source, unless only the second is labeled "from". */
static struct parsed_move get_alternate_move(const struct token_summary *summary) {
    const struct token *first = &summary->first_peg;
    const struct token *second = &summary->second_peg;
    if (second->label == KEYWORD_FROM && first->label != KEYWORD_FROM)
        return (struct parsed_move){summary->disk, second->peg, first->peg};
    return (struct parsed_move){summary->disk, first->peg, second->peg};
}

static size_t count_distinct_pegs(const struct token_summary *summary) {
    return (size_t)__builtin_popcountg(summary->peg_mask);
}

static bool has_from_and_to(const struct token_summary *summary) {
    return summary->first_peg.label == KEYWORD_FROM && summary->second_peg.label == KEYWORD_TO;
}

static enum text_class classify_summary(const struct token_summary *summary,
                                        const struct name_set *names, bool shares_line) {
    const bool has_disk = summary->disk != NO_DISK;
    /* Numbers without a direction may be anything. */
    const bool has_pegs = summary->has_direction || !names->is_numeric;
    const size_t distinct_count = count_distinct_pegs(summary);
    /* "A -> C (2 left)" may be two moves, or one that was split at the wrong offset. */
    if (shares_line &&
        (summary->peg_count > 0 || summary->number_count > 0 || summary->has_open_bracket))
        return TEXT_LIKELY_MOVE;
    if (distinct_count == 0 || summary->is_title)
        return TEXT_IGNORABLE;
    /* A legend, a board or "hanoi(2, A, C, B)", but not "Take disk 2 from C to B using A". */
    if (distinct_count > 2)
        return has_disk && has_from_and_to(summary) ? TEXT_LIKELY_MOVE : TEXT_IGNORABLE;
    if (distinct_count == 2 && summary->has_invalid_disk)
        return TEXT_MALFORMED_MOVE;
    /* "Move top disk from A to C" */
    if (distinct_count == 2 && has_pegs)
        return summary->peg_count == 2 ? TEXT_ALTERNATE_MOVE : TEXT_LIKELY_MOVE;
    /* "Disk 1 goes back to A" */
    if (has_disk)
        return TEXT_LIKELY_MOVE;
    /* "Move top disk from B to B", but not "Peg 1: 1". */
    if (distinct_count == 1 && summary->peg_count == 2 && has_pegs)
        return has_from_and_to(summary) ? TEXT_MALFORMED_MOVE : TEXT_INVALID_PEGS;
    /* "All are moved to C", but not "Peg C: 3 2 1". */
    return distinct_count == 2 || summary->has_direction ? TEXT_POSSIBLE_MOVE : TEXT_IGNORABLE;
}

static struct classification classify_tokens(const struct pattern *pattern, struct span text,
                                             bool shares_line, const struct match *literal_match) {
    const struct name_set *names = pattern->names;
    const struct token_summary summary = summarize_tokens(pattern, text);
    struct classification result = {
        .class = classify_summary(&summary, names, shares_line),
        .move = get_alternate_move(&summary),
        .number = summary.disk == NO_DISK ? summary.number : (struct span){},
        .has_step = summary.number_count > (names->is_numeric ? 3 : 1),
        .has_numeric_pegs =
            names->is_numeric && count_distinct_pegs(&summary) >= 2 && !summary.is_title,
    };
    if (!literal_match || result.class == TEXT_LIKELY_MOVE)
        return result;
    if (result.class != TEXT_IGNORABLE && literal_match->from != NO_PEG &&
        literal_match->to != NO_PEG)
        result.class = TEXT_MALFORMED_MOVE; /* the disk is invalid, or it would have matched */
    else if (summary.peg_count == 0 && summary.disk != NO_DISK)
        result.class = TEXT_LIKELY_MOVE; /* "Move disk 1 from X to Y" cannot be a header */
    else if (result.class == TEXT_IGNORABLE && summary.peg_count == 0 &&
             literal_match->text.size == text.size)
        result.class = classify_invalid_pegs(pattern, literal_match);
    return result;
}

struct classification classify_text(const struct pattern *pattern, struct span unmatched,
                                    bool shares_line) {
    const struct span text = trim_terminators(unmatched);
    if (text.size == 0)
        return (struct classification){.class = TEXT_IGNORABLE};
    struct match match;
    struct span unknown_name;
    const bool has_literals = match_literals(pattern, text, &match);
    if (has_literals && find_unknown_peg(&match, pattern->names, &unknown_name))
        return (struct classification){.class = TEXT_UNKNOWN_PEG, .unknown_name = unknown_name};
    if (pattern->is_strict && !classify_is_list_syntax(text, pattern->names))
        return (struct classification){.class = TEXT_FORMAT_MISMATCH};
    return classify_tokens(pattern, text, shares_line, has_literals ? &match : nullptr);
}
