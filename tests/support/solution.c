/* Solutions from the library under test. */
#include "support/support.h"

struct hanoi_puzzle make_tower_puzzle(uint32_t disks, uint32_t pegs, enum hanoi_rule rule,
                                      uint32_t from, uint32_t to) {
    return (struct hanoi_puzzle){disks, pegs, rule, hanoi_tower((hanoi_peg)from),
                                 hanoi_tower((hanoi_peg)to)};
}

bool collect_move(void *moves, struct hanoi_move move) {
    struct moves *list = moves;
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 16;
        list->move = xrealloc(list->move, list->capacity * sizeof move);
    }
    list->move[list->count++] = move;
    return true;
}

struct hanoi_solution *assert_solve(const struct hanoi_puzzle *puzzle) {
    struct hanoi_solution *solution;
    assert_int_equal(hanoi_solve(puzzle, &solution), HANOI_OK);
    return solution;
}

struct moves collect_moves(const struct hanoi_puzzle *puzzle) {
    struct moves moves = {0};
    struct hanoi_solution *solution = assert_solve(puzzle);
    assert_true(hanoi_walk(solution, nullptr,
                           &(struct hanoi_visitor){collect_move, nullptr, nullptr, &moves}));
    hanoi_free(solution);
    return moves;
}
