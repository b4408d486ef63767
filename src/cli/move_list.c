#include "cli/move_list.h"
#include "util/alloc.h"
#include "util/error.h"

#include <assert.h>

constexpr size_t MAX_MOVE_COUNT = 1 << 20; /* enough for an optimal list of 20 disks */

/* Half the size of struct hanoi_move. */
struct packed_move {
    uint16_t disk;
    hanoi_peg from, to;
};

/* The array is 4 MiB, of which only the pages in use become resident. */
struct move_list {
    size_t move_count;
    struct packed_move moves[MAX_MOVE_COUNT];
};

struct move_list *move_list_create(void) {
    return xcalloc(1, sizeof(struct move_list));
}

static bool append_move(void *context, struct hanoi_move move) {
    struct move_list *list = context;
    if (list->move_count == MAX_MOVE_COUNT)
        die("the move list is too long to draw: expected at most %zu moves; use 'hanoi check', or "
            "truncate it with 'head'",
            MAX_MOVE_COUNT);
    list->moves[list->move_count++] = (struct packed_move){(uint16_t)move.disk, move.from, move.to};
    return true;
}

struct hanoi_visitor move_list_make_appender(struct move_list *list) {
    return (struct hanoi_visitor){.move = append_move, .context = list};
}

struct hanoi_number move_list_get_length(const struct move_list *list) {
    return hanoi_number_of(list->move_count);
}

/* Return the index of the move after `step`. */
static size_t get_index(const struct move_list *list, const struct hanoi_number *step) {
    const uint64_t index = hanoi_number_clamp(step);
    assert(index <= list->move_count);
    return (size_t)index;
}

void move_list_walk_range(const struct move_list *list, const struct hanoi_range *range,
                          const struct hanoi_visitor *visitor) {
    const size_t end_index = get_index(list, &range->last);
    for (size_t i = get_index(list, &range->after); i < end_index; i++) {
        const struct packed_move move = list->moves[i];
        if (!visitor->move(visitor->context, (struct hanoi_move){move.disk, move.from, move.to}))
            return;
    }
}

/* Replaying even a full list takes far less than one frame of `animate`, so it needs no index. */
struct hanoi_board move_list_get_board(const struct move_list *list,
                                       const struct hanoi_board *start,
                                       const struct hanoi_number *step) {
    struct hanoi_board board = *start;
    const size_t end_index = get_index(list, step);
    for (size_t i = 0; i < end_index; i++)
        board.peg[list->moves[i].disk - 1] = list->moves[i].to;
    return board;
}
