#include "check/replay.h"
#include "check/replay_cache.h"

#include <stdlib.h>

/* A shorter list cannot gain from the cache. As a power of two, it ends between two sub-towers. */
constexpr uint64_t CACHE_MIN_MOVES = 256;

/* The reader may continue after a fault, but applies no more moves, so the cache must not either.
 */
static void replay_with_cache(struct reader *reader) {
    struct replay_cache *cache = replay_cache_create();
    while (reader_has_input(reader) && reader->state->fault == HANOI_LEGAL)
        replay_cache_read_block(cache, reader);
    free(cache);
}

void replay_input(struct replay_state *state, struct input *input, bool uses_cache) {
    struct reader reader = {.state = state, .input = input};
    while (reader_read_match(&reader, INCREMENT_LARGE))
        if (uses_cache && state->move_count >= CACHE_MIN_MOVES && state->fault == HANOI_LEGAL)
            replay_with_cache(&reader);
    if (state_needs_input(state) && input->error != REASON_NONE)
        state_stop(state, input->error, span_from_string(strerror(input->error_number)));
}

size_t replay_text(struct replay_state *state, const struct pattern *pattern, struct span text,
                   uint64_t line, bool uses_cache) {
    struct input input = input_from_text(text, line);
    state_init(state, pattern, line);
    state->text = text;
    replay_input(state, &input, uses_cache);
    return text.size - input.unread.size;
}
