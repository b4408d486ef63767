#include "render/arena.h"
#include "output/platform.h"
#include "util/alloc.h"
#include "util/append.h"
#include "util/hash.h"

#include <assert.h>

/* The map is a chained hash table. Its entries are contiguous in insertion order, so that a short
 * run touches few pages. Open addressing cost `hanoi 10` 40 more page faults. */
static constexpr int BUCKET_BITS = 12;
static constexpr uint16_t MAX_ENTRY_COUNT = 12'288;
static constexpr uint16_t NO_ENTRY = 0;
/* Rendering a block rarely inserts more entries than this. */
static constexpr uint16_t RESERVED_ENTRY_COUNT = 1024;

struct entry {
    struct hanoi_task task;
    struct block block;
    uint16_t next_index; /* in the same bucket */
};

/* It fills a region, and a zeroed region is an empty arena. */
struct arena {
    struct arena_offset end;
    uint16_t entry_count;
    uint16_t buckets[1 << BUCKET_BITS];
    struct entry entries[MAX_ENTRY_COUNT + 1]; /* 1-based, because 0 is NO_ENTRY */
    char text[];
};

static constexpr size_t TEXT_CAPACITY = REGION_SIZE - sizeof(struct arena) - COPY_PADDING;

struct arena *arena_create(bool prefers_huge_page) {
    char *region = prefers_huge_page ? region_map_huge() : nullptr;
    if (!region)
        region = region_map();
    return check_allocation(region);
}

void arena_destroy(struct arena *arena) {
    region_unmap((char *)arena);
}

static size_t get_free_size(const struct arena *arena) {
    return TEXT_CAPACITY - arena->end.byte_count;
}

bool arena_has_capacity(const struct arena *arena, size_t size) {
    return size <= get_free_size(arena) &&
           arena->entry_count + RESERVED_ENTRY_COUNT <= MAX_ENTRY_COUNT;
}

/* ---- Text ---- */

struct arena_offset arena_get_end(const struct arena *arena) {
    return arena->end;
}

char *arena_reserve(struct arena *arena) {
    return arena->text + arena->end.byte_count;
}

void arena_commit(struct arena *arena, const char *end) {
    const size_t size = (size_t)(end - arena_reserve(arena));
    assert(size <= get_free_size(arena));
    arena->end.byte_count += (uint32_t)size;
    arena->end.move_count++;
}

struct span arena_get_text(const struct arena *arena, struct block block) {
    return span_between(arena->text + block.start.byte_count, arena->text + block.end.byte_count);
}

void arena_append_copy(struct arena *arena, struct block block) {
    const struct span text = arena_get_text(arena, block);
    assert(text.size <= get_free_size(arena));
    append_span(arena_reserve(arena), text);
    arena->end.byte_count += (uint32_t)text.size;
    arena->end.move_count += block.end.move_count - block.start.move_count;
}

/* ---- The map from tasks to blocks ---- */

static size_t get_bucket_index(const struct hanoi_task *task) {
    uint64_t hash = task->spares;
    hash = hash * HASH_FACTOR + task->base;
    hash = hash * HASH_FACTOR + task->n;
    hash = hash * HASH_FACTOR + task->src;
    hash = hash * HASH_FACTOR + task->dst;
    return (size_t)(hash * HASH_FACTOR >> (64 - BUCKET_BITS));
}

static bool is_same_task(const struct hanoi_task *a, const struct hanoi_task *b) {
    return a->n == b->n && a->base == b->base && a->src == b->src && a->dst == b->dst &&
           a->spares == b->spares;
}

void arena_insert(struct arena *arena, const struct hanoi_task *task, struct block block) {
    if (arena->entry_count == MAX_ENTRY_COUNT)
        return;
    uint16_t *bucket = &arena->buckets[get_bucket_index(task)];
    const uint16_t index = ++arena->entry_count;
    arena->entries[index] = (struct entry){.task = *task, .block = block, .next_index = *bucket};
    *bucket = index;
}

const struct block *arena_find(const struct arena *arena, const struct hanoi_task *task) {
    const uint16_t first_index = arena->buckets[get_bucket_index(task)];
    for (uint16_t i = first_index; i != NO_ENTRY; i = arena->entries[i].next_index)
        if (is_same_task(&arena->entries[i].task, task))
            return &arena->entries[i].block;
    return nullptr;
}
