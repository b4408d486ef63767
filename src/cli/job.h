/* The driver of every command but `check`. A job is a puzzle, its moves and the selected range. */
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "cli/move_list.h"
#include "cli/options.h"

struct job {
    const struct options *options;
    struct hanoi_puzzle puzzle;

    /* Exactly one is not null. It is `move_list` only if the command has a FILE operand. */
    struct hanoi_solution *solution;
    struct move_list *move_list;    /* the legal moves before the first fault */
    struct hanoi_number move_count; /* of either */
    struct hanoi_range range;       /* selected by --after, --limit and --shard */

    /* The notation of a move. A move list supplies its own peg names and disk numbering. */
    struct format format;
    const struct peg_names *pegs;
    uint32_t smallest_disk; /* 1, or 0 */
};

typedef void job_handler(const struct job *job);

/* Call `handler` with a job for each disk count: those of `options` or of a position in them, or
 * else those on standard input. If `options` has a file, call `handler` for its move list unless
 * that is unreadable, then print the verdict and return its status. Exit if a puzzle is invalid. */
enum exit_status job_run(const struct options *options, job_handler *handler);

/* Return the board of `job` after `step`, which is at most its move count. */
struct hanoi_board job_get_board(const struct job *job, const struct hanoi_number *step);
/* Pass the moves of `job` in `range` to `visitor`. */
void job_walk_range(const struct job *job, const struct hanoi_range *range,
                    const struct hanoi_visitor *visitor);
/* Append the line for `move` at `out` in the notation of `job`, and return the end. */
char *job_append_move(char *out, const struct job *job, struct hanoi_move move);

#endif
