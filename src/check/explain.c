#include "check/explain.h"
#include "check/input.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

/* ---- Reasons and hints ---- */

void explain_add_hint(struct verdict *verdict, const char *format, ...) {
    size_t size = strlen(verdict->hint);
    if (size > 0 && size + strlen("; ") < sizeof verdict->hint)
        size = (size_t)(stpcpy(verdict->hint + size, "; ") - verdict->hint);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(verdict->hint + size, sizeof verdict->hint - size, format, arguments);
    va_end(arguments);
}

void explain_unreadable(struct verdict *verdict, enum unreadable_reason reason, uint64_t line,
                        const char *argument) {
    const struct reason_text text = reason_get_text(reason);
    verdict->outcome = OUTCOME_UNREADABLE;
    verdict->line = line;
    (void)snprintf(verdict->reason, sizeof verdict->reason, text.message, argument);
    stpcpy(verdict->hint, text.hint ? text.hint : "");
}

[[gnu::format(printf, 2, 3)]] static void append_reason(struct verdict *verdict, const char *format,
                                                        ...) {
    const size_t size = strlen(verdict->reason);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(verdict->reason + size, sizeof verdict->reason - size, format, arguments);
    va_end(arguments);
}

/* Return the last line of `text` that looks like a program's error message, or an empty span. */
static struct span find_error_message(struct span text) {
    static const char *const markers[] = {
        "Traceback (", "Error:", "error:", "Exception", "Segmentation fault", "panic", "not found",
    };
    struct span message = {};
    while (text.size > 0) {
        const struct span line = span_take_item(&text, '\n');
        for (size_t i = 0; i < sizeof markers / sizeof *markers; i++)
            if (memmem(line.text, line.size, markers[i], strlen(markers[i])))
                message = span_trim(line);
    }
    return message;
}

/* Return true, and say so in a hint, if `text` shows that the program that wrote it crashed. */
static bool add_crash_hint(struct verdict *verdict, struct span text) {
    const struct span message = find_error_message(span_truncate(text, SAMPLE_SIZE));
    if (message.size > 0)
        explain_add_hint(verdict, "the program appears to have failed: %s",
                         quote_span(message).text);
    return message.size > 0;
}

/* The hint suggests no value, because a guessed order could pass a tower on the wrong peg. */
static void suggest_peg_names(struct verdict *verdict, const struct name_set *names) {
    if (!names->pegs.is_explicit)
        explain_add_hint(verdict,
                         "if the pegs have other names, list them from left to right with --pegs");
}

/* ---- Failures ---- */

static void append_fault(struct verdict *verdict, const struct replay_state *state) {
    const struct hanoi_replay *replay = &state->replay;
    const struct parsed_move move = state->fault_move;
    const char *from = state->peg_names.names[move.from];
    const char *to = state->peg_names.names[move.to];
    const uint32_t from_disk = renumber_disk(replay->top[move.from], verdict->smallest_disk);
    const uint32_t to_disk = renumber_disk(replay->top[move.to], verdict->smallest_disk);
    switch (state->fault) {
    case HANOI_EMPTY_PEG:
        append_reason(verdict, "peg %s is empty", from);
        break;
    case HANOI_NOT_ON_TOP:
        append_reason(verdict, "the top disk on peg %s is %u, not %u", from, from_disk, move.disk);
        break;
    case HANOI_AGAINST_RULE:
        append_reason(verdict, "the %s rule forbids a move from peg %s to peg %s",
                      rule_names[replay->rest.rule], from, to);
        break;
    case HANOI_ON_SMALLER:
        append_reason(verdict, "disk %u is larger than disk %u on peg %s", from_disk, to_disk, to);
        break;
    default:
        append_reason(verdict, "%s", hanoi_fault_text(state->fault));
    }
}

static void append_unknown_peg(struct verdict *verdict, const struct replay_state *state) {
    append_reason(verdict, "unknown peg %s, expected %s",
                  quote_string(state->unknown_name.text).text,
                  peg_names_join(&state->peg_names).text);
}

static void explain_illegal(struct verdict *verdict, const struct replay_state *state) {
    const bool has_fault = state->fault != HANOI_LEGAL;
    const struct excerpt *move = has_fault ? &state->fault_excerpt : &state->stop_excerpt;
    verdict->line = move->line;
    append_reason(verdict, "%s: ", quote_string(move->text).text);
    if (hanoi_is_solved(&state->replay.rest))
        append_reason(verdict, "the puzzle was already solved, and ");
    if (has_fault)
        append_fault(verdict, state);
    else
        append_unknown_peg(verdict, state);
    const bool is_disk_fault =
        state->fault == HANOI_NOT_ON_TOP || state->fault == HANOI_NO_SUCH_DISK;
    if (is_disk_fault && state->disk_zero_line > 0)
        append_reason(verdict, " (disks are numbered from 0, because line %" PRIu64 " has disk 0)",
                      state->disk_zero_line);
}

static void explain_wrong_goal(struct verdict *verdict, const struct replay_state *state) {
    const struct hanoi_puzzle *rest = &state->replay.rest;
    const char *peg = state->peg_names.names[rest->start.peg[0]];
    append_reason(verdict, "the tower ends on peg %s, but the goal is ", peg);
    if (hanoi_is_tower(&rest->goal, rest->disks))
        append_reason(verdict, "peg %s", state->peg_names.names[rest->goal.peg[0]]);
    else
        append_reason(verdict, "%s", position_format(&rest->goal, rest->disks, rest->pegs).text);
    explain_add_hint(verdict, "if peg %s is the intended goal, use --to %s", peg, peg);
}

static void explain_unfinished(struct verdict *verdict, const struct replay_state *state) {
    const struct hanoi_puzzle *rest = &state->replay.rest;
    const bool has_moved = memcmp(&rest->start, &verdict->puzzle->start, rest->disks) != 0;
    if (state->is_truncated)
        append_reason(verdict, "the last move is truncated; ");
    if (!state->is_truncated && has_moved && hanoi_is_tower(&rest->start, rest->disks))
        explain_wrong_goal(verdict, state);
    else
        append_reason(verdict, "final position %s",
                      position_format(&rest->start, rest->disks, rest->pegs).text);
}

/* ---- Unreadable lists ---- */

static void suggest_template(struct verdict *verdict, const struct replay_state *state) {
    char template[REASON_CAPACITY - 128];
    escape_text(template, sizeof template, span_from_string(state->pattern->template),
                ESCAPE_SHELL);
    const bool has_other_text = state->text_line_count > 0 || state->ignored_line_count > 0;
    explain_add_hint(verdict, "if that is intended, use --input-format '%s'%s", template,
                     has_other_text ? " --last" : "");
}

/* Return true if `reason` may be due to unknown peg names. Then the steps and disks may match as
 * numeric pegs by accident. */
static bool may_have_unknown_names(const struct replay_state *state,
                                   enum unreadable_reason reason) {
    const bool is_unconfirmed =
        reason == REASON_TOO_FEW_MOVES ||
        (state->stop_reason == REASON_AMBIGUOUS_LINE && state->move_count <= 1);
    return reason == REASON_UNKNOWN_PEG || (is_unconfirmed && state->pattern->names->is_numeric);
}

/* The pattern may be wrong, but if it is right, this is where the bug is. */
static void append_tentative_failure(struct verdict *verdict, const struct replay_state *state) {
    const struct hanoi_puzzle *rest = &state->replay.rest;
    if (state->fault != HANOI_LEGAL) {
        const struct excerpt *move = &state->fault_excerpt;
        append_reason(verdict, "; as read, line %" PRIu64 " is illegal: %s: ", move->line,
                      quote_string(move->text).text);
        append_fault(verdict, state);
    } else if (state->stop_reason == REASON_NONE && !hanoi_is_solved(rest)) {
        append_reason(verdict, "; as read, the list is unfinished at position %s",
                      position_format(&rest->start, rest->disks, rest->pegs).text);
    }
}

static void explain_cause(struct verdict *verdict, const struct replay_state *state) {
    const struct unreadable_cause cause = verdict_find_cause(state);
    struct quoted argument = {};
    if (cause.excerpt)
        argument = quote_string(cause.excerpt->text);
    if (cause.reason == REASON_CONSTANT_DISK)
        append_number(argument.text, verdict->puzzle->disks);
    explain_unreadable(verdict, cause.reason, cause.excerpt ? cause.excerpt->line : 0,
                       argument.text);
    if (cause.reason == REASON_UNKNOWN_PEG)
        append_unknown_peg(verdict, state);
    if (add_crash_hint(verdict, state->text))
        return;
    if (cause.reason == state->pattern->anomaly)
        suggest_template(verdict, state);
    else
        append_tentative_failure(verdict, state);
    if (may_have_unknown_names(state, cause.reason))
        suggest_peg_names(verdict, state->pattern->names);
}

/* As '{to}a{from}' is with the names a and aa. A correct list may then be misread. */
static bool is_ambiguous_template(const struct pattern *pattern, const struct format *format) {
    const struct peg_names *pegs = &pattern->names->pegs;
    for (hanoi_peg from = 0; from < pegs->count; from++) {
        for (hanoi_peg to = 0; to < pegs->count; to++) {
            char line[MAX_LINE_SIZE];
            struct span text = span_between(
                line, format_append_move(line, format, pegs, (struct hanoi_move){1, from, to}));
            struct match match;
            if (match_find_next(pattern, &text, &match) && (match.from != from || match.to != to))
                return true;
        }
    }
    return false;
}

void explain_state(struct verdict *verdict, const struct replay_state *state,
                   const struct pattern_options *options) {
    const struct pattern *pattern = state->pattern;
    *verdict = (struct verdict){.outcome = verdict_get_outcome(state),
                                .move_count = state->move_count,
                                .ignored_line_count = state->ignored_line_count,
                                .has_disk_numbers = state->has_disk_numbers,
                                .smallest_disk = state_get_smallest_disk(state),
                                .peg_names = state->peg_names,
                                .puzzle = &pattern->names->puzzle,
                                .remaining_puzzle = state->replay.rest};
    memcpy(verdict->template, pattern->template, sizeof verdict->template);
    if (verdict->outcome == OUTCOME_SOLVED)
        return;
    if (verdict->outcome == OUTCOME_UNREADABLE)
        explain_cause(verdict, state);
    else if (options->template && is_ambiguous_template(pattern, options->format))
        explain_unreadable(verdict, REASON_AMBIGUOUS_TEMPLATE, 0, nullptr);
    else if (verdict->outcome == OUTCOME_ILLEGAL)
        explain_illegal(verdict, state);
    else
        explain_unfinished(verdict, state);
}

/* ---- Texts without moves ---- */

void explain_empty_list(struct verdict *verdict, uint64_t line_count,
                        const struct pattern_options *options) {
    const struct name_set *names = &options->name_sets.sets[0];
    const bool is_solved = hanoi_is_solved(&names->puzzle);
    *verdict = (struct verdict){.outcome = is_solved ? OUTCOME_SOLVED : OUTCOME_UNFINISHED,
                                .ignored_line_count = line_count,
                                .smallest_disk = 1,
                                .peg_names = names->pegs,
                                .puzzle = &names->puzzle,
                                .remaining_puzzle = names->puzzle};
    if (!is_solved)
        append_reason(verdict, "the list is empty");
}

void explain_no_pattern(struct verdict *verdict, struct span text, const char *first_line,
                        const struct pattern_options *options) {
    const struct name_set *names = &options->name_sets.sets[0];
    *verdict = (struct verdict){.puzzle = &names->puzzle};
    explain_unreadable(verdict, options->template ? REASON_NO_MATCHES : REASON_NO_MOVES, 0,
                       first_line);
    if (add_crash_hint(verdict, text))
        return;
    if (names->pegs.is_explicit)
        explain_add_hint(verdict, "only the names in --pegs are recognized, and case matters");
    else if (options->name_sets.is_restricted)
        explain_add_hint(verdict, "the list must use the peg names of --from and --to");
    suggest_peg_names(verdict, names);
}
