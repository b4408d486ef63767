#include "render/board_view.h"
#include "format/puzzle.h"
#include "util/append.h"
#include "util/utf8.h"

#include <stdio.h>

constexpr size_t GAP_WIDTH = 2; /* between cells */
constexpr size_t NUMBER_CELL_WIDTH = sizeof " 1000" - 1;
constexpr size_t MIN_NAME_BORDER_WIDTH = sizeof "-  -" - 1;
constexpr uint32_t NO_DISK = 0;
/* The SGR foreground colors from red to cyan. */
constexpr uint32_t FIRST_COLOR = 31;
constexpr uint32_t COLOR_COUNT = 6;

/* ---- Layout ---- */

static size_t get_max(size_t a, size_t b) {
    return a > b ? a : b;
}

static size_t get_bar_width(size_t disk) {
    return 2 * disk - 1;
}

static struct board_layout compute_layout(const struct peg_names *pegs, size_t height,
                                          enum disk_style disk_style) {
    size_t cell_width = disk_style == DISK_AS_BAR ? get_bar_width(height) : NUMBER_CELL_WIDTH;
    for (hanoi_peg peg = 0; peg < pegs->count; peg++) {
        const size_t name_width = utf8_get_width(peg_names_get(pegs, peg));
        cell_width = get_max(cell_width, name_width + MIN_NAME_BORDER_WIDTH);
    }
    if (disk_style == DISK_AS_BAR && cell_width % 2 == 0) /* a bar needs a center column */
        cell_width++;
    return (struct board_layout){.disk_style = disk_style,
                                 .cell_width = cell_width,
                                 .width = pegs->count * (cell_width + GAP_WIDTH) - GAP_WIDTH,
                                 .height = height};
}

void board_view_init(struct board_view *view, uint32_t disk_count, struct board_style style) {
    const size_t height = get_max(disk_count, 1);
    view->style = style;
    view->disk_count = disk_count;
    view->layout = compute_layout(style.pegs, height, DISK_AS_BAR);
    if (view->layout.width > style.max_width)
        view->layout = compute_layout(style.pegs, height, DISK_AS_NUMBER);
}

static size_t get_left_column(const struct board_view *view, hanoi_peg peg) {
    return peg * (view->layout.cell_width + GAP_WIDTH);
}

static size_t get_center_column(const struct board_view *view, hanoi_peg peg) {
    return get_left_column(view, peg) + view->layout.cell_width / 2;
}

static bool is_last_peg(const struct board_view *view, hanoi_peg peg) {
    return peg + 1 == view->style.pegs->count;
}

/* A row extends at least to the center of the last peg. */
size_t board_view_get_min_line_size(const struct board_view *view) {
    return view->layout.width - view->layout.cell_width / 2;
}

/* A name can have more bytes than columns. */
size_t board_view_get_max_line_size(const struct board_view *view) {
    size_t size = view->layout.width + strlen("\n");
    for (hanoi_peg peg = 0; peg < view->style.pegs->count; peg++)
        size += view->style.pegs->sizes[peg];
    return size;
}

/* ---- Disk positions ---- */

size_t board_view_pop_disk(struct board_view *view, hanoi_peg peg) {
    return --view->stack_heights[peg];
}

size_t board_view_push_disk(struct board_view *view, hanoi_peg peg, uint32_t disk) {
    const size_t row = view->stack_heights[peg]++;
    view->stacks[peg][row] = (uint16_t)disk;
    return row;
}

void board_view_set_board(struct board_view *view, const struct hanoi_board *board) {
    view->moving_disk.disk = NO_DISK;
    memset(view->stack_heights, 0, sizeof view->stack_heights);
    for (uint32_t disk = view->disk_count; disk > 0; disk--)
        board_view_push_disk(view, board->peg[disk - 1], disk);
}

/* Interpolate linearly between `from` and `to`, and round to the nearest integer. */
static size_t interpolate(size_t from, size_t to, double fraction) {
    return (size_t)((double)from + ((double)to - (double)from) * fraction + 0.5);
}

void board_view_set_partial_move(struct board_view *view, struct hanoi_move move, double fraction) {
    const size_t from_column = get_center_column(view, move.from);
    const size_t to_column = get_center_column(view, move.to);
    const size_t from_row = board_view_pop_disk(view, move.from);
    const size_t to_row = view->stack_heights[move.to];
    const size_t transit_row = view->layout.height;
    const double phase = 3 * fraction;
    struct moving_disk *moving = &view->moving_disk;
    moving->disk = move.disk;
    if (phase < 1) {
        moving->column = from_column;
        moving->row = interpolate(from_row, transit_row, phase);
    } else if (phase < 2) {
        moving->column = interpolate(from_column, to_column, phase - 1);
        moving->row = transit_row;
    } else {
        moving->column = to_column;
        moving->row = interpolate(transit_row, to_row, phase - 2);
    }
}

static uint32_t get_disk(const struct board_view *view, size_t row, hanoi_peg peg) {
    const struct moving_disk *moving = &view->moving_disk;
    if (row < view->stack_heights[peg])
        return view->stacks[peg][row];
    if (moving->disk != NO_DISK && moving->row == row &&
        moving->column == get_center_column(view, peg))
        return moving->disk;
    return NO_DISK;
}

/* ---- Rendering ---- */

static char *append_repeated(char *out, char c, size_t count) {
    memset(out, c, count);
    return out + count;
}

static size_t get_disk_width(const struct board_view *view, uint32_t disk) {
    if (disk == NO_DISK)
        return 1;
    if (view->layout.disk_style == DISK_AS_BAR)
        return get_bar_width(disk);
    return count_digits(renumber_disk(disk, view->style.smallest_disk));
}

static char *append_disk(char *out, const struct board_view *view, uint32_t disk) {
    if (disk == NO_DISK)
        return append_repeated(out, '|', 1);
    if (view->style.has_color)
        out += sprintf(out, "\033[1;%um", FIRST_COLOR + (disk - 1) % COLOR_COUNT);
    if (view->layout.disk_style == DISK_AS_BAR)
        out = append_repeated(out, '=', get_bar_width(disk));
    else
        out = append_number(out, renumber_disk(disk, view->style.smallest_disk));
    if (view->style.has_color)
        out = stpcpy(out, "\033[m");
    return out;
}

/* Append a cell and the gap after it. The last cell has a newline instead of trailing spaces. */
static char *append_cell(char *out, const struct board_view *view, size_t row, hanoi_peg peg) {
    const uint32_t disk = get_disk(view, row, peg);
    const size_t disk_width = get_disk_width(view, disk);
    const size_t left_width = view->layout.cell_width / 2 - disk_width / 2;
    out = append_repeated(out, ' ', left_width);
    out = append_disk(out, view, disk);
    if (is_last_peg(view, peg))
        return append_repeated(out, '\n', 1);
    return append_repeated(out, ' ', view->layout.cell_width + GAP_WIDTH - left_width - disk_width);
}

static char *append_transit_row(char *out, const struct board_view *view) {
    const struct moving_disk *moving = &view->moving_disk;
    if (moving->disk != NO_DISK && moving->row == view->layout.height) {
        out = append_repeated(out, ' ', moving->column - get_disk_width(view, moving->disk) / 2);
        out = append_disk(out, view, moving->disk);
    }
    return append_repeated(out, '\n', 1);
}

char *board_view_append_row(char *out, const struct board_view *view, size_t row) {
    if (row == view->layout.height)
        return append_transit_row(out, view);
    for (hanoi_peg peg = 0; peg < view->style.pegs->count; peg++)
        out = append_cell(out, view, row, peg);
    return out;
}

/* Without color, each column of a row is one byte. */
void board_view_update_cell(struct slot *line, const struct board_view *view, size_t row,
                            hanoi_peg peg) {
    char *end = append_cell(line->start + get_left_column(view, peg), view, row, peg);
    if (is_last_peg(view, peg))
        line->end = end;
}

/* For example, "-- left ---". */
static char *append_name(char *out, struct span name, size_t cell_width) {
    const size_t dash_count = cell_width - utf8_get_width(name) - 2;
    out = append_repeated(out, '-', dash_count / 2);
    *out++ = ' ';
    out = append_span(out, name);
    *out++ = ' ';
    return append_repeated(out, '-', dash_count - dash_count / 2);
}

char *board_view_append_names(char *out, const struct board_view *view) {
    for (hanoi_peg peg = 0; peg < view->style.pegs->count; peg++) {
        if (peg > 0)
            out = append_repeated(out, ' ', GAP_WIDTH);
        out = append_name(out, peg_names_get(view->style.pegs, peg), view->layout.cell_width);
    }
    return append_repeated(out, '\n', 1);
}
