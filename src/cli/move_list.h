/* A move list in memory, with the same seeking operations as a solution. */
#ifndef CLI_MOVE_LIST_H
#define CLI_MOVE_LIST_H

#include "hanoi.h"

struct move_list;

/* Allocate an empty list. The caller frees it. */
[[nodiscard]] struct move_list *move_list_create(void);
/* Return a visitor that appends each move to `list`, and exits if `list` is full. */
struct hanoi_visitor move_list_make_appender(struct move_list *list);
/* Return the number of moves in `list`. */
struct hanoi_number move_list_get_length(const struct move_list *list);

/* Pass the moves in `range`, which lies within `list`, to the `move` callback of `visitor`. */
void move_list_walk_range(const struct move_list *list, const struct hanoi_range *range,
                          const struct hanoi_visitor *visitor);
/* Return the board after the first `step` moves of `list`, which begins at `start`. */
struct hanoi_board move_list_get_board(const struct move_list *list,
                                       const struct hanoi_board *start,
                                       const struct hanoi_number *step);

#endif
