/* hanoi tree: the tasks of the recursion, with the moves as leaves. */
#include "cli/command.h"
#include "cli/job.h"
#include "output/progress.h"
#include "render/tree_size.h"

static void begin_tree_output(const struct tree *tree) {
    const struct tree_size size = tree_size_estimate(tree);
    begin_output((struct scaled_double){.value = size.byte_count}, size.line_count,
                 tree->max_depth == UINT64_MAX ? "--depth" : "a smaller --depth");
}

static void print_tree(const struct job *job) {
    const struct tree tree = {.puzzle = &job->puzzle,
                              .solution = job->solution,
                              .pegs = &job->options->pegs,
                              .move_format = &job->format,
                              .max_depth = job->options->max_depth};
    if (output_is_file())
        begin_tree_output(&tree);
    tree_write(&tree);
}

static enum exit_status run_tree(const struct options *options) {
    return job_run(options, print_tree);
}

const struct command tree_command = {
    .syntax = {.name = "tree",
               .option_mask = PUZZLE_OPTIONS | OPTION_BIT(OPTION_DEPTH),
               .operands = OPERANDS_ONE_COUNT},
    .run = run_tree,
    .example = "tree 3",
    .summary = "draw the recursion tree, optionally to a --depth",
    .description = "Draw the recursion tree. Each call is (source,spare,destination,disks). The\n"
                   "leaves, from top to bottom, are the moves.\n",
    .examples = "  hanoi tree 3\n"
                "  hanoi tree 64 --depth 2\n",
};
