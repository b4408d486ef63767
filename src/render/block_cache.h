/* Memoized rendering. Equal tasks produce equal moves, so a long solution consists of a few
 * repeated blocks of text, with single moves between them. */
#ifndef RENDER_BLOCK_CACHE_H
#define RENDER_BLOCK_CACHE_H

#include "hanoi.h"
#include "util/span.h"

/* Values for `max_block_size`. Large blocks enter a pipe 15% faster than those of 64 KiB, and the
 * six distinct blocks of three pegs still fit the arena. More pegs have far more distinct blocks:
 * small ones are evicted less often, which makes five pegs 1.4 times as fast. */
constexpr size_t SMALL_BLOCK_SIZE = 32 << 10;
constexpr size_t LARGE_BLOCK_SIZE = 256 << 10;

struct renderer {
    /* Write at most `max_move_size` bytes for `move` at `out`, and return their end. The next
     * COPY_PADDING bytes may be overwritten. */
    char *(*render_move)(void *context, char *out, struct hanoi_move move);
    /* Consume `block`, the rendered text of the next moves. It is a valid argument for
     * output_write_zero_copy() and append_padded(). */
    void (*emit_block)(void *context, struct span block);
    void *context;
    size_t max_move_size, max_block_size;
    bool is_zero_copy; /* `emit_block` passes its block to output_write_zero_copy() */
};

/* Render and emit the moves in `range` of `solution` with `renderer`. */
void block_cache_render(const struct hanoi_solution *solution, const struct hanoi_range *range,
                        const struct renderer *renderer);

#endif
