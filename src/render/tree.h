/* The recursion as a tree: tasks are the inner nodes, and moves are the leaves. */
#ifndef RENDER_TREE_H
#define RENDER_TREE_H

#include "format/template.h"

struct tree {
    const struct hanoi_puzzle *puzzle;
    const struct hanoi_solution *solution; /* of `puzzle` */
    const struct peg_names *pegs;
    const struct format *move_format;
    uint64_t max_depth; /* a task at this depth shows its move count instead of its children */
};

/* Write `tree` to standard output, with box-drawing characters if the locale is UTF-8. */
void tree_write(const struct tree *tree);

/* Return true if the root of `tree` is the puzzle itself, because no single task solves it. */
static inline bool tree_has_puzzle_root(const struct tree *tree) {
    return !hanoi_is_tower_to_tower(tree->puzzle);
}

#endif
