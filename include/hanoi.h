/* libhanoi: the Towers of Hanoi. The library has no global state, prints nothing and never exits.
 * In an optimized build, a call uses at most 104 KiB of stack, plus the visitor's own usage.
 * Pointer arguments must not be null unless a comment allows it. This header is valid C99 and C++.
 */
#ifndef HANOI_H
#define HANOI_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HANOI_VERSION "1.3.0"

enum { HANOI_MAX_DISKS = 1000, HANOI_MAX_PEGS = 64, HANOI_MAX_DIGITS = 480 };

/* ---- The recursion ---- */

typedef uint8_t hanoi_peg; /* in a puzzle, a 0-based index from left to right */

struct hanoi_move {
    uint32_t disk; /* 1 is the smallest */
    hanoi_peg from, to;
};

/* A task is one recursive call: move the tower of disks `base` + 1 to `base` + `n` from `src` to
 * `dst`. Bit p of `spares` is set if peg p is available as a spare. On three pegs, `base` is 0.
 * Within one solution, equal tasks produce equal moves. */
struct hanoi_task {
    uint32_t base, n;
    hanoi_peg src, dst;
    uint64_t spares;
};

/* The result of a visitor's `enter` callback. */
enum hanoi_answer {
    HANOI_DESCEND, /* visit the task's moves and subtasks */
    HANOI_SKIP,    /* omit them, and continue after the task */
    HANOI_STOP     /* end the walk */
};

/* The callbacks for a walk, which is one traversal of a solution. Each receives `context`. Any
 * member may be null, but a `visitor` argument must not be null. */
struct hanoi_visitor {
    /* Called for each move. Return false to stop the walk. */
    bool (*move)(void *context, struct hanoi_move move);
    /* Called before each task. `task` is valid only until the callback returns. */
    enum hanoi_answer (*enter)(void *context, const struct hanoi_task *task);
    /* Called after each task that was not skipped or stopped. */
    void (*leave)(void *context);
    void *context;
};

/* Move `n` disks from `src` to `dst` with the spare peg `tmp`, and report each task and move to
 * `visitor`, which must not be null. Return false if the visitor stops the walk. Also return false,
 * without calling the visitor, if `n` exceeds HANOI_MAX_DISKS or two required pegs are equal. One
 * disk requires `src` and `dst`; more disks require all three pegs.
 *
 * Only this function accepts arbitrary peg labels, such as 'A'. Moves, and the `src` and `dst` of
 * tasks, contain those labels. A spare peg p sets bit p % 64 of `spares`: 'B' (66) sets bit 2. */
bool hanoi(hanoi_peg src, hanoi_peg tmp, hanoi_peg dst, uint32_t n,
           const struct hanoi_visitor *visitor);

/* ---- Big integers ---- */

/* An unsigned integer with arithmetic modulo 2^1664. The initializer {0} is zero. */
struct hanoi_number {
    uint32_t limb[52];
};

/* A NUL-terminated decimal string. */
struct hanoi_digits {
    char text[52 * 10];
};

/* Convert `value` to a big integer. */
struct hanoi_number hanoi_number_of(uint64_t value);
/* Return `number`, or UINT64_MAX if `number` is greater. */
uint64_t hanoi_number_clamp(const struct hanoi_number *number);
/* Parse `text`, an optional '+' and decimal digits, into `number`. Return false for any other text,
 * and for more than HANOI_MAX_DIGITS digits, excluding leading zeros. */
bool hanoi_number_parse(struct hanoi_number *number, const char *text);
/* Format `number` in decimal. */
struct hanoi_digits hanoi_number_format(const struct hanoi_number *number);
/* Return a negative, zero or positive value if `a` is less than, equal to or greater than `b`. */
int hanoi_number_compare(const struct hanoi_number *a, const struct hanoi_number *b);
/* Add `term` to `number`. */
void hanoi_number_add(struct hanoi_number *number, const struct hanoi_number *term);
/* Subtract `term` from `number`. */
void hanoi_number_subtract(struct hanoi_number *number, const struct hanoi_number *term);
/* Multiply `number` by `factor`, then add `term`. */
void hanoi_number_multiply_add(struct hanoi_number *number, uint32_t factor, uint32_t term);
/* Divide `number` by `divisor`, which must not be 0, and return the remainder. */
uint32_t hanoi_number_divide(struct hanoi_number *number, uint32_t divisor);

/* ---- Puzzles and solutions. Here a peg is an index below `pegs`, never a label. ---- */

/* The pegs to which a disk may move. */
enum hanoi_rule {
    HANOI_CLASSIC,  /* any peg */
    HANOI_ADJACENT, /* a neighboring peg */
    HANOI_CYCLIC    /* the next peg on the right, or from the last peg the first */
};

/* Disk k is on peg[k - 1]. The disks on a peg are always sorted, with the smallest on top. */
struct hanoi_board {
    hanoi_peg peg[HANOI_MAX_DISKS];
};

/* Initialize it with hanoi_usual_puzzle(), then modify its members. A zero-initialized board is a
 * tower on peg 0, so {.disks = 3, .pegs = 3} is already solved. */
struct hanoi_puzzle {
    uint32_t disks, pegs; /* counts: 0 to HANOI_MAX_DISKS, 3 to HANOI_MAX_PEGS */
    enum hanoi_rule rule;
    struct hanoi_board start, goal;
};

/* Steps `after` + 1 to `last`, where the first move is step 1. `last` may exceed the move count. */
struct hanoi_range {
    struct hanoi_number after, last;
};

enum hanoi_error {
    HANOI_OK,
    HANOI_INVALID,          /* a member of the puzzle is out of range */
    HANOI_NEEDS_THREE_PEGS, /* the adjacent and cyclic rules require three pegs */
    HANOI_NEEDS_TOWERS,     /* on more than three pegs, start and goal must be towers */
    HANOI_NO_MEMORY
};

struct hanoi_solution;

/* Return the puzzle of moving a tower of `disks` disks from the first to the last of `pegs` pegs,
 * under the classic rule. */
struct hanoi_puzzle hanoi_usual_puzzle(uint32_t disks, uint32_t pegs);
/* Return a board with all disks on `peg`. */
struct hanoi_board hanoi_tower(hanoi_peg peg);
/* Return true if disks 1 to `disks` of `board` are all on one peg. */
bool hanoi_is_tower(const struct hanoi_board *board, uint32_t disks);
/* Return true if both the start and the goal of `puzzle` are towers. */
bool hanoi_is_tower_to_tower(const struct hanoi_puzzle *puzzle);
/* Return true if the start of `puzzle` equals its goal. */
bool hanoi_is_solved(const struct hanoi_puzzle *puzzle);
/* Return `last` - `after` of `range`. `last` must not be less than `after`. */
struct hanoi_number hanoi_range_size(const struct hanoi_range *range);

/* Plan the shortest solution of `puzzle` in O(disks) operations, without generating its moves, and
 * store it in `*solution`, or a null pointer on error. Three pegs support any start, goal and rule.
 * More pegs use the Frame-Stewart algorithm, which is proved optimal only for four pegs.
 * The solution holds a copy of `puzzle` and is immutable, so threads may share it. */
enum hanoi_error hanoi_solve(const struct hanoi_puzzle *puzzle, struct hanoi_solution **solution);
/* Free `solution`, which may be null. */
void hanoi_free(struct hanoi_solution *solution);
/* Return an English description of `error`. The string is static and never null. */
const char *hanoi_error_text(enum hanoi_error error);

/* In the next two functions, `task` is either a task that `enter` received for `solution`, or null
 * for the whole solution. */

/* Return the number of moves in `task` of `solution`. */
struct hanoi_number hanoi_length(const struct hanoi_solution *solution,
                                 const struct hanoi_task *task);
/* Walk `task` of `solution` with `visitor`. Return false if the visitor stops the walk. */
bool hanoi_walk(const struct hanoi_solution *solution, const struct hanoi_task *task,
                const struct hanoi_visitor *visitor);

/* Walk the moves in `range` of `solution`, and the tasks entirely within it, with `visitor`.
 * Seeking to the first move takes O(disks) operations. Return false if the visitor stops the walk.
 */
bool hanoi_walk_range(const struct hanoi_solution *solution, const struct hanoi_range *range,
                      const struct hanoi_visitor *visitor);
/* Return the board after the first `after` moves of `solution`, or the goal if it has fewer. */
struct hanoi_board hanoi_position(const struct hanoi_solution *solution,
                                  const struct hanoi_number *after);

/* ---- Replaying a move list ---- */

/* The reason that a move is illegal. If several apply, the first in this list is reported. */
enum hanoi_fault {
    HANOI_LEGAL,
    HANOI_NO_SUCH_PEG,
    HANOI_NO_SUCH_DISK,
    HANOI_SAME_PEG,
    HANOI_EMPTY_PEG,
    HANOI_NOT_ON_TOP,
    HANOI_AGAINST_RULE,
    HANOI_ON_SMALLER
};

/* The state of a replay. Callers may read it, but modify it only through the functions below. */
struct hanoi_replay {
    struct hanoi_puzzle rest;            /* the remaining puzzle: its start is the current board */
    uint32_t top[HANOI_MAX_PEGS];        /* the top disk of each peg; 0 for none */
    uint32_t below[HANOI_MAX_DISKS + 1]; /* the disk under each disk; 0 for none */
};

/* Initialize `replay` at the start of `puzzle`, which hanoi_solve() need not support. Return false
 * if a member of `puzzle` is out of range. */
bool hanoi_replay_start(struct hanoi_replay *replay, const struct hanoi_puzzle *puzzle);
/* Apply `move` to `replay` if it is legal, and otherwise return its fault. Disk 0 means the top
 * disk of the source peg. */
enum hanoi_fault hanoi_replay_move(struct hanoi_replay *replay, struct hanoi_move move);
/* Return an English description of `fault`. The string is static and never null. */
const char *hanoi_fault_text(enum hanoi_fault fault);

#ifdef __cplusplus
}
#endif

#endif
