/* The output size of a tree, computed without rendering it. */
#ifndef RENDER_TREE_SIZE_H
#define RENDER_TREE_SIZE_H

#include "render/tree.h"

struct tree_size {
    double line_count, byte_count;
};

/* Return a lower bound on the size of the tasks and moves of `tree`. The line count is exact for
 * any tree that fits on a file system. */
struct tree_size tree_size_estimate(const struct tree *tree);

#endif
