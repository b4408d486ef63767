/* Extracting one move from a walk. */
#ifndef CLI_FIRST_MOVE_H
#define CLI_FIRST_MOVE_H

#include "hanoi.h"

static inline bool store_move_and_stop(void *context, struct hanoi_move move) {
    struct hanoi_move *result = context;
    *result = move;
    return false;
}

/* Return a visitor that stores the first move of a walk in `*move`, and stops the walk. */
static inline struct hanoi_visitor make_first_move_visitor(struct hanoi_move *move) {
    return (struct hanoi_visitor){.move = store_move_and_stop, .context = move};
}

#endif
