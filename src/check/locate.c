#include "check/locate.h"
#include "check/delimiters.h"
#include "check/lexer.h"
#include "check/starts.h"
#include "check/verdict.h"
#include "util/alloc.h"

constexpr size_t MIN_LIST_LENGTH = 3; /* fewer moves are a quotation, or the end of a list */
/* Undelimited lists in different formats after the last block. Each costs a pass over the rest. */
constexpr size_t MAX_LATER_LIST_COUNT = 16;

struct locator {
    const struct text *text;
    const struct pattern_options *options;
    bool uses_cache;
    struct located_list *last; /* so far, or null */
    struct span rest;          /* the text after the lists that were examined */
};

static bool is_solved(const struct located_list *list) {
    return verdict_get_outcome(&list->state) == OUTCOME_SOLVED;
}

/* Replay the moves before `list` too, and keep that result if `list` continues them. */
static void join_earlier_moves(const struct locator *locator, struct located_list *list) {
    if (is_solved(list))
        return;
    const struct span own_text = list->state.text;
    const char *start =
        delimiters_skip_tags(span_between(locator->text->bytes, own_text.text)).text;
    if (start == own_text.text)
        return;
    struct replay_state joined;
    starts_replay_last_list(&joined, &list->pattern, span_between(start, span_end(own_text)),
                            text_get_line(locator->text, start), locator->uses_cache);
    const bool is_fragment = list->state.move_count < MIN_LIST_LENGTH;
    if (verdict_get_outcome(&joined) == OUTCOME_SOLVED ||
        (is_fragment && joined.stop_reason != REASON_SECOND_LIST &&
         !starts_is_new_list(&list->state, &joined)))
        list->state = joined;
}

/* ---- Delimited lists ---- */

/* Source code has a few move-like lines, but they are unreadable as a list. */
static bool has_list(struct span block, struct pattern *pattern,
                     const struct pattern_options *options) {
    if (!infer_pattern(pattern, block, options))
        return false;
    if (match_count_occurrences(pattern, block, CONFIRMATION_MOVE_COUNT) == CONFIRMATION_MOVE_COUNT)
        return true;
    struct replay_state state;
    (void)replay_text(&state, pattern, block, 1, false);
    return verdict_get_outcome(&state) != OUTCOME_UNREADABLE;
}

const char *locate_delimited_list(const struct text *text, const char *min_start,
                                  const struct pattern_options *options) {
    struct delimited_blocks *blocks = check_allocation(malloc(sizeof *blocks));
    delimiters_find_blocks(blocks, text_get_span(text));
    const char *start = nullptr;
    for (size_t i = blocks->count; i > 0 && !start && blocks->items[i - 1].span.text >= min_start;
         i--) {
        struct pattern pattern;
        if (has_list(blocks->items[i - 1].span, &pattern, options))
            start = blocks->items[i - 1].span.text;
    }
    free(blocks);
    return start;
}

static void erase_block(const struct text *text, struct span block) {
    char *bytes = text->bytes + (block.text - text->bytes); /* without the const */
    for (size_t i = 0; i < block.size; i++)
        if (bytes[i] != '\n')
            bytes[i] = ' ';
}

/* The end of a long text has the last list's literals, but no header and no replayable moves. If
 * the start has the same literals, it determines the order of the fields, and the peg names. */
static bool infer_last_pattern(struct pattern *pattern, struct span text,
                               const struct pattern_options *options) {
    if (text.size <= SAMPLE_SIZE)
        return infer_pattern(pattern, text, options);
    struct span sample = span_skip(text, text.size - SAMPLE_SIZE);
    /* Drop the partial line, or the partial word of a very long line. */
    const bool is_long_line = span_until(sample, '\n').size > SAMPLE_SIZE / 2;
    sample = span_skip(sample, is_long_line ? lexer_scan_lexeme(sample).size
                                            : span_through(sample, '\n').size);
    if (!infer_pattern(pattern, sample, options))
        return false;
    struct pattern first;
    if (infer_pattern(&first, text, options) &&
        strcmp(first.format.literals, pattern->format.literals) == 0 &&
        (first.names == pattern->names || match_count_occurrences(&first, sample, SIZE_MAX) >
                                              match_count_occurrences(pattern, sample, SIZE_MAX)))
        *pattern = first;
    return true;
}

/* Return the last list in `part`, ignoring the text before `part`. Return null without moves. */
static struct located_list *replay_prose(const struct locator *locator, struct span part) {
    struct located_list *list = xcalloc(1, sizeof *list);
    if (!infer_last_pattern(&list->pattern, part, locator->options)) {
        free(list);
        return nullptr;
    }
    starts_replay_last_list(&list->state, &list->pattern, part,
                            text_get_line(locator->text, part.text), locator->uses_cache);
    return list;
}

/* Return the list that is all of `block`, or null. */
static struct located_list *replay_block(const struct locator *locator, struct span block) {
    struct located_list *list = xcalloc(1, sizeof *list);
    if (!has_list(block, &list->pattern, locator->options)) {
        free(list);
        return nullptr;
    }
    (void)replay_text(&list->state, &list->pattern, block, text_get_line(locator->text, block.text),
                      locator->uses_cache);
    join_earlier_moves(locator, list);
    return list;
}

/* The search ends at <answer> tags even if they hold no moves, so that no earlier draft passes.
 * Return the reason to report if no list is found. */
static enum unreadable_reason find_last_block(struct locator *locator) {
    struct delimited_blocks *blocks = check_allocation(malloc(sizeof *blocks));
    delimiters_find_blocks(blocks, locator->rest);
    bool is_found = false;
    while (!is_found && blocks->count > 0) {
        const struct delimited_block block = blocks->items[--blocks->count];
        const bool is_answer = block.kind == BLOCK_ANSWER;
        locator->last =
            is_answer ? replay_prose(locator, block.span) : replay_block(locator, block.span);
        is_found = is_answer || locator->last;
        if (is_found)
            locator->rest = span_between(span_end(block.span), span_end(locator->rest));
        else if (block.kind == BLOCK_SOURCE_CODE)
            erase_block(locator->text, block.span);
    }
    const bool has_unexamined_blocks = !is_found && blocks->is_truncated;
    free(blocks);
    if (has_unexamined_blocks)
        return REASON_TOO_MANY_BLOCKS;
    return is_found && !locator->last ? REASON_NO_MOVES_IN_ANSWER : REASON_NONE;
}

/* ---- Later lists ---- */

static size_t count_matches(const struct located_list *list, size_t max_count) {
    return match_count_occurrences(&list->pattern, list->state.text, max_count);
}

enum relation { RELATION_COMMENTARY, RELATION_REPLACEMENT, RELATION_CONFLICT };

/* Return the number of leading moves that `a` and `b` have in common. */
static size_t count_common_moves(const struct located_list *a, const struct located_list *b) {
    struct span a_text = a->state.text;
    struct span b_text = b->state.text;
    struct match a_match;
    struct match b_match;
    size_t count = 0;
    while (match_find_next(&a->pattern, &a_text, &a_match) &&
           match_find_next(&b->pattern, &b_text, &b_match)) {
        const struct parsed_move a_move = classify_parse_move(&a_match);
        const struct parsed_move b_move = classify_parse_move(&b_match);
        const bool has_disks = a_move.disk != NO_DISK && b_move.disk != NO_DISK;
        if (a_move.from != b_move.from || a_move.to != b_move.to ||
            (has_disks && a_move.disk != b_move.disk))
            break;
        count++;
    }
    return count;
}

/* Decide what `later`, which follows `earlier` in the text, is to it. */
static enum relation relate_lists(const struct located_list *later,
                                  const struct located_list *earlier) {
    const size_t length = count_matches(later, SIZE_MAX);
    const bool is_shorter = count_matches(earlier, length + 1) > length;
    const bool is_quotation = length < MIN_LIST_LENGTH && later->state.move_count < MIN_LIST_LENGTH;
    if (is_quotation && (is_shorter || !is_solved(earlier)))
        return RELATION_COMMENTARY;

    /* After a failed list, a list is a retry, unless it repeats it in another format. */
    const bool may_be_retry = !is_solved(earlier) && later->state.move_count > 0;
    const size_t common_count = count_common_moves(later, earlier);
    const bool has_same_format = strcmp(later->pattern.template, earlier->pattern.template) == 0;
    if (may_be_retry && (has_same_format || common_count == 0))
        return RELATION_REPLACEMENT;
    if (common_count == length)
        return RELATION_COMMENTARY;
    if (is_shorter && verdict_get_outcome(&later->state) == OUTCOME_ILLEGAL)
        return RELATION_CONFLICT;
    return is_shorter && !may_be_retry ? RELATION_COMMENTARY : RELATION_REPLACEMENT;
}

/* Return the suffix of `text` after the last line that has a match of `pattern`. */
static struct span skip_matches(const struct pattern *pattern, struct span text) {
    struct span before = text;
    for (;;) {
        const struct span line = span_get_last_line(before);
        if (match_count_occurrences(pattern, line, 1) > 0)
            return span_between(span_end(line), span_end(text));
        if (line.size == before.size) /* every match spans lines */
            return span_skip(text, text.size);
        before.size -= line.size + 1;
    }
}

/* Examine the next list in locator->rest. Return false if there is none. */
static bool examine_later_list(struct locator *locator) {
    struct located_list *later = replay_prose(locator, locator->rest);
    if (!later)
        return false;
    locator->rest = skip_matches(&later->pattern, locator->rest);
    enum relation relation =
        locator->last ? relate_lists(later, locator->last) : RELATION_REPLACEMENT;
    if (locator->last && !is_solved(locator->last))
        join_earlier_moves(locator, later);
    if (is_solved(later))
        relation = RELATION_REPLACEMENT;
    if (relation == RELATION_COMMENTARY) {
        free(later);
        return true;
    }
    if (relation == RELATION_CONFLICT)
        state_reject(&later->state, REASON_CONFLICTING_LIST);
    free(locator->last);
    locator->last = later;
    return true;
}

struct located_list *locate_last_list(const struct text *text,
                                      const struct pattern_options *options, bool uses_cache,
                                      enum unreadable_reason *reason) {
    struct locator locator = {
        .text = text, .options = options, .uses_cache = uses_cache, .rest = text_get_span(text)};
    *reason = find_last_block(&locator);
    if (*reason == REASON_TOO_MANY_BLOCKS)
        return nullptr;
    size_t later_count = 0;
    while (later_count < MAX_LATER_LIST_COUNT && examine_later_list(&locator))
        later_count++;
    if (!locator.last)
        return nullptr;
    struct replay_state *state = &locator.last->state;
    starts_check_prompt(state);
    if (later_count == MAX_LATER_LIST_COUNT)
        state_reject(state, REASON_TOO_MANY_STARTS);
    else if (state->stop_reason == REASON_SECOND_LIST)
        state->stop_reason = REASON_CONFLICTING_LIST;
    return locator.last;
}
