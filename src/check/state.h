/* The facts that accumulate while a list is replayed. verdict.h derives the outcome from them. */
#ifndef CHECK_STATE_H
#define CHECK_STATE_H

#include "check/classify.h"

/* Matches and unmatched texts. If the pattern is wrong, this many are enough to show it. */
constexpr size_t MAX_ITEMS_AFTER_FAULT = 64;

/* A prefix of some input, saved for a message. */
struct excerpt {
    uint64_t line; /* 0 if the excerpt is unset */
    char text[2 * QUOTE_CAPACITY];
};

struct replay_state {
    const struct pattern *pattern;
    const struct hanoi_visitor *visitor; /* receives each legal move; or null */
    struct span text;                    /* the input if it is in memory, or else its sample */
    uint64_t first_line;

    /* Counts */
    uint64_t line; /* the current one */
    uint64_t match_count;
    uint64_t move_count;         /* legal moves, including alternate ones */
    uint64_t move_line_count;    /* lines on which a match starts */
    uint64_t text_line_count;    /* unmatched lines with a word or a number */
    uint64_t ignored_line_count; /* all lines without a move */

    /* Unmatched text that may be a move */
    uint64_t ambiguous_count;          /* of TEXT_ALTERNATE_MOVE and TEXT_POSSIBLE_MOVE */
    struct excerpt ambiguous_excerpt;  /* the first of those */
    uint64_t matches_before_alternate; /* at the first alternate move after a match, or 0 */
    struct excerpt numeric_excerpt;    /* the first with numeric pegs */
    struct excerpt invalid_pegs;       /* TEXT_INVALID_PEGS after a match: no move may follow */

    /* Outliers: matches on a line with other words, or with unusual spacing */
    uint64_t outlier_count;
    struct excerpt outlier_excerpt; /* the first */
    uint64_t first_inner_outlier;   /* `match_count` at the first after the first match, or 0 */
    struct excerpt prompt_excerpt;  /* the first match, if a prompt precedes it */

    /* The first fault, and an early stop */
    struct excerpt fault_excerpt, stop_excerpt, unknown_name;
    size_t items_after_fault;
    enum hanoi_fault fault;
    struct parsed_move fault_move;
    enum unreadable_reason stop_reason; /* or REASON_NONE */

    /* The board, and how the list names its disks and pegs */
    uint64_t disk_zero_line; /* the first move's line if it moves disk 0; or else 0 */
    uint64_t named_peg_mask; /* the pegs that the list has used */
    struct hanoi_replay replay;
    uint32_t min_moved_disk, max_moved_disk; /* since the cache last reset them */
    struct peg_names peg_names;              /* the first alias of each peg in the list */

    bool has_disk_numbers;
    bool has_alternate_move;
    /* An unlabeled number in an alternate move must always be its disk, or always its step. */
    bool has_number_other_than_disk, has_number_other_than_step;
    bool has_match_on_line;
    bool may_become_outlier;         /* the rest of the current line decides that */
    bool has_text_after_first_match; /* a word or a number, before the second match */
    bool has_text_after_solution;    /* so a further move starts a second list */
    bool is_truncated;               /* the input ends inside a bracketed move */
};

/* Initialize `state` for a list in `pattern` whose text starts at `line`. */
void state_init(struct replay_state *state, const struct pattern *pattern, uint64_t line);

/* Add `prefix`, the unmatched text before `match` on its line, and then `match` to `state`. */
void state_add_match(struct replay_state *state, struct span prefix, const struct match *match);
/* Add `unmatched`, the rest of the current line, to `state`. */
void state_end_line(struct replay_state *state, struct span unmatched);
/* Add `prefix`, the text before a truncated last move, to `state`. */
void state_end_truncated(struct replay_state *state, struct span prefix);
/* Note in `state` that `text`, at `line`, may be a move. */
void state_add_ambiguous(struct replay_state *state, struct span text, uint64_t line);
/* Stop the replay of `state` for `reason`, which concerns `text`. */
void state_stop(struct replay_state *state, enum unreadable_reason reason, struct span text);

/* Make the list in `state` unreadable for `reason`, which concerns no single line. */
void state_reject(struct replay_state *state, enum unreadable_reason reason);

/* Return the number that the list in `state` gives its smallest disk. */
static inline uint32_t state_get_smallest_disk(const struct replay_state *state) {
    return state->disk_zero_line > 0 ? 0 : 1;
}

/* Return true if more input can change the verdict on `state`. A fault in a confirmed pattern is
 * final. An earlier one may be due to a wrong pattern, which the following text would show. */
static inline bool state_needs_input(const struct replay_state *state) {
    if (state->stop_reason != REASON_NONE)
        return false;
    return state->fault == HANOI_LEGAL || state->may_become_outlier ||
           (state->move_count < CONFIRMATION_MOVE_COUNT &&
            state->items_after_fault < MAX_ITEMS_AFTER_FAULT);
}

#endif
