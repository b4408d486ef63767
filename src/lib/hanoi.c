/* The textbook recursion. Fast printing, seeking and drawing are all visitors of it. */
#include "lib/internal.h"

/* Move a tower of `n` >= 1 disks from `src` to `dst`. Return false if the visitor stops `walk`. */
bool hanoi__move_tower(hanoi_peg src, hanoi_peg tmp, hanoi_peg dst, uint32_t n, struct walk *walk) {
    /* A visitor skips a task whose moves it has cached or does not need. */
    const enum hanoi_answer answer = enter_task(walk, src, get_peg_bit(tmp), dst, n);
    if (answer != HANOI_DESCEND)
        return answer == HANOI_SKIP;

    if (n == 1)
        return visit_move(walk, 1, src, dst) && leave_task(walk);

    return hanoi__move_tower(src, dst, tmp, n - 1, walk) && /* move n-1 disks to the spare peg, */
           visit_move(walk, n, src, dst) &&                 /* then disk n to the destination, */
           hanoi__move_tower(tmp, src, dst, n - 1, walk) && /* then the n-1 disks onto it */
           leave_task(walk);
}

/* The entry point validates the arguments once, so that the recursive calls need not. */
bool hanoi(hanoi_peg src, hanoi_peg tmp, hanoi_peg dst, uint32_t n,
           const struct hanoi_visitor *visitor) {
    if (n == 0)
        return true;
    if (n > HANOI_MAX_DISKS || src == dst)
        return false;
    const bool has_spare = tmp != src && tmp != dst;
    if (n > 1 && !has_spare)
        return false;

    struct walk walk = {.visitor = visitor};
    return hanoi__move_tower(src, tmp, dst, n, &walk);
}
