/* Solutions: selecting the algorithm for a puzzle, and counting its moves. */
#include "lib/internal.h"

#include <stdlib.h>

/* ---- Dispatch ---- */

/* Return the single task that solves `puzzle`, whose start and goal are different towers. */
static struct hanoi_task make_root_task(const struct hanoi_puzzle *puzzle) {
    const hanoi_peg src = puzzle->start.peg[0];
    const hanoi_peg dst = puzzle->goal.peg[0];
    const uint64_t all_pegs = UINT64_MAX >> (HANOI_MAX_PEGS - puzzle->pegs);
    const uint64_t spares = all_pegs & ~get_peg_bit(src) & ~get_peg_bit(dst);
    return (struct hanoi_task){.n = puzzle->disks, .src = src, .dst = dst, .spares = spares};
}

static bool walk_task(const struct hanoi_puzzle *puzzle, struct hanoi_task task,
                      const struct hanoi_visitor *visitor) {
    if (puzzle->pegs > 3)
        return hanoi__walk_frame_stewart(task, visitor);
    if (puzzle->rule == HANOI_CLASSIC)
        return hanoi(task.src, get_third_peg(task.src, task.dst), task.dst, task.n, visitor);
    struct walk walk = {.visitor = visitor};
    return hanoi__move_restricted(puzzle, task.src, task.dst, task.n, &walk);
}

bool hanoi_walk(const struct hanoi_solution *solution, const struct hanoi_task *task,
                const struct hanoi_visitor *visitor) {
    const struct hanoi_puzzle *puzzle = &solution->puzzle;
    if (task)
        return walk_task(puzzle, *task, visitor);
    if (hanoi_is_tower_to_tower(puzzle) && !hanoi_is_solved(puzzle))
        return walk_task(puzzle, make_root_task(puzzle), visitor);
    return hanoi__rearrange(solution, visitor);
}

struct hanoi_number hanoi_length(const struct hanoi_solution *solution,
                                 const struct hanoi_task *task) {
    if (!task)
        return solution->length;
    if (solution->puzzle.rule == HANOI_CLASSIC)
        return hanoi__get_frame_stewart_length(task);
    return *hanoi__get_restricted_length(solution, task->src, task->dst, task->n);
}

/* ---- Counting: a visitor that adds the length of each task and skips it ---- */

static bool count_move(void *context, struct hanoi_move) {
    struct hanoi_solution *solution = context;
    hanoi__increment(&solution->length);
    return true;
}

static enum hanoi_answer count_task(void *context, const struct hanoi_task *task) {
    struct hanoi_solution *solution = context;
    const struct hanoi_number length = hanoi_length(solution, task);
    hanoi_number_add(&solution->length, &length);
    return HANOI_SKIP;
}

/* Set the `length` of `solution`. */
static void count_moves(struct hanoi_solution *solution) {
    const struct hanoi_visitor counter = {
        .move = count_move,
        .enter = count_task,
        .context = solution,
    };
    solution->length = hanoi_number_of(0);
    hanoi_walk(solution, nullptr, &counter);
}

/* ---- Planning ---- */

/* The largest misplaced disk usually moves once, but moving it twice can be shorter, for example
 * from the position 3//2,1 to 2,1//3. In a tie, it moves once. On entry, `solution` has the
 * length of the direct route. */
static void choose_shorter_route(struct hanoi_solution *solution) {
    const struct hanoi_number direct_length = solution->length;
    solution->largest_moves_twice = true;
    count_moves(solution);
    if (hanoi_number_compare(&direct_length, &solution->length) <= 0) {
        solution->largest_moves_twice = false;
        solution->length = direct_length;
    }
}

static enum hanoi_error validate_puzzle(const struct hanoi_puzzle *puzzle) {
    if (!hanoi__is_valid(puzzle))
        return HANOI_INVALID;
    if (puzzle->pegs == 3)
        return HANOI_OK;
    if (puzzle->rule != HANOI_CLASSIC)
        return HANOI_NEEDS_THREE_PEGS;
    if (hanoi_is_tower_to_tower(puzzle) || hanoi_is_solved(puzzle))
        return HANOI_OK;
    return HANOI_NEEDS_TOWERS;
}

enum hanoi_error hanoi_solve(const struct hanoi_puzzle *puzzle, struct hanoi_solution **solution) {
    *solution = nullptr;
    const enum hanoi_error error = validate_puzzle(puzzle);
    if (error != HANOI_OK)
        return error;

    const bool is_restricted = puzzle->rule != HANOI_CLASSIC;
    const size_t row_count = is_restricted ? puzzle->disks + 1 : 0;
    struct hanoi_solution *result = malloc(sizeof *result + row_count * sizeof *result->lengths);
    if (!result)
        return HANOI_NO_MEMORY;
    result->puzzle = *puzzle;
    result->largest_moves_twice = false;
    if (is_restricted)
        hanoi__tabulate_lengths(result);
    count_moves(result);
    if (!is_restricted && !hanoi_is_tower_to_tower(puzzle))
        choose_shorter_route(result);
    *solution = result;
    return HANOI_OK;
}

void hanoi_free(struct hanoi_solution *solution) {
    free(solution);
}
