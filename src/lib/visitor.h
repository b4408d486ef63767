/* The three events that a recursion reports to its visitor: a task starts, a disk moves, a task
 * ends. */
#ifndef LIB_VISITOR_H
#define LIB_VISITOR_H

#include "hanoi.h"

/* The state that all calls of one recursion share. */
struct walk {
    const struct hanoi_visitor *visitor;
    /* The number of smaller disks that the recursion does not move. Always 0 on three pegs. */
    uint32_t base;
    /* The argument of the `enter` callback. A copy in each of 1000 stack frames would exceed the
     * documented stack usage. */
    struct hanoi_task task;
};

/* Return the bit of `peg` in hanoi_task.spares. The modulo allows labels such as 'A' in hanoi(). */
static inline uint64_t get_peg_bit(hanoi_peg peg) {
    return UINT64_C(1) << (peg % HANOI_MAX_PEGS);
}

/* Report the task of moving `n` disks from `src` to `dst` with `spares` to the visitor of `walk`,
 * and return its answer. */
static inline enum hanoi_answer enter_task(struct walk *walk, hanoi_peg src, uint64_t spares,
                                           hanoi_peg dst, uint32_t n) {
    const struct hanoi_visitor *visitor = walk->visitor;
    if (!visitor->enter)
        return HANOI_DESCEND;
    walk->task = (struct hanoi_task){walk->base, n, src, dst, spares};
    return visitor->enter(visitor->context, &walk->task);
}

/* Report the move of `disk` from `from` to `to`. Return false if the visitor stops `walk`. */
static inline bool visit_move(const struct walk *walk, uint32_t disk, hanoi_peg from,
                              hanoi_peg to) {
    const struct hanoi_visitor *visitor = walk->visitor;
    if (!visitor->move)
        return true;
    return visitor->move(visitor->context, (struct hanoi_move){walk->base + disk, from, to});
}

/* Report the end of the current task of `walk`. Return true, so that it can end a chain of &&. */
static inline bool leave_task(const struct walk *walk) {
    const struct hanoi_visitor *visitor = walk->visitor;
    if (visitor->leave)
        visitor->leave(visitor->context);
    return true;
}

#endif
