/* Declarations shared within the library. The prefix hanoi__ marks symbols that are not public.
 * Each function that takes a walk or a visitor returns false if the visitor stops the walk. */
#ifndef LIB_INTERNAL_H
#define LIB_INTERNAL_H

#include "hanoi.h"
#include "lib/visitor.h"

/* The move counts of a tower under the adjacent or the cyclic rule. */
struct restricted_lengths {
    struct hanoi_number direct;   /* if the rule allows a move from its source to its destination */
    struct hanoi_number indirect; /* otherwise */
};

struct hanoi_solution {
    struct hanoi_puzzle puzzle;
    bool largest_moves_twice; /* the largest misplaced disk moves via the third peg */
    struct hanoi_number length;
    struct restricted_lengths lengths[]; /* indexed by disk count; empty under the classic rule */
};

/* Return true if the rule of `puzzle` allows a move from `from` to `to`. */
static inline bool is_move_allowed(const struct hanoi_puzzle *puzzle, hanoi_peg from,
                                   hanoi_peg to) {
    if (puzzle->rule == HANOI_CLASSIC)
        return true;
    if (to == from + 1)
        return true;
    if (puzzle->rule == HANOI_ADJACENT)
        return to == from - 1;
    return from == puzzle->pegs - 1 && to == 0; /* cyclic: from the last peg to the first */
}

/* Return the one of the pegs 0, 1 and 2 that is neither `a` nor `b`. Their sum is 3. */
static inline hanoi_peg get_third_peg(hanoi_peg a, hanoi_peg b) {
    return (hanoi_peg)(3 - a - b);
}

/* ---- hanoi.c ---- */

/* Move `n` >= 1 disks from `src` to `dst` via `tmp` under the classic rule, as part of `walk`. */
bool hanoi__move_tower(hanoi_peg src, hanoi_peg tmp, hanoi_peg dst, uint32_t n, struct walk *walk);

/* ---- restricted.c ---- */

/* Move `n` disks from `src` to `dst` under the adjacent or cyclic rule of `puzzle`, as part of
 * `walk`. */
bool hanoi__move_restricted(const struct hanoi_puzzle *puzzle, hanoi_peg src, hanoi_peg dst,
                            uint32_t n, struct walk *walk);
/* Fill the `lengths` table of `solution`. */
void hanoi__tabulate_lengths(struct hanoi_solution *solution);
/* Return the number of moves of `n` disks from `src` to `dst`, from the table of `solution`. */
const struct hanoi_number *hanoi__get_restricted_length(const struct hanoi_solution *solution,
                                                        hanoi_peg src, hanoi_peg dst, uint32_t n);

/* ---- frame_stewart.c ---- */

/* Walk `task` with `visitor` under the classic rule, with any number of spare pegs. */
bool hanoi__walk_frame_stewart(struct hanoi_task task, const struct hanoi_visitor *visitor);
/* Return the number of moves that hanoi__walk_frame_stewart() generates for `task`. */
struct hanoi_number hanoi__get_frame_stewart_length(const struct hanoi_task *task);

/* ---- rearrange.c ---- */

/* Walk `solution`, which leads between any two boards on three pegs, with `visitor`. */
bool hanoi__rearrange(const struct hanoi_solution *solution, const struct hanoi_visitor *visitor);

/* ---- board.c ---- */

/* Return true if all members of `puzzle` are in range. */
bool hanoi__is_valid(const struct hanoi_puzzle *puzzle);

/* ---- number.c ---- */

/* Return 2^`bit_count` - 1. */
struct hanoi_number hanoi__make_bit_mask(uint32_t bit_count);
/* Add 1 to `number`. */
void hanoi__increment(struct hanoi_number *number);

#endif
