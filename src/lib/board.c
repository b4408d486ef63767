/* Constructors and predicates for boards and puzzles. */
#include "lib/internal.h"

#include <string.h>

struct hanoi_board hanoi_tower(hanoi_peg peg) {
    struct hanoi_board board;
    memset(board.peg, peg, sizeof board.peg);
    return board;
}

struct hanoi_puzzle hanoi_usual_puzzle(uint32_t disks, uint32_t pegs) {
    return (struct hanoi_puzzle){
        .disks = disks,
        .pegs = pegs,
        .rule = HANOI_CLASSIC,
        .start = hanoi_tower(0),
        .goal = hanoi_tower((hanoi_peg)(pegs - 1)),
    };
}

bool hanoi_is_tower(const struct hanoi_board *board, uint32_t disks) {
    return disks == 0 || memcmp(board->peg, board->peg + 1, disks - 1) == 0;
}

bool hanoi_is_tower_to_tower(const struct hanoi_puzzle *puzzle) {
    return hanoi_is_tower(&puzzle->start, puzzle->disks) &&
           hanoi_is_tower(&puzzle->goal, puzzle->disks);
}

/* Directly after a move, this loop is twice as fast as memcmp(), whose wide loads stall on the
 * move's one-byte store. */
bool hanoi_is_solved(const struct hanoi_puzzle *puzzle) {
    for (uint32_t i = 0; i < puzzle->disks; i++)
        if (puzzle->start.peg[i] != puzzle->goal.peg[i])
            return false;
    return true;
}

static bool is_valid_rule(enum hanoi_rule rule) {
    return rule == HANOI_CLASSIC || rule == HANOI_ADJACENT || rule == HANOI_CYCLIC;
}

bool hanoi__is_valid(const struct hanoi_puzzle *puzzle) {
    if (puzzle->disks > HANOI_MAX_DISKS || !is_valid_rule(puzzle->rule))
        return false;
    if (puzzle->pegs < 3 || puzzle->pegs > HANOI_MAX_PEGS)
        return false;
    for (uint32_t i = 0; i < puzzle->disks; i++)
        if (puzzle->start.peg[i] >= puzzle->pegs || puzzle->goal.peg[i] >= puzzle->pegs)
            return false;
    return true;
}
