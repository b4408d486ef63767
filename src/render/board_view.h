/* The drawing of a board, for `show` and `animate`:
 *
 *            =                row 2, the transit row: only a moving disk appears here
 *      |      |      |        row 1
 *     ===     |      |        row 0
 *    - S -  - T -  - D -      the peg names
 *    \___/
 *    a cell
 */
#ifndef RENDER_BOARD_VIEW_H
#define RENDER_BOARD_VIEW_H

#include "format/peg_names.h"
#include "render/slot_buffer.h"

enum disk_style { DISK_AS_BAR, DISK_AS_NUMBER };

struct board_layout {
    enum disk_style disk_style;
    size_t cell_width;
    size_t width;
    size_t height; /* of a peg, which is also the index of the transit row */
};

struct moving_disk {
    uint32_t disk;      /* 0 if no disk is moving */
    size_t column, row; /* of its center */
};

struct board_style {
    const struct peg_names *pegs;
    uint32_t smallest_disk; /* the number that is drawn for it */
    size_t max_width;       /* disks are bars if the board then fits, and otherwise numbers */
    bool has_color;
};

/* Callers may read `layout`; the other members are private. It is too large for the stack. */
struct board_view {
    struct board_layout layout;
    struct board_style style;
    uint32_t disk_count;
    struct moving_disk moving_disk;
    size_t stack_heights[HANOI_MAX_PEGS];
    uint16_t stacks[HANOI_MAX_PEGS][HANOI_MAX_DISKS]; /* from bottom to top */
};

/* Lay out `view` for `disk_count` disks in `style`. */
void board_view_init(struct board_view *view, uint32_t disk_count, struct board_style style);
/* Make `view` show `board`. */
void board_view_set_board(struct board_view *view, const struct hanoi_board *board);

/* Remove the top disk from `peg` in `view`, and return its row. */
size_t board_view_pop_disk(struct board_view *view, hanoi_peg peg);
/* Put `disk` on `peg` in `view`, and return its row. */
size_t board_view_push_disk(struct board_view *view, hanoi_peg peg, uint32_t disk);
/* Make `view` show `move` at `fraction`, from 0 to 1, of its path up, across and down. */
void board_view_set_partial_move(struct board_view *view, struct hanoi_move move, double fraction);

/* Append the line for `row` of `view` at `out`, and return the end. */
char *board_view_append_row(char *out, const struct board_view *view, size_t row);
/* Append the line with the peg names of `view` at `out`, and return the end. */
char *board_view_append_names(char *out, const struct board_view *view);

/* ---- For a view without color ---- */

/* Return a lower bound on the size of a line of `view`, other than the transit row. */
size_t board_view_get_min_line_size(const struct board_view *view);
/* Return an upper bound on the size of a line of `view`. */
size_t board_view_get_max_line_size(const struct board_view *view);
/* Redraw the cell of `peg` in `line`, which holds the text of `row` of `view`. */
void board_view_update_cell(struct slot *line, const struct board_view *view, size_t row,
                            hanoi_peg peg);

#endif
