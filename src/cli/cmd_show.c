/* hanoi show: a board view for each step. */
#include "cli/command.h"
#include "cli/job.h"
#include "format/counter.h"
#include "output/progress.h"
#include "output/stream.h"
#include "render/board_view.h"
#include "util/alloc.h"
#include "util/terminal.h"

#include <unistd.h>

constexpr size_t DEFAULT_WIDTH = 100; /* for a pipe or a file */

struct board_writer {
    const struct job *job;
    struct counter step;
    struct slot_buffer *lines; /* the rows from top to bottom, then the peg names */
    struct board_view view;
};

static struct slot *get_line(const struct board_writer *writer, size_t row) {
    return &writer->lines->slots[writer->view.layout.height - 1 - row];
}

static void render_all_lines(struct board_writer *writer) {
    const struct board_view *view = &writer->view;
    for (size_t row = 0; row < view->layout.height; row++) {
        struct slot *line = get_line(writer, row);
        line->end = board_view_append_row(line->start, view, row);
    }
    struct slot *names = &writer->lines->slots[view->layout.height];
    names->end = board_view_append_names(names->start, view);
}

static void update_cell(struct board_writer *writer, size_t row, hanoi_peg peg) {
    board_view_update_cell(get_line(writer, row), &writer->view, row, peg);
}

static void write_heading(const struct board_writer *writer, struct hanoi_move move) {
    char *out = output_reserve();
    out = append_span(out, span_from_string("\nstep "));
    out = append_padded(out, counter_get_text(&writer->step));
    out = append_span(out, span_from_string(": "));
    output_commit(job_append_move(out, writer->job, move));
}

static bool write_next_board(void *context, struct hanoi_move move) {
    struct board_writer *writer = context;
    counter_increment(&writer->step);
    const size_t from_row = board_view_pop_disk(&writer->view, move.from);
    const size_t to_row = board_view_push_disk(&writer->view, move.to, move.disk);
    update_cell(writer, from_row, move.from);
    update_cell(writer, to_row, move.to);
    write_heading(writer, move);
    slot_buffer_write(writer->lines);
    progress_add(1);
    return true;
}

static void init_view(struct board_view *view, const struct job *job) {
    const size_t max_width =
        isatty(STDOUT_FILENO) ? terminal_get_window_size().columns : DEFAULT_WIDTH;
    const struct hanoi_board board = job_get_board(job, &job->range.after);
    const struct board_style style = {
        .pegs = job->pegs, .smallest_disk = job->smallest_disk, .max_width = max_width};
    board_view_init(view, job->puzzle.disks, style);
    board_view_set_board(view, &board);
}

static void write_boards(const struct job *job) {
    struct board_writer *writer = xcalloc(1, sizeof *writer);
    struct board_view *view = &writer->view;
    init_view(view, job);
    const size_t line_count = view->layout.height + 1;
    begin_move_output(&job->range, line_count * board_view_get_min_line_size(view), 1);
    writer->job = job;
    writer->step = counter_from_number(&job->range.after);
    writer->lines = slot_buffer_create(line_count, board_view_get_max_line_size(view));
    render_all_lines(writer);

    output_printf("step %s\n", hanoi_number_format(&job->range.after).text);
    slot_buffer_write(writer->lines);
    const struct hanoi_visitor visitor = {.move = write_next_board, .context = writer};
    job_walk_range(job, &job->range, &visitor);
    free(writer->lines);
    free(writer);
}

static enum exit_status run_show(const struct options *options) {
    return job_run(options, write_boards);
}

const struct command show_command = {
    .syntax = {.name = "show",
               .option_mask = PUZZLE_OPTIONS | RANGE_OPTIONS | MOVE_LIST_OPTIONS,
               .operands = OPERANDS_OPTIONAL_FILE},
    .run = run_show,
    .example = "show 3 [FILE]",
    .summary = "draw each step of the solution, or of a move list",
    .description =
        "Draw the board at the start and after each move. With FILE (- for standard\n"
        "input), draw its move list up to the first fault, and end with the verdict and\n"
        "exit status of 'hanoi check'.\n",
    .examples = "  hanoi show 3\n"
                "  hanoi show 8 --after 100 --limit 0\n"
                "  ./my-solver | hanoi show 3 -\n",
};
