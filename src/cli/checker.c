#include "cli/checker.h"
#include "check/check.h"
#include "cli/first_move.h"
#include "util/alloc.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

struct checker {
    bool requires_optimal;
    struct format input_format;
    struct check_options options;

    struct report report;
};

/* ---- Optimal solutions ---- */

/* Return the solution of `puzzle`, or null if the library does not support it. */
static struct hanoi_solution *try_solve(const struct hanoi_puzzle *puzzle) {
    struct hanoi_solution *solution;
    const enum hanoi_error error = hanoi_solve(puzzle, &solution);
    if (error == HANOI_NO_MEMORY)
        die("%s", hanoi_error_text(error));
    return solution;
}

static struct optional_count count_fewest_moves(const struct hanoi_puzzle *puzzle) {
    struct hanoi_solution *solution = try_solve(puzzle);
    if (!solution)
        return (struct optional_count){};
    const struct optional_count fewest = {true, hanoi_length(solution, nullptr)};
    hanoi_free(solution);
    return fewest;
}

/* Set the remaining move count and the next move of `report`, if the library can solve the rest. */
static void solve_remaining_puzzle(struct report *report) {
    struct hanoi_solution *solution = try_solve(&report->verdict.remaining_puzzle);
    if (!solution)
        return;
    report->remaining = (struct optional_count){true, hanoi_length(solution, nullptr)};
    const struct hanoi_visitor visitor = make_first_move_visitor(&report->next_move);
    hanoi_walk(solution, nullptr, &visitor);
    hanoi_free(solution);
}

/* ---- Options ---- */

static bool is_numeric_field(enum field field) {
    return field == FIELD_STEP || field == FIELD_DISK;
}

/* Return true if the literal of `segment` separates its field from the previous one. Digits do not
 * separate two numbers. */
static bool has_separator(const struct format *format, const struct segment *segment) {
    const struct span literal = format_get_literal(format, segment);
    if (is_numeric_field(segment[-1].field) && is_numeric_field(segment->field))
        return span_get_digits(literal).size < literal.size;
    return literal.size > 0;
}

static void parse_input_format(struct format *format, const char *value) {
    options_parse_format(format, OPTION_INPUT_FORMAT, value);
    if (format->field_counts[FIELD_FROM] == 0 || format->field_counts[FIELD_TO] == 0)
        die("invalid template %s for '--input-format': expected both {from} and {to}",
            quote_string(value).text);
    for (const struct segment *segment = format->segments + 1; segment->field != FIELD_END;
         segment++)
        if (!has_separator(format, segment))
            die("invalid template %s for '--input-format': no separator between fields",
                quote_string(value).text);
}

/* The peg names depend on the list, but --from and --to must match at least one name set. */
struct checker *checker_create(const struct options *options, const struct hanoi_visitor *visitor) {
    struct checker *checker = xcalloc(1, sizeof *checker);
    checker->requires_optimal = options->requires_optimal;
    checker->options.visitor = visitor;
    checker->options.checks_last_list = options->checks_last_list;
    checker->options.uses_cache = true;

    struct pattern_options *pattern = &checker->options.pattern;
    pattern->template = options->input_format;
    pattern->format = &checker->input_format;
    pattern->is_strict = options->input_format && !options->checks_last_list;
    if (options->input_format)
        parse_input_format(&checker->input_format, options->input_format);
    die_on_error(
        name_sets_init(&pattern->name_sets, &options->pegs, &options->puzzle, options->disk_count));
    const struct hanoi_puzzle *puzzle = &pattern->name_sets.sets[0].puzzle;
    if (options->requires_optimal && !count_fewest_moves(puzzle).is_known)
        die("option '--optimal' is not valid for this puzzle: on more than 3 pegs, the fewest "
            "moves are known only from tower to tower under the classic rule");
    return checker;
}

/* ---- Reports ---- */

static void read_verdict(struct verdict *verdict, const char *path,
                         const struct check_options *options) {
    if (strcmp(path, "-") == 0) {
        if (isatty(STDIN_FILENO))
            (void)fputs("hanoi: waiting for moves on standard input; end with Ctrl-D\n", stderr);
        check_input(verdict, STDIN_FILENO, options);
        return;
    }
    const int fd = open(path, O_RDONLY);
    if (fd < 0) {
        const char *error_text = strerror(errno);
        char cause[2 * QUOTE_CAPACITY + 64];
        (void)snprintf(cause, sizeof cause, "%s: %s", quote_string(path).text, error_text);
        explain_unreadable(verdict, REASON_CANNOT_OPEN, 0, cause);
        return;
    }
    check_input(verdict, fd, options);
    (void)close(fd);
}

static void compare_with_solution(struct report *report) {
    const struct verdict *verdict = &report->verdict;
    if (verdict->puzzle)
        report->fewest = count_fewest_moves(verdict->puzzle);
    if (verdict->outcome != OUTCOME_UNREADABLE)
        solve_remaining_puzzle(report);
    report->is_optimal = verdict->outcome == OUTCOME_SOLVED && report->fewest.is_known &&
                         verdict->move_count <= hanoi_number_clamp(&report->fewest.value);
}

static void fail_suboptimal_list(struct report *report) {
    struct verdict *verdict = &report->verdict;
    const uint64_t excess_count = verdict->move_count - hanoi_number_clamp(&report->fewest.value);
    (void)snprintf(verdict->reason, sizeof verdict->reason,
                   "%" PRIu64 " move%s too many for --optimal", excess_count,
                   get_plural_suffix(excess_count));
    report->status = STATUS_CHECK_FAILED;
}

static enum exit_status get_exit_status(enum outcome outcome) {
    if (outcome == OUTCOME_UNREADABLE)
        return STATUS_ERROR;
    return outcome == OUTCOME_SOLVED ? STATUS_OK : STATUS_CHECK_FAILED;
}

const struct report *checker_check_file(struct checker *checker, const char *path) {
    struct report *report = &checker->report;
    *report = (struct report){.path = path};
    read_verdict(&report->verdict, path, &checker->options);
    compare_with_solution(report);
    report->status = get_exit_status(report->verdict.outcome);
    if (checker->requires_optimal && report->status == STATUS_OK && !report->is_optimal)
        fail_suboptimal_list(report);
    return report;
}
