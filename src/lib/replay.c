/* Applying moves under the rules. The disks on each peg form a linked list, from the top down. */
#include "lib/internal.h"

static constexpr uint32_t NO_DISK = 0;

static void push_disk(struct hanoi_replay *replay, uint32_t disk, hanoi_peg peg) {
    replay->below[disk] = replay->top[peg];
    replay->top[peg] = disk;
    replay->rest.start.peg[disk - 1] = peg;
}

bool hanoi_replay_start(struct hanoi_replay *replay, const struct hanoi_puzzle *puzzle) {
    if (!hanoi__is_valid(puzzle))
        return false;
    *replay = (struct hanoi_replay){.rest = *puzzle};
    for (uint32_t disk = puzzle->disks; disk > 0; disk--)
        push_disk(replay, disk, puzzle->start.peg[disk - 1]);
    return true;
}

/* Move `disk`, the top disk of `from`, to `to` if that is legal. */
static inline enum hanoi_fault move_top_disk(struct hanoi_replay *replay, uint32_t disk,
                                             hanoi_peg from, hanoi_peg to) {
    if (!is_move_allowed(&replay->rest, from, to))
        return HANOI_AGAINST_RULE;
    const uint32_t destination_top = replay->top[to];
    if (destination_top < disk && destination_top != NO_DISK)
        return HANOI_ON_SMALLER;
    replay->top[from] = replay->below[disk];
    push_disk(replay, disk, to);
    return HANOI_LEGAL;
}

enum hanoi_fault hanoi_replay_move(struct hanoi_replay *replay, struct hanoi_move move) {
    if (move.from >= replay->rest.pegs || move.to >= replay->rest.pegs)
        return HANOI_NO_SUCH_PEG;
    if (move.disk > replay->rest.disks)
        return HANOI_NO_SUCH_DISK;
    if (move.from == move.to)
        return HANOI_SAME_PEG;
    const uint32_t top = replay->top[move.from];
    if (top == NO_DISK)
        return HANOI_EMPTY_PEG;

    /* A single call with `top` would be equivalent, but made `hanoi check` 4% slower. */
    if (move.disk == NO_DISK)
        return move_top_disk(replay, top, move.from, move.to);
    if (move.disk != top)
        return HANOI_NOT_ON_TOP;
    return move_top_disk(replay, move.disk, move.from, move.to);
}
