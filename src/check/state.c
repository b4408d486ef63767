#include "check/state.h"
#include "check/lexer.h"

/* Each run of whitespace becomes one space. */
static struct excerpt make_excerpt(struct span text, uint64_t line) {
    struct excerpt excerpt = {.line = line};
    text = span_trim(text);
    for (size_t size = 0; size + 1 < sizeof excerpt.text && text.size > 0; size++) {
        const bool is_whitespace = is_space(*text.text);
        excerpt.text[size] = (char)(is_whitespace ? ' ' : *text.text);
        text = is_whitespace ? span_trim_start(text) : span_skip(text, 1);
    }
    return excerpt;
}

void state_init(struct replay_state *state, const struct pattern *pattern, uint64_t line) {
    *state = (struct replay_state){.pattern = pattern,
                                   .first_line = line,
                                   .line = line,
                                   .ignored_line_count = line - 1,
                                   .peg_names = pattern->names->pegs};
    (void)hanoi_replay_start(&state->replay, &pattern->names->puzzle);
}

void state_stop(struct replay_state *state, enum unreadable_reason reason, struct span text) {
    state->stop_reason = reason;
    state->stop_excerpt = make_excerpt(text, state->line);
}

void state_reject(struct replay_state *state, enum unreadable_reason reason) {
    state->stop_reason = reason;
    state->stop_excerpt = (struct excerpt){};
}

/* ---- Moves ---- */

/* Convert `move` from the disk numbering of the list to that of the library. */
static struct hanoi_move convert_move(const struct replay_state *state, struct parsed_move move) {
    struct hanoi_move converted = {move.disk, move.from, move.to};
    if (move.disk == NO_DISK)
        converted.disk = 0; /* the top disk */
    else if (state->disk_zero_line > 0)
        converted.disk++;
    else if (move.disk == 0)
        converted.disk = HANOI_MAX_DISKS + 1; /* no such disk */
    return converted;
}

static void add_legal_move(struct replay_state *state, hanoi_peg from, hanoi_peg to) {
    const struct hanoi_visitor *visitor = state->visitor;
    const uint32_t disk = state->replay.top[to];
    state->move_count++;
    if (disk < state->min_moved_disk)
        state->min_moved_disk = disk;
    if (disk > state->max_moved_disk)
        state->max_moved_disk = disk;
    if (visitor)
        (void)visitor->move(visitor->context, (struct hanoi_move){disk, from, to});
}

static void apply_move(struct replay_state *state, struct parsed_move move, struct span text) {
    if (state->has_text_after_solution) {
        state_stop(state, REASON_SECOND_LIST, text);
        return;
    }
    if (state->fault != HANOI_LEGAL)
        return;
    if (state->invalid_pegs.line > 0) {
        state->stop_reason = REASON_MALFORMED_MOVE;
        state->stop_excerpt = state->invalid_pegs;
        return;
    }
    if (move.disk != NO_DISK)
        state->has_disk_numbers = true;
    if (state->move_count == 0 && move.disk == 0)
        state->disk_zero_line = state->line;
    state->fault = hanoi_replay_move(&state->replay, convert_move(state, move));
    if (state->fault == HANOI_LEGAL) {
        add_legal_move(state, move.from, move.to);
    } else {
        state->fault_move = move;
        state->fault_excerpt = make_excerpt(text, state->line);
    }
}

static void count_item(struct replay_state *state) {
    if (state->fault != HANOI_LEGAL)
        state->items_after_fault++;
}

/* ---- Unmatched text ---- */

void state_add_ambiguous(struct replay_state *state, struct span text, uint64_t line) {
    if (state->ambiguous_count++ == 0)
        state->ambiguous_excerpt = make_excerpt(text, line);
}

/* Check the unlabeled number in the alternate move that was just applied. */
static bool has_consistent_number(struct replay_state *state, const struct classification *result) {
    const uint64_t number = parse_wrapping_uint64(result->number);
    const uint32_t disk =
        renumber_disk(state->replay.top[result->move.to], state_get_smallest_disk(state));
    if (number != disk)
        state->has_number_other_than_disk = true;
    if (number != state->move_count || result->has_step)
        state->has_number_other_than_step = true;
    return !state->has_number_other_than_disk || !state->has_number_other_than_step;
}

static void add_alternate_move(struct replay_state *state, const struct classification *result,
                               struct span text) {
    const uint64_t old_move_count = state->move_count;
    state_add_ambiguous(state, text, state->line);
    apply_move(state, result->move, text);
    state->has_alternate_move = true;
    if (state->matches_before_alternate == 0)
        state->matches_before_alternate = state->match_count;
    const bool is_applied = state->move_count > old_move_count;
    if (is_applied && result->number.size > 0 && !has_consistent_number(state, result))
        state_stop(state, REASON_AMBIGUOUS_LINE, text);
}

static void apply_class(struct replay_state *state, const struct classification *result,
                        struct span text) {
    switch (result->class) {
    case TEXT_IGNORABLE:
        break;
    case TEXT_ALTERNATE_MOVE:
        add_alternate_move(state, result, text);
        break;
    case TEXT_POSSIBLE_MOVE:
        state_add_ambiguous(state, text, state->line);
        break;
    case TEXT_LIKELY_MOVE:
        state_stop(state, REASON_AMBIGUOUS_LINE, text);
        break;
    case TEXT_UNKNOWN_PEG:
        state_stop(state, REASON_UNKNOWN_PEG, text);
        state->unknown_name = make_excerpt(result->unknown_name, state->line);
        break;
    case TEXT_MALFORMED_MOVE:
        state_stop(state, REASON_MALFORMED_MOVE, text);
        break;
    case TEXT_INVALID_PEGS:
        if (state->match_count > 0 && state->invalid_pegs.line == 0)
            state->invalid_pegs = make_excerpt(text, state->line);
        break;
    case TEXT_FORMAT_MISMATCH:
        state_stop(state, REASON_FORMAT_MISMATCH, text);
        break;
    }
}

static bool add_nonblank_text(struct replay_state *state, struct span unmatched, bool shares_line) {
    count_item(state);
    const struct classification result = classify_text(state->pattern, unmatched, shares_line);
    apply_class(state, &result, unmatched);
    if (result.has_numeric_pegs && state->numeric_excerpt.line == 0)
        state->numeric_excerpt = make_excerpt(unmatched, state->line);
    const bool has_text = lexer_has_word_or_number(unmatched);
    if (has_text && state->match_count == 1)
        state->has_text_after_first_match = true;
    if (has_text && !shares_line)
        state->text_line_count++;
    if (!shares_line && state->move_count > 0 && state->fault == HANOI_LEGAL &&
        hanoi_is_solved(&state->replay.rest))
        state->has_text_after_solution = true;
    return has_text;
}

/* Return true if `unmatched` has a word or a number. See classify_text() for `shares_line`. */
static inline bool add_unmatched(struct replay_state *state, struct span unmatched,
                                 bool shares_line) {
    return span_trim_start(unmatched).size > 0 && add_nonblank_text(state, unmatched, shares_line);
}

/* ---- Matches ---- */

/* Count the latest match as an outlier because of `text`. */
static void add_outlier(struct replay_state *state, struct span text) {
    if (state->outlier_count++ == 0)
        state->outlier_excerpt = make_excerpt(text, state->line);
    if (state->first_inner_outlier == 0 && state->match_count > 1)
        state->first_inner_outlier = state->match_count;
}

/* The peg labels under a board view, "1       2       3", match a pattern of bare numbers. */
static bool has_wide_spacing(const struct pattern *pattern, struct span text) {
    return pattern->names->is_numeric && !pattern->has_words &&
           memmem(text.text, text.size, "    ", 4);
}

/* Examine the line of the latest `match`, which is the first on it, up to the end of `match`. */
static void examine_line_start(struct replay_state *state, struct span prefix, bool has_prefix_text,
                               const struct match *match) {
    const struct span text = span_between(prefix.text, span_end(match->text));
    state->move_line_count++;
    if (has_prefix_text && state->match_count == 1 &&
        classify_is_prompt(prefix, match, state->pattern->names))
        state->prompt_excerpt = make_excerpt(text, state->line);
    else if (has_prefix_text || has_wide_spacing(state->pattern, match->text))
        add_outlier(state, text);
    else
        state->may_become_outlier = true;
}

static void save_peg_name(struct replay_state *state, hanoi_peg peg, struct span name) {
    const uint64_t bit = UINT64_C(1) << peg;
    if (!(state->named_peg_mask & bit))
        peg_names_set(&state->peg_names, peg, name);
    state->named_peg_mask |= bit;
}

/* Text before the first match may be a prompt, such as "Enter n: ". It counts as its own line. */
void state_add_match(struct replay_state *state, struct span prefix, const struct match *match) {
    state->may_become_outlier = false;
    const bool has_prefix_text = add_unmatched(state, prefix, state->match_count > 0);
    if (!state_needs_input(state))
        return;
    if (prefix.size > 0 && is_digit(*match->text.text) &&
        lexer_is_negative(prefix.text, match->text.text) &&
        (prefix.size > 1 || !state->has_match_on_line)) {
        state_stop(state, REASON_MALFORMED_MOVE, span_between(prefix.text, span_end(match->text)));
        return;
    }
    count_item(state);
    save_peg_name(state, match->from, match->fields[FIELD_FROM]);
    save_peg_name(state, match->to, match->fields[FIELD_TO]);
    apply_move(state, classify_parse_move(match), match->text);
    state->match_count++;
    if (!state->has_match_on_line)
        examine_line_start(state, prefix, has_prefix_text, match);
    state->has_match_on_line = true;
    if (state->pattern->spans_lines)
        state->line += span_count(match->text, '\n');
}

/* ---- Lines ---- */

/* A line such as "moves = [" or "]" is part of the list, so it does not count as ignored. */
static bool opens_or_closes_list(struct span line) {
    line = span_trim(line);
    return line.size > 0 && (is_open_bracket(span_end(line)[-1]) || is_close_bracket(*line.text));
}

void state_end_line(struct replay_state *state, struct span unmatched) {
    const uint64_t old_move_count = state->move_count;
    const bool has_match = state->has_match_on_line;
    if (add_unmatched(state, unmatched, has_match) && state->may_become_outlier)
        add_outlier(state, unmatched);
    const bool has_move =
        has_match || state->move_count > old_move_count || state->stop_reason == REASON_UNKNOWN_PEG;
    if (!has_move && !opens_or_closes_list(unmatched))
        state->ignored_line_count++;

    state->has_match_on_line = false;
    state->may_become_outlier = false;
}

void state_end_truncated(struct replay_state *state, struct span prefix) {
    (void)add_unmatched(state, prefix, state->has_match_on_line);
    state->is_truncated = true;
}
