/* hanoi count: the move count, or the duration of the moves. */
#include "cli/command.h"
#include "cli/job.h"
#include "format/units.h"
#include "output/stream.h"

static void print_move_count(const struct job *job) {
    const struct hanoi_number move_count = hanoi_range_size(&job->range);
    char *out = stpcpy(output_reserve(), hanoi_number_format(&move_count).text);
    *out++ = '\n';
    output_commit(out);
}

static void print_duration(const struct job *job) {
    const struct hanoi_number move_count = hanoi_range_size(&job->range);
    struct scaled_double seconds = scaled_double_from_number(&move_count);
    seconds.value /= job->options->rate;
    output_printf("about %s\n", format_duration(seconds).text);
}

static enum exit_status run_count(const struct options *options) {
    return job_run(options, options->rate > 0 ? print_duration : print_move_count);
}

const struct command count_command = {
    .syntax = {.name = "count",
               .option_mask = PUZZLE_OPTIONS | RANGE_OPTIONS | OPTION_BIT(OPTION_RATE),
               .operands = OPERANDS_MANY_COUNTS},
    .run = run_count,
    .example = "count 64",
    .summary = "count the moves, or estimate their time at a --rate",
    .description = "Print the exact move count for each N, or with --rate, the duration of the\n"
                   "moves. Without N, read one N per line from standard input.\n",
    .examples = "  hanoi count 10 20 100\n"
                "  hanoi count 64 --rate 1\n"
                "  seq 10 | hanoi count --pegs 4\n",
};
