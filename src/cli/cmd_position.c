/* hanoi position: the position at one step, or at each step of a range. */
#include "cli/command.h"
#include "cli/job.h"
#include "output/progress.h"
#include "output/stream.h"
#include "render/slot_buffer.h"

#include <stdlib.h>

/* A line has one slot per peg, with its disks and a terminator: "3,2/" "1/" "\n". */
static struct slot_buffer *create_line(struct span position, uint32_t peg_count) {
    struct slot_buffer *line = slot_buffer_create(peg_count, position.size + 1);
    for (size_t peg = 0; peg < peg_count; peg++) {
        struct slot *stack = &line->slots[peg];
        const struct span text = span_through(position, '/');
        stack->end = append_span(stack->start, text);
        position = span_skip(position, text.size);
    }
    *line->slots[peg_count - 1].end++ = '\n';
    return line;
}

static void pop_disk(struct slot *stack, uint32_t disk) {
    const char terminator = stack->end[-1];
    char *out = stack->end - 1 - count_digits(disk);
    if (out > stack->start)
        out--; /* remove the comma too */
    *out++ = terminator;
    stack->end = out;
}

static void push_disk(struct slot *stack, uint32_t disk) {
    const char terminator = stack->end[-1];
    char *out = stack->end - 1;
    if (out > stack->start)
        *out++ = ',';
    out = append_number(out, disk);
    *out++ = terminator;
    stack->end = out;
}

static bool print_next_position(void *context, struct hanoi_move move) {
    struct slot_buffer *line = context;
    pop_disk(&line->slots[move.from], move.disk);
    push_disk(&line->slots[move.to], move.disk);
    slot_buffer_write(line);
    progress_add(1);
    return true;
}

static void print_all_positions(const struct job *job) {
    output_flush(); /* earlier results precede an error about free space */
    const struct hanoi_board board = hanoi_position(job->solution, &job->range.after);
    const struct position_text text = position_format(&board, job->puzzle.disks, job->puzzle.pegs);
    const struct span first_position = span_from_string(text.text);
    /* Every line has at least each disk's number and one separator after it. */
    const size_t slash_count = job->puzzle.pegs - 1;
    begin_move_output(&job->range, first_position.size + 1 - slash_count, 0);

    struct slot_buffer *line = create_line(first_position, job->puzzle.pegs);
    slot_buffer_write(line);
    const struct hanoi_visitor visitor = {.move = print_next_position, .context = line};
    hanoi_walk_range(job->solution, &job->range, &visitor);
    free(line);
}

static void print_first_position(const struct job *job) {
    const struct hanoi_board board = hanoi_position(job->solution, &job->range.after);
    char *out = position_append(output_reserve(), &board, job->puzzle.disks, job->puzzle.pegs);
    *out++ = '\n';
    output_commit(out);
}

static enum exit_status run_position(const struct options *options) {
    const bool has_range = options->range.has_limit || options->range.has_shard;
    return job_run(options, has_range ? print_all_positions : print_first_position);
}

const struct command position_command = {
    .syntax = {.name = "position",
               .option_mask = PUZZLE_OPTIONS | RANGE_OPTIONS,
               .operands = OPERANDS_MANY_COUNTS},
    .run = run_position,
    .example = "position 3",
    .summary = "print the position, initially or --after K moves",
    .description =
        "Print the position for each N: the disks on each peg from bottom to top, with /\n"
        "between pegs. With --limit or --shard, also print it after each move.\n"
        "Without N, read one N per line from standard input.\n",
    .examples = "  hanoi position 3 --after 3\n"
                "  hanoi position 3 --limit 7\n"
                "  hanoi --from \"$(hanoi position 8 --after 250)\"\n",
};
