/* Replaying a list in one pattern, from its first line to its first confirmed fault. */
#ifndef CHECK_REPLAY_H
#define CHECK_REPLAY_H

#include "check/input.h"
#include "check/state.h"

/* Replay `input` into the initialized `state`. Read no more than the verdict needs, so that a
 * solver that hangs after a fault still gets one. `uses_cache` affects only the speed. */
void replay_input(struct replay_state *state, struct input *input, bool uses_cache);
/* Initialize `state` for `pattern`, and replay the preprocessed `text`, which starts at `line`.
 * Return the number of bytes examined. `uses_cache` affects only the speed. */
size_t replay_text(struct replay_state *state, const struct pattern *pattern, struct span text,
                   uint64_t line, bool uses_cache);

#endif
