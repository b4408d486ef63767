#include "check/verdict.h"

/* The pattern "{from} {to}" matches any two words, such as the heading "Tower A". */
static bool may_be_heading(const struct replay_state *state) {
    const struct span name = span_from_string(state->unknown_name.text);
    return match_has_only_separators(state->pattern) && !state->pattern->is_strict &&
           name.size > 1 && !is_digit(span_end(name)[-1]);
}

/* If --pegs lists the names, a move to any other peg is a fault of the list. But before any legal
 * move, only a direction shows that the field is a peg: it is not in "(move d1 d2 peg3)". */
static bool has_unknown_peg_fault(const struct replay_state *state) {
    const struct pattern *pattern = state->pattern;
    const bool is_peg_field = state->move_count > 0 || pattern->has_direction ||
                              pattern->is_strict || pattern->names->is_numeric;
    return state->stop_reason == REASON_UNKNOWN_PEG && pattern->names->pegs.is_explicit &&
           is_peg_field && state->ambiguous_count == 0 && !may_be_heading(state);
}

/* A title or footer such as "From A to C" must not replace a missing move. An alternate format
 * counts as the list's own only if it occurs between two matches. */
static bool has_alternate_only_at_ends(const struct replay_state *state) {
    return state->has_alternate_move && (state->matches_before_alternate == 0 ||
                                         state->matches_before_alternate == state->match_count);
}

/* An outlier between two moves of a solution is a move. Anywhere else, the verdict would depend on
 * a guess, unless the line states its disk in a sentence. If all lines are outliers, none is. */
static bool depends_on_outlier(const struct replay_state *state, bool is_solved) {
    const struct pattern *pattern = state->pattern;
    const uint64_t prompt_count = state->prompt_excerpt.line > 0 ? 1 : 0;
    if (state->outlier_count == 0 || state->outlier_count + prompt_count == state->move_line_count)
        return false;
    if (pattern->has_words && pattern->format.field_counts[FIELD_DISK] > 0)
        return !is_solved && hanoi_is_solved(&state->replay.rest);
    return !is_solved || state->first_inner_outlier == 0 ||
           state->first_inner_outlier == state->match_count;
}

/* With one disk, the title "Take the tower from 1 to 3" solves the puzzle, whatever the real move
 * "1 2" after it does. */
static bool may_have_matched_title(const struct replay_state *state) {
    return state->match_count == 1 && !state->has_disk_numbers && state->numeric_excerpt.line > 0;
}

/* Moves of the smallest disk are always legal, so they confirm nothing. They may come from a base
 * case, while the lines between them hold the other moves in an unrecognized format. */
static bool moves_only_smallest_disk(const struct replay_state *state) {
    const struct hanoi_puzzle *puzzle = &state->pattern->names->puzzle;
    const struct hanoi_board *board = &state->replay.rest.start;
    return state->has_text_after_first_match && state->match_count > 1 &&
           state->fault == HANOI_LEGAL && puzzle->disks > 1 &&
           memcmp(board->peg + 1, puzzle->start.peg + 1, puzzle->disks - 1) == 0;
}

/* Two move-like lines in prose are not a list. An unconfirmed pattern needs more than half as
 * many matches as there are other lines: two moves may have two other lines, but not three. */
static bool has_sufficient_evidence(const struct replay_state *state) {
    if (state->move_count >= CONFIRMATION_MOVE_COUNT || state->pattern->is_strict)
        return true;
    return state->pattern->confidence == CONFIDENCE_HIGH &&
           2 * state->match_count > state->text_line_count + 1;
}

static enum outcome get_replay_outcome(const struct replay_state *state) {
    if (state->fault != HANOI_LEGAL || state->stop_reason == REASON_UNKNOWN_PEG)
        return OUTCOME_ILLEGAL;
    const bool is_solved = hanoi_is_solved(&state->replay.rest) && !state->is_truncated;
    return is_solved ? OUTCOME_SOLVED : OUTCOME_UNFINISHED;
}

struct unreadable_cause verdict_find_cause(const struct replay_state *state) {
    const bool is_solved = get_replay_outcome(state) == OUTCOME_SOLVED;
    if (state->stop_reason != REASON_NONE && !has_unknown_peg_fault(state))
        return (struct unreadable_cause){state->stop_reason, &state->stop_excerpt};
    if (state->pattern->confidence == CONFIDENCE_SUGGEST_ONLY)
        return (struct unreadable_cause){.reason = state->pattern->anomaly};
    if (has_alternate_only_at_ends(state))
        return (struct unreadable_cause){REASON_TITLE_OR_MOVE, &state->ambiguous_excerpt};
    if (depends_on_outlier(state, is_solved))
        return (struct unreadable_cause){REASON_OUTLIER, &state->outlier_excerpt};
    if (is_solved && may_have_matched_title(state))
        return (struct unreadable_cause){REASON_AMBIGUOUS_LINE, &state->numeric_excerpt};
    if (is_solved || has_unknown_peg_fault(state))
        return (struct unreadable_cause){.reason = REASON_NONE};
    if (state->ambiguous_count > 0)
        return (struct unreadable_cause){REASON_AMBIGUOUS_LINE, &state->ambiguous_excerpt};
    if (moves_only_smallest_disk(state) && !state->pattern->is_strict)
        return (struct unreadable_cause){.reason = REASON_ONLY_SMALLEST_DISK};
    if (!has_sufficient_evidence(state))
        return (struct unreadable_cause){.reason = REASON_TOO_FEW_MOVES};
    return (struct unreadable_cause){.reason = REASON_NONE};
}

enum outcome verdict_get_outcome(const struct replay_state *state) {
    const bool is_readable = verdict_find_cause(state).reason == REASON_NONE;
    return is_readable ? get_replay_outcome(state) : OUTCOME_UNREADABLE;
}
