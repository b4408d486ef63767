#include "cli/report.h"
#include "output/stream.h"

#include <inttypes.h>
#include <stdio.h>

static const char *const outcome_names[] = {[OUTCOME_SOLVED] = "solved",
                                            [OUTCOME_UNFINISHED] = "unfinished",
                                            [OUTCOME_ILLEGAL] = "illegal",
                                            [OUTCOME_UNREADABLE] = "unreadable"};

static const char *get_verdict_name(const struct report *report) {
    return report->is_optimal ? "optimal" : outcome_names[report->verdict.outcome];
}

static void print_escaped(const char *text, enum escape_mode mode) {
    char *out = output_reserve();
    escape_text(out, OUTPUT_CAPACITY, span_from_string(text), mode);
    output_commit(out + strlen(out));
}

/* Return the next move in the text format, with the list's peg names and disk numbering. `buffer`
 * holds the result, and has at least MAX_LINE_SIZE bytes. */
static const char *describe_next_move(char *buffer, const struct report *report) {
    struct format format;
    die_on_error(format_parse(&format, "text"));
    struct hanoi_move move = report->next_move;
    move.disk = renumber_disk(move.disk, report->verdict.smallest_disk);
    char *end = format_append_move(buffer, &format, &report->verdict.peg_names, move);
    end[-1] = '\0'; /* replaces the newline */
    return buffer;
}

/* ---- Text ---- */

/* For example, " after 3 legal moves (fewest: 7)". */
static void print_move_counts(const struct report *report) {
    const struct verdict *verdict = &report->verdict;
    output_printf(" %s %" PRIu64 " %smove%s", verdict->outcome == OUTCOME_SOLVED ? "in" : "after",
                  verdict->move_count, verdict->outcome == OUTCOME_ILLEGAL ? "legal " : "",
                  get_plural_suffix(verdict->move_count));
    if (report->fewest.is_known)
        output_printf(" (fewest: %s)", hanoi_number_format(&report->fewest.value).text);
    else
        output_write_string(" (fewest: not known)");
}

static void print_notes(const struct report *report) {
    const struct verdict *verdict = &report->verdict;
    const uint64_t remaining_count = hanoi_number_clamp(&report->remaining.value);
    if (report->remaining.is_known && remaining_count > 0)
        output_printf("; %s more move%s needed", hanoi_number_format(&report->remaining.value).text,
                      get_plural_suffix(remaining_count));
    char buffer[MAX_LINE_SIZE];
    if (report->next_move.disk > 0)
        output_printf("; next optimal move: %s", describe_next_move(buffer, report));
    if (verdict->move_count > 0 && !verdict->has_disk_numbers)
        output_write_string("; no disk is named, so only the pegs were checked");
    if (verdict->ignored_line_count > 0)
        output_printf("; %" PRIu64 " line%s ignored", verdict->ignored_line_count,
                      get_plural_suffix(verdict->ignored_line_count));
}

static void print_text(const struct report *report, bool has_path_prefix) {
    const struct verdict *verdict = &report->verdict;
    const bool is_readable = verdict->outcome != OUTCOME_UNREADABLE;
    if (has_path_prefix) {
        print_escaped(report->path, ESCAPE_TERMINAL);
        output_write_string(": ");
    }
    output_write_string(get_verdict_name(report));
    if (is_readable)
        print_move_counts(report);
    if (verdict->line > 0)
        output_printf(" at line %" PRIu64, verdict->line);
    else if (!is_readable)
        output_write_string(" input");
    if (*verdict->reason)
        output_printf(": %s", verdict->reason);
    if (is_readable)
        print_notes(report);
    if (*verdict->hint)
        output_printf("; %s", verdict->hint);
    output_write_string("\n");
}

/* ---- The members of a structured report ---- */

/* Scripts depend on this order, so new members go at the end. */
enum member {
    MEMBER_FILE,
    MEMBER_VERDICT,
    MEMBER_MOVES,
    MEMBER_FEWEST,
    MEMBER_LINE,
    MEMBER_REASON,
    MEMBER_POSITION,
    MEMBER_REMAINING,
    MEMBER_PASSED_OVER,
    MEMBER_INPUT_FORMAT,
    MEMBER_NEXT_MOVE,
    MEMBER_DISKS_CHECKED,
};

static const char *const member_names[] = {
    [MEMBER_FILE] = "file",
    [MEMBER_VERDICT] = "verdict",
    [MEMBER_MOVES] = "moves",
    [MEMBER_FEWEST] = "fewest",
    [MEMBER_LINE] = "line",
    [MEMBER_REASON] = "reason",
    [MEMBER_POSITION] = "position",
    [MEMBER_REMAINING] = "remaining",
    [MEMBER_PASSED_OVER] = "passed_over",
    [MEMBER_INPUT_FORMAT] = "input_format",
    [MEMBER_NEXT_MOVE] = "next_move",
    [MEMBER_DISKS_CHECKED] = "disks_checked",
};

constexpr size_t MEMBER_COUNT = sizeof member_names / sizeof *member_names;
constexpr size_t VALUE_CAPACITY = 10 << 10;

static_assert(VALUE_CAPACITY >= 2 * REASON_CAPACITY + sizeof "; ");
static_assert(VALUE_CAPACITY >= sizeof(struct position_text) && VALUE_CAPACITY >= MAX_LINE_SIZE);

struct value {
    const char *text; /* null if the value is unknown */
    bool is_string;   /* in JSON */
};

#define UNKNOWN_VALUE ((struct value){})

static struct value make_string(const char *text) {
    return (struct value){.text = text, .is_string = true};
}

static struct value make_optional_string(const char *text) {
    return *text ? make_string(text) : UNKNOWN_VALUE;
}

static struct value make_boolean(bool value) {
    return (struct value){.text = value ? "true" : "false"};
}

/* Each format_ function writes the text of its result to `buffer`, of VALUE_CAPACITY bytes. */

static struct value format_count(char *buffer, struct optional_count count) {
    if (!count.is_known)
        return UNKNOWN_VALUE;
    stpcpy(buffer, hanoi_number_format(&count.value).text);
    return (struct value){.text = buffer, .is_string = json_needs_quotes(&count.value)};
}

static struct value format_uint64(char *buffer, uint64_t count) {
    return format_count(buffer, (struct optional_count){true, hanoi_number_of(count)});
}

static struct value format_reason(char *buffer, const struct verdict *verdict) {
    if (!*verdict->reason)
        return UNKNOWN_VALUE;
    (void)snprintf(buffer, VALUE_CAPACITY, "%s%s%s", verdict->reason, *verdict->hint ? "; " : "",
                   verdict->hint);
    return make_string(buffer);
}

static struct value format_position(char *buffer, const struct hanoi_puzzle *rest) {
    *position_append(buffer, &rest->start, rest->disks, rest->pegs) = '\0';
    return make_string(buffer);
}

static struct value format_member(char *buffer, const struct report *report, enum member member) {
    const struct verdict *verdict = &report->verdict;
    const bool is_readable = verdict->outcome != OUTCOME_UNREADABLE;
    switch (member) {
    case MEMBER_FILE:
        return make_string(report->path);
    case MEMBER_VERDICT:
        return make_string(get_verdict_name(report));
    case MEMBER_MOVES:
        return format_uint64(buffer, verdict->move_count);
    case MEMBER_FEWEST:
        return format_count(buffer, report->fewest);
    case MEMBER_LINE:
        return verdict->line > 0 ? format_uint64(buffer, verdict->line) : UNKNOWN_VALUE;
    case MEMBER_REASON:
        return format_reason(buffer, verdict);
    case MEMBER_POSITION:
        return is_readable ? format_position(buffer, &verdict->remaining_puzzle) : UNKNOWN_VALUE;
    case MEMBER_REMAINING:
        return format_count(buffer, report->remaining);
    case MEMBER_PASSED_OVER:
        return is_readable ? format_uint64(buffer, verdict->ignored_line_count) : UNKNOWN_VALUE;
    case MEMBER_INPUT_FORMAT:
        return make_optional_string(verdict->template);
    case MEMBER_NEXT_MOVE:
        return report->next_move.disk > 0 ? make_string(describe_next_move(buffer, report))
                                          : UNKNOWN_VALUE;
    case MEMBER_DISKS_CHECKED:
        return is_readable ? make_boolean(verdict->has_disk_numbers) : UNKNOWN_VALUE;
    }
    return UNKNOWN_VALUE;
}

/* ---- JSON ---- */

static void print_json_value(struct value value) {
    const char *quote = value.is_string ? "\"" : "";
    output_write_string(quote);
    print_escaped(value.text ? value.text : "null", ESCAPE_JSON);
    output_write_string(quote);
}

static void print_json_object(const struct report *report) {
    char buffer[VALUE_CAPACITY];
    for (enum member member = 0; member < MEMBER_COUNT; member++) {
        output_printf("%c\"%s\":", member == 0 ? '{' : ',', member_names[member]);
        print_json_value(format_member(buffer, report, member));
    }
    output_write_string("}\n");
}

/* ---- Tables ---- */

struct table_dialect {
    const char *separator;
    const char *quoted_characters; /* a cell that contains one is enclosed in double quotes */
};

/* In many locales, spreadsheets also split CSV at semicolons. They interpret double quotes in TSV
 * too. Tabs and newlines need no quotes, because all control characters are escaped. */
static const struct table_dialect csv_dialect = {",", "\",;"};
static const struct table_dialect tsv_dialect = {"\t", "\""};

/* Some spreadsheets also accept the full-width forms. */
static const char *const formula_prefixes[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};

static const struct table_dialect *get_dialect(enum report_format format) {
    return format == REPORT_CSV ? &csv_dialect : &tsv_dialect;
}

/* Return true if a spreadsheet may evaluate `text`. A lone "-", for standard input, is safe. */
static bool may_be_formula(const char *text) {
    if (strcmp(text, "-") == 0)
        return false;
    const struct span trimmed = span_trim_start(span_from_string(text));
    for (size_t i = 0; i < sizeof formula_prefixes / sizeof *formula_prefixes; i++)
        if (span_starts_with(trimmed, formula_prefixes[i]))
            return true;
    return false;
}

static void print_cell(const char *text, const struct table_dialect *dialect) {
    const char *quote = strpbrk(text, dialect->quoted_characters) ? "\"" : "";
    output_write_string(quote);
    if (may_be_formula(text))
        output_write_string("'"); /* marks the cell as text */
    print_escaped(text, ESCAPE_CSV);
    output_write_string(quote);
}

static void end_cell(enum member member, const struct table_dialect *dialect) {
    output_write_string(member + 1 < MEMBER_COUNT ? dialect->separator : "\n");
}

static void print_table_row(const struct report *report, const struct table_dialect *dialect) {
    char buffer[VALUE_CAPACITY];
    for (enum member member = 0; member < MEMBER_COUNT; member++) {
        const struct value value = format_member(buffer, report, member);
        print_cell(value.text ? value.text : "", dialect);
        end_cell(member, dialect);
    }
}

void report_print_header(enum report_format format) {
    if (format != REPORT_CSV && format != REPORT_TSV)
        return;
    for (enum member member = 0; member < MEMBER_COUNT; member++) {
        output_write_string(member_names[member]);
        end_cell(member, get_dialect(format));
    }
}

void report_print(const struct report *report, struct report_style style) {
    if (style.format == REPORT_TEXT)
        print_text(report, style.has_path_prefix);
    else if (style.format == REPORT_JSONL)
        print_json_object(report);
    else
        print_table_row(report, get_dialect(style.format));
}
