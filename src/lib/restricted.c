/* Towers under the adjacent and cyclic rules. If the rule forbids the direct move of the largest
 * disk, that disk moves via the third peg. */
#include "lib/internal.h"

bool hanoi__move_restricted(const struct hanoi_puzzle *puzzle, hanoi_peg src, hanoi_peg dst,
                            uint32_t n, struct walk *walk) {
    if (n == 0)
        return true;
    const hanoi_peg tmp = get_third_peg(src, dst);
    const enum hanoi_answer answer = enter_task(walk, src, get_peg_bit(tmp), dst, n);
    if (answer != HANOI_DESCEND)
        return answer == HANOI_SKIP;

    if (is_move_allowed(puzzle, src, dst))
        return hanoi__move_restricted(puzzle, src, tmp, n - 1, walk) && /* n-1 disks to tmp, */
               visit_move(walk, n, src, dst) &&                         /* disk n to dst, */
               hanoi__move_restricted(puzzle, tmp, dst, n - 1, walk) && /* n-1 disks onto it */
               leave_task(walk);

    return hanoi__move_restricted(puzzle, src, dst, n - 1, walk) && /* n-1 disks to dst, */
           visit_move(walk, n, src, tmp) &&                         /* disk n to tmp, */
           hanoi__move_restricted(puzzle, dst, src, n - 1, walk) && /* n-1 disks back to src, */
           visit_move(walk, n, tmp, dst) &&                         /* disk n to dst, */
           hanoi__move_restricted(puzzle, src, dst, n - 1, walk) && /* n-1 disks onto it */
           leave_task(walk);
}

const struct hanoi_number *hanoi__get_restricted_length(const struct hanoi_solution *solution,
                                                        hanoi_peg src, hanoi_peg dst, uint32_t n) {
    const struct restricted_lengths *lengths = &solution->lengths[n];
    return is_move_allowed(&solution->puzzle, src, dst) ? &lengths->direct : &lengths->indirect;
}

/* The sums follow the two cases of the recursion. Both rules allow 0 -> 1 and forbid 0 -> 2, so
 * those two tasks represent all others. */
void hanoi__tabulate_lengths(struct hanoi_solution *solution) {
    solution->lengths[0] = (struct restricted_lengths){};
    for (uint32_t n = 1; n <= solution->puzzle.disks; n++) {
        struct hanoi_number *direct = &solution->lengths[n].direct;
        *direct = *hanoi__get_restricted_length(solution, 0, 2, n - 1);
        hanoi__increment(direct);
        hanoi_number_add(direct, hanoi__get_restricted_length(solution, 2, 1, n - 1));

        struct hanoi_number *indirect = &solution->lengths[n].indirect;
        *indirect = *hanoi__get_restricted_length(solution, 0, 2, n - 1);
        hanoi__increment(indirect);
        hanoi_number_add(indirect, hanoi__get_restricted_length(solution, 2, 0, n - 1));
        hanoi__increment(indirect);
        hanoi_number_add(indirect, hanoi__get_restricted_length(solution, 0, 2, n - 1));
    }
}
