/* The Frame-Stewart algorithm for four or more pegs: move the top disks to a spare peg, move the
 * bottom disks without using that peg, then move the top disks onto them. */
#include "lib/internal.h"

static bool has_one_spare(const struct hanoi_task *task) {
    return (task->spares & (task->spares - 1)) == 0;
}

struct split {
    uint32_t top_count; /* the smallest optimal number of top disks, but at least 1 */
    uint64_t length;    /* the move count of the whole task */
};

/* With s spare pegs, the disks of the best solution form layers t = 0, 1, ... Layer t holds up to
 * C(t+s-1, t) disks, which move 2^t times each. The top disks are transferred twice, so each is one
 * layer higher than in its own task: their share of a layer is the capacity of the previous layer.
 * The bottom disks have the remainder, which is filled first. */
static struct split find_best_split(const struct hanoi_task *task) {
    const uint32_t spare_count = (uint32_t)__builtin_popcountg(task->spares);
    struct split split = {};
    uint32_t remaining_count = task->n;
    uint32_t layer_capacity = 1;
    uint32_t previous_capacity = 0;
    for (uint32_t t = 0; remaining_count > 0; t++) {
        const uint32_t disk_count =
            remaining_count < layer_capacity ? remaining_count : layer_capacity;
        const uint32_t bottom_capacity = layer_capacity - previous_capacity;
        if (disk_count > bottom_capacity)
            split.top_count += disk_count - bottom_capacity;
        split.length += (uint64_t)disk_count << t;
        remaining_count -= disk_count;
        previous_capacity = layer_capacity;
        layer_capacity = layer_capacity * (t + spare_count) / (t + 1);
    }
    if (split.top_count == 0)
        split.top_count = 1;
    return split;
}

/* Return the subtask that moves the `top_count` smallest disks of `task` from `src` to `dst`. All
 * other pegs of `task` are its spares. */
static struct hanoi_task make_top_task(struct hanoi_task task, uint32_t top_count, hanoi_peg src,
                                       hanoi_peg dst) {
    const uint64_t pegs = task.spares | get_peg_bit(task.src) | get_peg_bit(task.dst);
    const uint64_t spares = pegs & ~get_peg_bit(src) & ~get_peg_bit(dst);
    return (struct hanoi_task){task.base, top_count, src, dst, spares};
}

/* Return the subtask that moves the other disks of `task`, while the top disks occupy `tmp`. */
static struct hanoi_task make_bottom_task(struct hanoi_task task, uint32_t top_count,
                                          hanoi_peg tmp) {
    const uint64_t spares = task.spares & ~get_peg_bit(tmp);
    return (struct hanoi_task){task.base + top_count, task.n - top_count, task.src, task.dst,
                               spares};
}

bool hanoi__walk_frame_stewart(struct hanoi_task task, const struct hanoi_visitor *visitor) {
    struct walk walk = {.visitor = visitor, .base = task.base};
    const hanoi_peg tmp = (hanoi_peg)__builtin_ctzg(task.spares); /* the leftmost spare */
    if (has_one_spare(&task))
        return hanoi__move_tower(task.src, tmp, task.dst, task.n, &walk);

    const enum hanoi_answer answer = enter_task(&walk, task.src, task.spares, task.dst, task.n);
    if (answer != HANOI_DESCEND)
        return answer == HANOI_SKIP;

    if (task.n == 1)
        return visit_move(&walk, 1, task.src, task.dst) && leave_task(&walk);

    const uint32_t top_count = find_best_split(&task).top_count;
    return hanoi__walk_frame_stewart(make_top_task(task, top_count, task.src, tmp), visitor) &&
           hanoi__walk_frame_stewart(make_bottom_task(task, top_count, tmp), visitor) &&
           hanoi__walk_frame_stewart(make_top_task(task, top_count, tmp, task.dst), visitor) &&
           leave_task(&walk);
}

struct hanoi_number hanoi__get_frame_stewart_length(const struct hanoi_task *task) {
    if (has_one_spare(task))
        return hanoi__make_bit_mask(task->n);
    return hanoi_number_of(find_best_split(task).length);
}
