/* hanoi check: a report for each move list. check/check.h describes the parser. */
#include "cli/checker.h"
#include "cli/command.h"
#include "output/stream.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static const char *const format_names[] = {
    [REPORT_TEXT] = "text", [REPORT_CSV] = "csv", [REPORT_TSV] = "tsv", [REPORT_JSONL] = "jsonl"};

static enum report_format parse_report_format(const char *value) {
    for (enum report_format format = REPORT_TEXT; format <= REPORT_JSONL; format++)
        if (strcasecmp(value, format_names[format]) == 0)
            return format;
    die_invalid_value(OPTION_FORMAT, value,
                      "expected text, csv, tsv or jsonl; for the list, use '--input-format'");
}

static enum exit_status check_file(struct checker *checker, const char *path,
                                   struct report_style style) {
    const struct report *report = checker_check_file(checker, path);
    const bool has_open_error = report->verdict.puzzle == nullptr;
    if (has_open_error)
        (void)fprintf(stderr, "hanoi: %s\n", report->verdict.reason);
    report_print(report, style);
    output_flush();
    return report->status;
}

static enum exit_status run_check(const struct options *options) {
    const struct operands *files = &options->files;
    const struct report_style style = {.format = parse_report_format(options->format),
                                       .has_path_prefix = files->count > 1};
    struct checker *checker = checker_create(options, nullptr);
    if (!options->omits_header)
        report_print_header(style.format);
    enum exit_status max_status = files->count == 0 ? check_file(checker, "-", style) : STATUS_OK;
    for (size_t i = 0; i < files->count; i++) {
        const enum exit_status status = check_file(checker, files->items[i], style);
        if (status > max_status)
            max_status = status;
    }
    free(checker);
    return max_status;
}

const struct command check_command = {
    .syntax = {.name = "check",
               .option_mask = PUZZLE_OPTIONS | MOVE_LIST_OPTIONS | OUTPUT_FORMAT_OPTIONS,
               .operands = OPERANDS_MANY_FILES},
    .run = run_check,
    .example = "check 3 moves.txt",
    .summary = "check a list (--last, --optimal, --input-format)",
    .description = "Replay the move list in each FILE (default: standard input), and print a\n"
                   "verdict: optimal or solved (exit status 0), unfinished or illegal (1), or\n"
                   "unreadable (2). The output FORMAT is text, csv, tsv or jsonl.\n",
    .examples = "  ./my-solver | hanoi check 8\n"
                "  hanoi check 5 --to B --format csv answers/*.txt >grades.csv\n"
                "  hanoi check 7 --last --format jsonl essay.txt\n"
                "  hanoi check 3 --input-format '{to} <- {from}' moves.txt\n",
};
