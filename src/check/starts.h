/* Finding the start of a list in prose. The candidates are the start of the text, and every move
 * that follows a separator: a word, or a divider such as "---". */
#ifndef CHECK_STARTS_H
#define CHECK_STARTS_H

#include "check/replay.h"

/* Replay `text`, which starts at `line`, in `pattern` from each candidate start to its end. Store
 * in `best` the first solution, or else the last list. `uses_cache` affects only the speed. */
void starts_replay_last_list(struct replay_state *best, const struct pattern *pattern,
                             struct span text, uint64_t line, bool uses_cache);
/* Return true if `later` is a list of its own, rather than a continuation of `earlier`. */
bool starts_is_new_list(const struct replay_state *later, const struct replay_state *earlier);
/* If the list in `state` fails, but has more legal moves without its first line, which has a
 * prompt, stop `state` at that line. The prompt may label a legend, as in "Pegs: 1 2 3". */
void starts_check_prompt(struct replay_state *state);

#endif
