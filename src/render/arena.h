/* The memory of the block cache: rendered moves, and a map from tasks to their blocks. The arena is
 * append-only, because a pipe may still reference pages passed to vmsplice(). */
#ifndef RENDER_ARENA_H
#define RENDER_ARENA_H

#include "hanoi.h"
#include "util/span.h"

/* An offset in the arena, as the numbers of bytes and moves that precede it. */
struct arena_offset {
    uint32_t byte_count, move_count;
};

/* The rendered text of consecutive moves. */
struct block {
    struct arena_offset start, end;
};

struct arena;

/* Create an empty arena, in a huge page if `prefers_huge_page` and one is available. Exit if out of
 * memory. */
[[nodiscard]] struct arena *arena_create(bool prefers_huge_page);
/* Free `arena`. The pages that a pipe references keep their contents. */
void arena_destroy(struct arena *arena);
/* Return true if `arena` has capacity for a new block of `size` bytes, plus COPY_PADDING. */
bool arena_has_capacity(const struct arena *arena, size_t size);

/* Return the offset of the end of the text in `arena`. */
struct arena_offset arena_get_end(const struct arena *arena);
/* Return the address at which to render the next move into `arena`. */
[[nodiscard]] char *arena_reserve(struct arena *arena);
/* Append one move, whose text extends from the result of arena_reserve() to `end`, to `arena`. */
void arena_commit(struct arena *arena, const char *end);
/* Append a copy of `block`, which is in `arena`, to `arena`. */
void arena_append_copy(struct arena *arena, struct block block);
/* Return the text of `block` in `arena`. */
struct span arena_get_text(const struct arena *arena, struct block block);

/* Map `task` to `block` in `arena`. Do nothing if the map is full. */
void arena_insert(struct arena *arena, const struct hanoi_task *task, struct block block);
/* Return the block of `task` in `arena`, or null. */
const struct block *arena_find(const struct arena *arena, const struct hanoi_task *task);

#endif
