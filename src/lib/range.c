/* Seeking: a visitor that skips the tasks before a range and forwards those within it. */
#include "lib/internal.h"

#include <string.h>

struct hanoi_number hanoi_range_size(const struct hanoi_range *range) {
    struct hanoi_number size = range->last;
    hanoi_number_subtract(&size, &range->after);
    return size;
}

struct range_filter {
    const struct hanoi_solution *solution;
    const struct hanoi_visitor *visitor;
    struct hanoi_number skip_count, forward_count; /* the remaining moves before and in the range */
    bool is_in_range;                              /* `skip_count` has reached 0 */
    bool is_stopped;                               /* `visitor` has stopped the walk */
};

/* Subtract `length` from `*remaining`. Return false, and change nothing, if `length` is greater. */
static bool try_subtract(struct hanoi_number *remaining, const struct hanoi_number *length) {
    if (hanoi_number_compare(length, remaining) > 0)
        return false;
    hanoi_number_subtract(remaining, length);
    return true;
}

/* Skip the next `length` moves and return true if they all precede the range. */
static bool try_skip(struct range_filter *filter, const struct hanoi_number *length) {
    if (filter->is_in_range)
        return false;
    const bool is_skipped = try_subtract(&filter->skip_count, length);
    filter->is_in_range = hanoi_number_clamp(&filter->skip_count) == 0;
    return is_skipped;
}

static bool is_finished(const struct range_filter *filter) {
    return filter->is_stopped || hanoi_number_clamp(&filter->forward_count) == 0;
}

static bool filter_move(void *context, struct hanoi_move move) {
    static constexpr struct hanoi_number ONE = {{1}};
    struct range_filter *filter = context;
    if (try_skip(filter, &ONE))
        return true;
    hanoi_number_subtract(&filter->forward_count, &ONE);
    const struct walk walk = {.visitor = filter->visitor};
    filter->is_stopped = !visit_move(&walk, move.disk, move.from, move.to);
    return !is_finished(filter);
}

/* A task entirely within the range is walked directly with the caller's visitor, so the filter adds
 * no cost per move. The filter's own walk then skips that task. */
static enum hanoi_answer filter_task(void *context, const struct hanoi_task *task) {
    struct range_filter *filter = context;
    const struct hanoi_number length = hanoi_length(filter->solution, task);
    if (try_skip(filter, &length))
        return HANOI_SKIP;
    if (!filter->is_in_range || !try_subtract(&filter->forward_count, &length))
        return HANOI_DESCEND;
    filter->is_stopped = !hanoi_walk(filter->solution, task, filter->visitor);
    return is_finished(filter) ? HANOI_STOP : HANOI_SKIP;
}

bool hanoi_walk_range(const struct hanoi_solution *solution, const struct hanoi_range *range,
                      const struct hanoi_visitor *visitor) {
    if (hanoi_number_compare(&range->after, &range->last) >= 0)
        return true;
    struct range_filter filter = {
        .solution = solution,
        .visitor = visitor,
        .skip_count = range->after,
        .forward_count = hanoi_range_size(range),
    };
    const struct hanoi_visitor filter_visitor = {
        .move = filter_move, .enter = filter_task, .context = &filter};
    hanoi_walk(solution, nullptr, &filter_visitor);
    return !filter.is_stopped;
}

/* ---- Positions: a visitor that applies each task to a board and skips it ---- */

static bool apply_move(void *context, struct hanoi_move move) {
    struct hanoi_board *board = context;
    board->peg[move.disk - 1] = move.to;
    return true;
}

static enum hanoi_answer apply_task(void *context, const struct hanoi_task *task) {
    struct hanoi_board *board = context;
    memset(&board->peg[task->base], task->dst, task->n);
    return HANOI_SKIP;
}

struct hanoi_board hanoi_position(const struct hanoi_solution *solution,
                                  const struct hanoi_number *after) {
    struct hanoi_board board = solution->puzzle.start;
    const struct hanoi_visitor visitor = {
        .move = apply_move, .enter = apply_task, .context = &board};
    hanoi_walk_range(solution, &(struct hanoi_range){.last = *after}, &visitor);
    return board;
}
