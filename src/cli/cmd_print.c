/* hanoi print: the moves. */
#include "cli/command.h"
#include "cli/job.h"
#include "output/progress.h"
#include "output/stream.h"
#include "render/moves.h"

/* JSON allows no comma after the last element of an array. */
static void remove_trailing_comma(void) {
    output_retract(strlen(",\n"));
    output_write_string("\n");
}

static void print_moves(const struct job *job) {
    struct format format = job->format;
    if (json_needs_quotes(&job->move_count))
        format_quote_steps(&format);
    const struct line_style style = {&format, &job->options->pegs, job->puzzle.disks};
    const bool has_moves = hanoi_number_compare(&job->range.after, &job->range.last) < 0;

    begin_move_output(&job->range, moves_get_min_line_size(&style),
                      format.field_counts[FIELD_STEP]);
    if (!job->options->omits_header)
        output_write_string(format.header);
    moves_write(job->solution, &job->range, style);
    if (format.is_array && has_moves)
        remove_trailing_comma();
    output_write_string(format.footer);
}

static enum exit_status run_print(const struct options *options) {
    return job_run(options, print_moves);
}

const struct command print_command = {
    .syntax = {.name = "print",
               .option_mask = PUZZLE_OPTIONS | RANGE_OPTIONS | OUTPUT_FORMAT_OPTIONS,
               .operands = OPERANDS_ONE_COUNT},
    .run = run_print,
    .example = "3",
    .summary = "print the moves (short for 'hanoi print 3')",
    .description =
        "Print the moves, one per line. FORMAT is text, csv, tsv, jsonl, json, or a\n"
        "template with the fields {step}, {disk}, {from} and {to}, and the escapes \\t,\n"
        "\\n, \\r, \\\\ and \\{.\n",
    .examples = "  hanoi print 10\n"
                "  hanoi print 20 --format csv --shard 1/4\n"
                "  hanoi print 3 --pegs A,B,C --format 'Move disk {disk} from {from} to {to}'\n",
};
