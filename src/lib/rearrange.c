/* Solutions between any two boards on three pegs, under any rule. They consist of O(n) single moves
 * and tower tasks. */
#include "lib/internal.h"

struct rearrangement {
    const struct hanoi_puzzle *puzzle;
    struct walk walk;
};

/* The route of one disk from `src` to `dst`, either direct or via the third peg. The smaller disks
 * must be on `smaller_before` when it starts, and are on `smaller_after` when it ends. */
struct route {
    hanoi_peg src, dst, smaller_before, smaller_after;
};

static struct route plan_route(hanoi_peg src, hanoi_peg dst, bool is_direct) {
    const hanoi_peg tmp = get_third_peg(src, dst);
    return is_direct ? (struct route){src, dst, tmp, tmp} : (struct route){src, dst, dst, src};
}

static bool move_tower(struct rearrangement *state, uint32_t n, hanoi_peg src, hanoi_peg dst) {
    if (n == 0)
        return true;
    if (state->puzzle->rule == HANOI_CLASSIC)
        return hanoi__move_tower(src, get_third_peg(src, dst), dst, n, &state->walk);
    return hanoi__move_restricted(state->puzzle, src, dst, n, &state->walk);
}

/* Move disk `n` along `route`. */
static bool move_disk(struct rearrangement *state, uint32_t n, struct route route) {
    const hanoi_peg tmp = get_third_peg(route.src, route.dst);
    if (route.smaller_before == route.smaller_after)
        return visit_move(&state->walk, n, route.src, route.dst);
    return visit_move(&state->walk, n, route.src, tmp) &&
           move_tower(state, n - 1, route.smaller_before, route.smaller_after) &&
           visit_move(&state->walk, n, tmp, route.dst);
}

/* Move disks 1 to `n` from their start pegs into a tower on `dst`. */
static bool gather_disks(struct rearrangement *state, uint32_t n, hanoi_peg dst) {
    while (n > 0 && state->puzzle->start.peg[n - 1] == dst)
        n--;
    if (n == 0)
        return true;
    const hanoi_peg src = state->puzzle->start.peg[n - 1];
    const struct route route = plan_route(src, dst, is_move_allowed(state->puzzle, src, dst));
    return gather_disks(state, n - 1, route.smaller_before) && move_disk(state, n, route) &&
           move_tower(state, n - 1, route.smaller_after, dst);
}

/* Move disks 1 to `n` from a tower on `src` to their goal pegs. */
static bool scatter_disks(struct rearrangement *state, uint32_t n, hanoi_peg src) {
    while (n > 0 && state->puzzle->goal.peg[n - 1] == src)
        n--;
    if (n == 0)
        return true;
    const hanoi_peg dst = state->puzzle->goal.peg[n - 1];
    const struct route route = plan_route(src, dst, is_move_allowed(state->puzzle, src, dst));
    return move_tower(state, n - 1, src, route.smaller_before) && move_disk(state, n, route) &&
           scatter_disks(state, n - 1, route.smaller_after);
}

bool hanoi__rearrange(const struct hanoi_solution *solution, const struct hanoi_visitor *visitor) {
    const struct hanoi_puzzle *puzzle = &solution->puzzle;
    uint32_t n = puzzle->disks;
    while (n > 0 && puzzle->start.peg[n - 1] == puzzle->goal.peg[n - 1])
        n--;
    if (n == 0)
        return true;
    const hanoi_peg src = puzzle->start.peg[n - 1];
    const hanoi_peg dst = puzzle->goal.peg[n - 1];
    const bool is_direct = is_move_allowed(puzzle, src, dst) && !solution->largest_moves_twice;
    const struct route route = plan_route(src, dst, is_direct);
    struct rearrangement state = {.puzzle = puzzle, .walk.visitor = visitor};
    return gather_disks(&state, n - 1, route.smaller_before) && move_disk(&state, n, route) &&
           scatter_disks(&state, n - 1, route.smaller_after);
}
