#include "cli/job.h"
#include "cli/checker.h"
#include "cli/disk_count.h"
#include "output/stream.h"
#include "util/alloc.h"
#include "util/terminal.h"

/* The results for earlier disk counts precede the error. */
[[noreturn]] static void flush_and_die(struct parse_error error) {
    output_flush();
    die("%s", error.text);
}

/* ---- Ranges ---- */

/* Return the last step of shard `shard_number` of `range`. */
static struct hanoi_number get_shard_end(const struct hanoi_range *range, uint32_t shard_number,
                                         uint32_t shard_count) {
    struct hanoi_number end = hanoi_range_size(range);
    hanoi_number_multiply_add(&end, shard_number, 0);
    (void)hanoi_number_divide(&end, shard_count);
    hanoi_number_add(&end, &range->after);
    return end;
}

static void select_range(struct job *job) {
    const struct range_options *options = &job->options->range;
    if (hanoi_number_compare(&options->after, &job->move_count) > 0)
        flush_and_die(make_parse_error("invalid value %s for '--after': exceeds the move count %s",
                                       quote_string(hanoi_number_format(&options->after).text).text,
                                       hanoi_number_format(&job->move_count).text));
    struct hanoi_range *range = &job->range;
    range->after = options->after;
    range->last = job->move_count;
    if (options->has_limit) {
        struct hanoi_number last = options->after;
        hanoi_number_add(&last, &options->limit);
        if (hanoi_number_compare(&last, &range->last) < 0)
            range->last = last;
    }
    if (options->has_shard)
        *range = (struct hanoi_range){
            .after = get_shard_end(range, options->shard_number - 1, options->shard_count),
            .last = get_shard_end(range, options->shard_number, options->shard_count)};
}

static void run_handler(struct job *job, job_handler *handler) {
    select_range(job);
    handler(job);
    terminal_restore(); /* erases the progress line */
}

/* ---- Solutions ---- */

static void solve_puzzle(struct job *job, uint32_t disk_count) {
    const struct parse_error count_error =
        puzzle_set_disk_count(&job->puzzle, &job->options->puzzle, disk_count);
    if (count_error.failed)
        flush_and_die(count_error);
    const enum hanoi_error error = hanoi_solve(&job->puzzle, &job->solution);
    if (error != HANOI_OK)
        flush_and_die(make_parse_error("%s", hanoi_error_text(error)));
    job->move_count = hanoi_length(job->solution, nullptr);
}

static void run_disk_count(struct job *job, uint32_t disk_count, job_handler *handler) {
    solve_puzzle(job, disk_count);
    run_handler(job, handler);
    hanoi_free(job->solution);
}

static void run_standard_input(struct job *job, job_handler *handler) {
    const bool accepts_many = job->options->syntax->operands == OPERANDS_MANY_COUNTS;
    struct count_reader *reader =
        disk_count_create_reader(accepts_many ? COUNT_PER_LINE : SINGLE_COUNT);
    uint32_t disk_count;
    while (disk_count_read(reader, &disk_count))
        run_disk_count(job, disk_count, handler);
    free(reader);
}

/* The puzzle is parsed first, so that an error in it precedes the prompt. */
static enum exit_status run_solutions(struct job *job, job_handler *handler) {
    const struct options *options = job->options;
    job->pegs = &options->pegs;
    job->smallest_disk = 1;
    die_on_error(puzzle_parse(&job->puzzle, &options->puzzle, &options->pegs, options->disk_count));
    if (options->reads_disk_count || job->puzzle.disks == DISK_COUNT_UNSET)
        run_standard_input(job, handler);
    else
        run_disk_count(job, job->puzzle.disks, handler);
    const struct operands *extra = &options->extra_disk_counts;
    for (size_t i = 0; i < extra->count; i++)
        run_disk_count(job, disk_count_parse(span_from_string(extra->items[i])), handler);
    return STATUS_OK;
}

/* ---- Move lists ---- */

static void run_legal_moves(struct job *job, const struct verdict *verdict, job_handler *handler) {
    job->puzzle = *verdict->puzzle;
    job->move_count = move_list_get_length(job->move_list);
    job->pegs = &verdict->peg_names;
    job->smallest_disk = verdict->smallest_disk;
    run_handler(job, handler);
    output_write_string("\n"); /* before the verdict */
}

/* The moves are stored, because a list may turn out to be unreadable only at its end. */
static enum exit_status run_move_list(struct job *job, job_handler *handler) {
    job->move_list = move_list_create();
    const struct hanoi_visitor appender = move_list_make_appender(job->move_list);
    struct checker *checker = checker_create(job->options, &appender);
    const struct report *report = checker_check_file(checker, job->options->files.items[0]);
    if (report->verdict.outcome != OUTCOME_UNREADABLE)
        run_legal_moves(job, &report->verdict, handler);
    report_print(report, (struct report_style){.format = REPORT_TEXT});
    const enum exit_status status = report->status;
    free(checker);
    free(job->move_list);
    return status;
}

/* ---- Either source of moves ---- */

enum exit_status job_run(const struct options *options, job_handler *handler) {
    struct job *job = xcalloc(1, sizeof *job);
    job->options = options;
    options_parse_format(&job->format, OPTION_FORMAT, options->format);
    const enum exit_status status =
        options->files.count > 0 ? run_move_list(job, handler) : run_solutions(job, handler);
    free(job);
    return status;
}

struct hanoi_board job_get_board(const struct job *job, const struct hanoi_number *step) {
    if (job->move_list)
        return move_list_get_board(job->move_list, &job->puzzle.start, step);
    return hanoi_position(job->solution, step);
}

void job_walk_range(const struct job *job, const struct hanoi_range *range,
                    const struct hanoi_visitor *visitor) {
    if (job->move_list)
        move_list_walk_range(job->move_list, range, visitor);
    else
        hanoi_walk_range(job->solution, range, visitor);
}

char *job_append_move(char *out, const struct job *job, struct hanoi_move move) {
    move.disk = renumber_disk(move.disk, job->smallest_disk);
    return format_append_move(out, &job->format, job->pegs, move);
}
