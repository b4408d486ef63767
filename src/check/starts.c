#include "check/starts.h"
#include "check/delimiters.h"
#include "check/lexer.h"
#include "check/verdict.h"

/* Most replays end within a few moves, but in a contrived text every start is legal to the end. To
 * keep the time linear, all replays together may examine only this multiple of the text. */
constexpr uint64_t MAX_SCAN_COUNT = 100;

/* Consume `*text` through its next separator, which is a word or a divider such as "---".
 * Return the separator, or an empty span. */
static struct span take_separator(struct span *text) {
    while (text->size > 0) {
        const struct lexeme lexeme = lexer_scan_lexeme(*text);
        const struct span separator = span_truncate(*text, lexeme.size);
        const bool is_divider = span_starts_with(*text, FENCE) || span_starts_with(*text, "===") ||
                                span_starts_with(*text, "---");
        *text = span_skip(*text, lexeme.size);
        if (lexeme.kind == LEXEME_WORD || is_divider)
            return separator;
    }
    return *text;
}

/* Consume `*text` through its next match. Return the text before that, or all if there is none. */
static struct span take_gap(const struct pattern *pattern, struct span *text) {
    const char *start = text->text;
    struct match match;
    return span_between(start,
                        match_find_next(pattern, text, &match) ? match.text.text : text->text);
}

static bool ends_with_letter(struct span text) {
    text = span_trim(text);
    return text.size > 0 && is_letter(span_end(text)[-1]);
}

struct line_summary {
    bool has_match;
    bool has_separator;         /* outside the matches */
    bool starts_with_separator; /* before the first match */
    enum text_class class;      /* of a line without a match */
    /* The end of the last match. Null if that only ends a sentence: "Move them from A to C". */
    const char *move_end;
};

static struct line_summary summarize_line(const struct pattern *pattern, struct span line) {
    struct line_summary summary = {};
    for (struct span rest = line; rest.size > 0;) {
        struct span gap = take_gap(pattern, &rest);
        const bool is_first_gap = gap.text == line.text;
        if (span_end(gap) < rest.text) {
            summary.has_match = true;
            summary.move_end = ends_with_letter(gap) ? nullptr : rest.text;
        }
        if (take_separator(&gap).size > 0)
            summary.has_separator = true;
        if (is_first_gap)
            summary.starts_with_separator = summary.has_separator;
    }
    if (!summary.has_match)
        summary.class = classify_text(pattern, span_trim(line), false).class;
    return summary;
}

/* Return true if the first move in `text` is separated from the move that precedes `text`. A
 * "State: ..." after every move does not separate, or a duplicated first move would pass. */
static bool is_separated(const struct pattern *pattern, struct span text) {
    struct span before = take_gap(pattern, &text);
    struct span after = take_gap(pattern, &text);
    for (struct span word = take_separator(&before); word.size > 0; word = take_separator(&before))
        if (!span_equal(word, take_separator(&after)))
            return true;
    return false;
}

/* ---- Comparing two starts ---- */

/* Return the line at which the replay in `state` failed or stopped, or else UINT64_MAX. */
static uint64_t get_end_line(const struct replay_state *state) {
    if (state->fault != HANOI_LEGAL)
        return state->fault_excerpt.line;
    return state->stop_reason != REASON_NONE ? state->stop_excerpt.line : UINT64_MAX;
}

/* Return true if `state` has no fault before its first ambiguous text. */
static bool may_be_correct(const struct replay_state *state) {
    const struct excerpt *ambiguous = verdict_find_cause(state).excerpt;
    return ambiguous && ambiguous->line <= get_end_line(state);
}

bool starts_is_new_list(const struct replay_state *later, const struct replay_state *earlier) {
    if (later->move_count == 0)
        return false;
    /* A shorter list after a solution may be a walk-through, or the final answer. */
    if (earlier->stop_reason == REASON_SECOND_LIST) {
        const size_t solution_length = (size_t)earlier->move_count;
        return match_count_occurrences(later->pattern, later->text, solution_length) ==
               solution_length;
    }
    if (may_be_correct(earlier))
        return false;
    if (get_end_line(later) != get_end_line(earlier))
        return get_end_line(later) > get_end_line(earlier);
    return verdict_get_outcome(earlier) != OUTCOME_UNFINISHED;
}

/* ---- The search ---- */

struct search {
    struct replay_state *best;
    bool uses_cache;
    uint64_t budget; /* the bytes that replays may still examine */
    bool follows_match, follows_separator;
    const char *previous_move_end;
    struct span ambiguous_line; /* the previous line with text, if it may be a move */
    uint64_t ambiguous_line_number;
};

/* Replay from the start of `text`, at `line`. Return false if that ends the search. */
static bool try_start(struct search *search, struct span text, uint64_t line) {
    struct replay_state *best = search->best;
    const struct pattern *pattern = best->pattern;
    struct replay_state state;
    const size_t examined_size = replay_text(&state, pattern, text, line, search->uses_cache);
    if (examined_size > search->budget) {
        state_reject(best, REASON_TOO_MANY_STARTS);
        return false;
    }
    search->budget -= examined_size;
    const char *gap = search->previous_move_end;
    const bool is_separate = !gap || is_separated(pattern, span_between(gap, span_end(text)));
    if (verdict_get_outcome(&state) == OUTCOME_SOLVED) {
        *best = state;
        if (!is_separate)
            state_reject(best, REASON_AMBIGUOUS_START);
        return false;
    }
    if (search->ambiguous_line.size > 0)
        state_add_ambiguous(&state, search->ambiguous_line, search->ambiguous_line_number);
    /* Before any match, `best` can only have moves in an alternate format, or an unknown peg. */
    const bool is_first_list = !search->follows_match &&
                               verdict_get_outcome(best) != OUTCOME_ILLEGAL &&
                               (state.move_count > 0 || best->move_count == 0);
    if (is_first_list || (is_separate && starts_is_new_list(&state, best)))
        *best = state;
    return true;
}

static bool is_candidate_start(const struct search *search, const struct line_summary *summary) {
    if (summary->has_match)
        return search->follows_separator || summary->starts_with_separator;
    const bool is_move =
        summary->class == TEXT_ALTERNATE_MOVE || summary->class == TEXT_UNKNOWN_PEG;
    return is_move && search->follows_separator && search->ambiguous_line.size == 0;
}

static void advance_search(struct search *search, const struct line_summary *summary,
                           struct span line, uint64_t line_number) {
    if (summary->has_match) {
        search->follows_match = true;
        search->previous_move_end = summary->move_end;
    }
    if (summary->has_match || summary->has_separator) {
        const bool is_ambiguous =
            summary->class != TEXT_IGNORABLE && summary->class != TEXT_INVALID_PEGS;
        search->follows_separator = summary->has_separator;
        search->ambiguous_line = span_truncate(line, is_ambiguous ? line.size : 0);
        search->ambiguous_line_number = line_number;
    }
}

void starts_replay_last_list(struct replay_state *best, const struct pattern *pattern,
                             struct span text, uint64_t line, bool uses_cache) {
    struct search search = {.best = best,
                            .uses_cache = uses_cache,
                            .budget = MAX_SCAN_COUNT * (text.size + SAMPLE_SIZE)};
    (void)replay_text(best, pattern, text, line, uses_cache);
    if (verdict_get_outcome(best) == OUTCOME_SOLVED)
        return;
    for (; text.size > 0; line++) {
        const struct span first_line = span_through(text, '\n');
        const struct line_summary summary = summarize_line(pattern, first_line);
        if (is_candidate_start(&search, &summary) && !try_start(&search, text, line))
            return;
        advance_search(&search, &summary, first_line, line);
        text = span_skip(text, first_line.size);
    }
}

void starts_check_prompt(struct replay_state *state) {
    const enum outcome outcome = verdict_get_outcome(state);
    const uint64_t prompt_line = state->prompt_excerpt.line;
    if (prompt_line == 0 || outcome == OUTCOME_SOLVED || outcome == OUTCOME_UNREADABLE)
        return;
    struct span rest = state->text;
    for (uint64_t line = state->first_line; line <= prompt_line; line++)
        (void)span_take_item(&rest, '\n');
    struct replay_state without_line;
    (void)replay_text(&without_line, state->pattern, rest, prompt_line + 1, false);
    if (without_line.move_count > state->move_count) {
        state->stop_reason = REASON_OUTLIER;
        state->stop_excerpt = state->prompt_excerpt;
    }
}
