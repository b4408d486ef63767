/* The text of a sub-tower recurs byte for byte, apart from its step numbers. The cache maps a block
 * of raw input, and the reader's state at its start, to the state at its end, so that one
 * comparison replays thousands of moves in any layout. It parses nothing, and never changes a
 * verdict. */
#ifndef CHECK_REPLAY_CACHE_H
#define CHECK_REPLAY_CACHE_H

#include "check/reader.h"

struct replay_cache;

/* Return an empty cache for one replay. The caller frees it. */
[[nodiscard]] struct replay_cache *replay_cache_create(void);
/* Advance `reader` by one block: from `cache` if the block is there, or else with the matcher. */
void replay_cache_read_block(struct replay_cache *cache, struct reader *reader);

#endif
