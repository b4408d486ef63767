/* Tasks with equal disk counts and move counts have subtrees of the same shape. Their sizes are
 * memoized, so the walk skips nearly all of the tree. */
#include "render/tree_size.h"
#include "util/alloc.h"

constexpr size_t MAX_DEPTH = 100; /* a deeper tree has over 2^100 lines, a sufficient lower bound */
constexpr size_t SHAPE_COUNT = 2; /* the children of a task have at most two shapes */

struct subtree {
    uint32_t disk_count;
    struct hanoi_number move_count;
    struct tree_size size;
};

struct level {
    struct subtree parent;             /* the current task one level up, with its partial size */
    struct subtree cache[SHAPE_COUNT]; /* completed tasks of this level, most recent first */
};

struct size_estimator {
    const struct hanoi_solution *solution;
    size_t depth, max_depth;
    struct level levels[MAX_DEPTH + 1];
};

static struct tree_size get_min_line_size(const struct size_estimator *estimator,
                                          const char *shortest_label) {
    const size_t byte_count = estimator->depth * strlen("|-- ") + strlen(shortest_label);
    return (struct tree_size){.line_count = 1, .byte_count = (double)byte_count};
}

static void add_to_parent(struct size_estimator *estimator, struct tree_size size) {
    struct tree_size *sum = &estimator->levels[estimator->depth].parent.size;
    sum->line_count += size.line_count;
    sum->byte_count += size.byte_count;
}

static const struct subtree *find_cached_subtree(const struct level *level,
                                                 const struct subtree *key) {
    for (size_t i = 0; i < SHAPE_COUNT; i++) {
        const struct subtree *cached = &level->cache[i];
        if (cached->disk_count == key->disk_count &&
            hanoi_number_compare(&cached->move_count, &key->move_count) == 0)
            return cached;
    }
    return nullptr;
}

static bool visit_move(void *context, struct hanoi_move) {
    struct size_estimator *estimator = context;
    add_to_parent(estimator, get_min_line_size(estimator, "disk 1 (S -> D)\n"));
    return true;
}

static enum hanoi_answer enter_task(void *context, const struct hanoi_task *task) {
    struct size_estimator *estimator = context;
    if (estimator->depth == estimator->max_depth) {
        add_to_parent(estimator, get_min_line_size(estimator, "(S,T,D,1) 1 move\n"));
        return HANOI_SKIP;
    }
    const struct subtree subtree = {.disk_count = task->n,
                                    .move_count = hanoi_length(estimator->solution, task),
                                    .size = get_min_line_size(estimator, "(S,T,D,1)\n")};
    const struct subtree *cached =
        find_cached_subtree(&estimator->levels[estimator->depth], &subtree);
    if (cached) {
        add_to_parent(estimator, cached->size);
        return HANOI_SKIP;
    }
    estimator->depth++;
    estimator->levels[estimator->depth].parent = subtree;
    return HANOI_DESCEND;
}

static void leave_task(void *context) {
    struct size_estimator *estimator = context;
    const struct subtree *completed = &estimator->levels[estimator->depth].parent;
    estimator->depth--;
    struct subtree *cache = estimator->levels[estimator->depth].cache;
    cache[1] = cache[0];
    cache[0] = *completed;
    add_to_parent(estimator, completed->size);
}

struct tree_size tree_size_estimate(const struct tree *tree) {
    const size_t first_depth = tree_has_puzzle_root(tree) ? 1 : 0;
    if (first_depth > tree->max_depth)
        return (struct tree_size){};
    struct size_estimator *estimator = xcalloc(1, sizeof *estimator);
    estimator->solution = tree->solution;
    estimator->depth = first_depth;
    estimator->max_depth = tree->max_depth < MAX_DEPTH ? (size_t)tree->max_depth : MAX_DEPTH;
    const struct hanoi_visitor visitor = {
        .move = visit_move, .enter = enter_task, .leave = leave_task, .context = estimator};
    hanoi_walk(tree->solution, nullptr, &visitor);
    const struct tree_size size = estimator->levels[first_depth].parent.size;
    free(estimator);
    return size;
}
