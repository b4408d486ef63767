/* The report on one move list: a line of text, a JSON object, or a row of a table. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "check/explain.h"

struct optional_count {
    bool is_known;
    struct hanoi_number value;
};

struct report {
    const char *path;
    struct verdict verdict;
    struct optional_count fewest;    /* moves from the start to the goal */
    struct optional_count remaining; /* moves from the last legal position to the goal */
    struct hanoi_move next_move; /* the first of those; disk 0 if there is none or it is unknown */
    bool is_optimal;
    enum exit_status status;
};

enum report_format { REPORT_TEXT, REPORT_CSV, REPORT_TSV, REPORT_JSONL };

struct report_style {
    enum report_format format;
    bool has_path_prefix; /* for REPORT_TEXT; the other formats always include the path */
};

/* Write the header row of `format` to standard output, if it has one. */
void report_print_header(enum report_format format);
/* Write `report` to standard output as one line in `style`. */
void report_print(const struct report *report, struct report_style style);

#endif
