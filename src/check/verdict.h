/* From the replay state to the outcome, with two guarantees:
 * - A list passes only if its moves solve the puzzle and no other text may be a move.
 * - It fails only if one pattern matches all its moves, and that pattern is confirmed or covers
 *   much of the text.
 * Anything else is unreadable. */
#ifndef CHECK_VERDICT_H
#define CHECK_VERDICT_H

#include "check/state.h"

enum outcome { OUTCOME_SOLVED, OUTCOME_UNFINISHED, OUTCOME_ILLEGAL, OUTCOME_UNREADABLE };

struct unreadable_cause {
    enum unreadable_reason reason;
    const struct excerpt *excerpt; /* the text that it concerns, or null */
};

/* Return why the list in `state` can neither pass nor fail. The reason is REASON_NONE if it can. */
struct unreadable_cause verdict_find_cause(const struct replay_state *state);
/* Return the outcome for `state`. */
enum outcome verdict_get_outcome(const struct replay_state *state);

#endif
