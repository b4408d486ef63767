/* A visitor of the recursion, which handles a task in one of three ways:
 *
 *   its block is in the arena    reuse the block, and skip the task
 *   its text fits a block        descend, and cache the text that this appends to the arena
 *   its text is larger           descend, and handle each subtask separately
 *
 * A new block consists mostly of copies of smaller ones, so rendering runs at the speed of
 * memcpy(). That makes eviction cheap: a full arena is replaced by an empty one. */
#include "render/block_cache.h"
#include "output/progress.h"
#include "output/stream.h"
#include "render/arena.h"

#include <assert.h>

/* A block of 2^18 bytes spans at most 18 levels of the recursion, plus one for each further peg. */
static constexpr size_t MAX_BLOCK_DEPTH = 128;
/* From this output size on, faster splicing amortizes zeroing a huge page. */
static constexpr size_t HUGE_PAGE_THRESHOLD = 512 << 10;

/* A task whose block is being rendered. */
struct open_task {
    struct hanoi_task task;
    struct arena_offset start;
};

struct block_cache {
    const struct hanoi_solution *solution;
    const struct renderer *renderer;
    bool prefers_huge_page;
    struct arena *arena;
    size_t depth;                                 /* 0 between blocks */
    struct open_task open_tasks[MAX_BLOCK_DEPTH]; /* a stack of `depth` tasks */
};

static void release_arena(struct block_cache *cache) {
    if (cache->renderer->is_zero_copy)
        output_flush();
    arena_destroy(cache->arena);
}

/* Evict all blocks unless the arena has capacity for `move_count` more moves. */
static void ensure_capacity(struct block_cache *cache, size_t move_count) {
    if (arena_has_capacity(cache->arena, move_count * cache->renderer->max_move_size))
        return;
    release_arena(cache);
    cache->arena = arena_create(cache->prefers_huge_page);
}

static void emit_block(struct block_cache *cache, struct block block) {
    cache->renderer->emit_block(cache->renderer->context, arena_get_text(cache->arena, block));
    progress_add(block.end.move_count - block.start.move_count);
}

static void render_move(struct block_cache *cache, struct hanoi_move move) {
    char *out = arena_reserve(cache->arena);
    arena_commit(cache->arena, cache->renderer->render_move(cache->renderer->context, out, move));
}

static bool handle_move(void *context, struct hanoi_move move) {
    struct block_cache *cache = context;
    if (cache->depth > 0) {
        render_move(cache, move);
        return true;
    }
    ensure_capacity(cache, 1); /* a move between blocks is emitted by itself */
    const struct arena_offset start = arena_get_end(cache->arena);
    render_move(cache, move);
    emit_block(cache, (struct block){start, arena_get_end(cache->arena)});
    return true;
}

static uint64_t count_moves(const struct block_cache *cache, const struct hanoi_task *task) {
    const struct hanoi_number length = hanoi_length(cache->solution, task);
    return hanoi_number_clamp(&length);
}

static enum hanoi_answer enter_task(void *context, const struct hanoi_task *task) {
    struct block_cache *cache = context;
    const struct block *cached_block = arena_find(cache->arena, task);
    if (cached_block) {
        if (cache->depth > 0)
            arena_append_copy(cache->arena, *cached_block);
        else
            emit_block(cache, *cached_block);
        return HANOI_SKIP;
    }
    if (cache->depth == 0) {
        const uint64_t move_count = count_moves(cache, task);
        if (move_count > cache->renderer->max_block_size / cache->renderer->max_move_size)
            return HANOI_DESCEND;
        ensure_capacity(cache, (size_t)move_count);
    }
    assert(cache->depth < MAX_BLOCK_DEPTH);
    cache->open_tasks[cache->depth++] = (struct open_task){*task, arena_get_end(cache->arena)};
    return HANOI_DESCEND;
}

static void leave_task(void *context) {
    struct block_cache *cache = context;
    if (cache->depth == 0) /* the task was too large for a block */
        return;
    const struct open_task *open_task = &cache->open_tasks[--cache->depth];
    const struct block block = {open_task->start, arena_get_end(cache->arena)};
    arena_insert(cache->arena, &open_task->task, block);
    if (cache->depth == 0)
        emit_block(cache, block);
}

void block_cache_render(const struct hanoi_solution *solution, const struct hanoi_range *range,
                        const struct renderer *renderer) {
    const struct hanoi_number move_count = hanoi_range_size(range);
    const bool is_long =
        hanoi_number_clamp(&move_count) > HUGE_PAGE_THRESHOLD / renderer->max_move_size;
    struct block_cache cache = {
        .solution = solution,
        .renderer = renderer,
        .prefers_huge_page = renderer->is_zero_copy && is_long,
    };
    cache.arena = arena_create(cache.prefers_huge_page);
    const struct hanoi_visitor visitor = {
        .move = handle_move, .enter = enter_task, .leave = leave_task, .context = &cache};
    hanoi_walk_range(solution, range, &visitor);
    release_arena(&cache);
}
