#include "cli/options.h"
#include "cli/disk_count.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

constexpr uint32_t MAX_SHARD_COUNT = 1'000'000'000;
constexpr double MIN_RATE = 1e-100;
constexpr double MAX_RATE = 1e100;

const struct option_spec option_specs[OPTION_COUNT] = {
    [OPTION_PEGS] = {"pegs", "A,B,C|K", "3 to 64 peg names, or their count (default: S,T,D)"},
    [OPTION_FROM] = {"from", "PEG|POSITION", "start peg or position (default: the first peg)"},
    [OPTION_TO] = {"to", "PEG|POSITION", "goal peg or position (default: the last peg)"},
    [OPTION_RULE] = {"rule", "RULE", "classic, adjacent or cyclic (default: classic)"},
    [OPTION_AFTER] = {"after", "K", "skip the first K moves (default: 0)"},
    [OPTION_LIMIT] = {"limit", "M", "stop after M moves"},
    [OPTION_SHARD] = {"shard", "I/P", "split the moves into P shards, and select shard I"},
    [OPTION_FORMAT] = {"format", "FORMAT", "output format (default: text)"},
    [OPTION_NO_HEADER] = {"no-header", "", "omit the header row of csv or tsv"},
    [OPTION_RATE] = {"rate", "R", "moves per second, such as 0.5 or 1e6"},
    [OPTION_DEPTH] = {"depth", "K", "collapse the tasks at depth K (default: unlimited)"},
    [OPTION_INPUT_FORMAT] = {"input-format", "FORMAT",
                             "format or template of the list (default: inferred)"},
    [OPTION_LAST] = {"last", "", "check only the last list in the input"},
    [OPTION_OPTIMAL] = {"optimal", "", "exit with status 1 unless the list is optimal"},
    [OPTION_HELP] = {"help", "", "print the help"},
    [OPTION_VERSION] = {"version", "", "print the version"},
};

/* ---- The first pass ---- */

/* Results of getopt_long(). For a long option, it returns CODE_FIRST_OPTION plus the id. */
enum { CODE_OPERAND = 1, CODE_MISSING_ARGUMENT = ':', CODE_FIRST_OPTION = 256 };

/* '-' allows options after operands even with POSIXLY_CORRECT, and ':' disables getopt's messages.
 * Each digit is an option with an optional argument, so that -12 stays one element, and is reported
 * as an invalid disk count. */
static constexpr char short_options[] = "-:hV0::1::2::3::4::5::6::7::8::9::";

/* getopt_long() does not distinguish an unknown option from an ambiguous abbreviation. */
[[noreturn]] static void die_unmatched_option(struct span option) {
    constexpr size_t NAME_CAPACITY = 32;
    char candidates[OPTION_COUNT * (NAME_CAPACITY + sizeof " or ''")];
    char *out = candidates;
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        char name[NAME_CAPACITY];
        (void)snprintf(name, sizeof name, "--%s", option_specs[id].name);
        if (option.size > strlen("--") && strncmp(name, option.text, option.size) == 0)
            out += sprintf(out, "%s'%s'", out > candidates ? " or " : "", name);
    }
    if (out > candidates)
        die("ambiguous option %s: expected %s", quote_span(option).text, candidates);
    die("unknown option %s; see 'hanoi --help'", quote_span(option).text);
}

[[noreturn]] static void die_invalid_option(int code, const char *argument) {
    const struct span option = span_until(span_from_string(argument), '=');
    if (code == CODE_MISSING_ARGUMENT)
        die("missing argument for option %s", quote_span(option).text);
    if (optopt >= CODE_FIRST_OPTION)
        die("option %s does not accept an argument", quote_span(option).text);
    die_unmatched_option(option);
}

/* Store `argument`, for which getopt_long() returned `code`. */
static void store_argument(struct arguments *arguments, int code, char *argument) {
    if (code == CODE_OPERAND || is_digit(code))
        arguments->operands.items[arguments->operands.count++] = argument;
    else if (code == 'h')
        arguments->values[OPTION_HELP] = "";
    else if (code == 'V')
        arguments->values[OPTION_VERSION] = "";
    else if (code >= CODE_FIRST_OPTION)
        arguments->values[code - CODE_FIRST_OPTION] = optarg ? optarg : "";
    else
        die_invalid_option(code, argument);
}

struct arguments arguments_read(int argc, char **argv) {
    struct option long_options[OPTION_COUNT + 1] = {};
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_spec *spec = &option_specs[id];
        const int has_arg = *spec->argument_name ? required_argument : no_argument;
        long_options[id] =
            (struct option){spec->name, has_arg, nullptr, CODE_FIRST_OPTION + (int)id};
    }

    /* The operands overwrite the elements of argv that have already been read. */
    struct arguments arguments = {.operands.items = argv};
    while (optind < argc) {
        char *argument = argv[optind];
        if (strcmp(argument, "-") == 0) { /* musl would treat it as the end of the options */
            store_argument(&arguments, CODE_OPERAND, argument);
            optind++;
            continue;
        }
        const int code = getopt_long(argc, argv, short_options, long_options, nullptr);
        if (code == -1) /* after "--", every element is an operand */
            break;
        store_argument(&arguments, code, argument);
    }
    for (int i = optind; i < argc; i++)
        store_argument(&arguments, CODE_OPERAND, argv[i]);
    return arguments;
}

static const char *pop_operand(struct operands *operands) {
    operands->count--;
    return *operands->items++;
}

bool arguments_take_operand(struct arguments *arguments, const char *text) {
    if (arguments->operands.count == 0 || strcmp(arguments->operands.items[0], text) != 0)
        return false;
    pop_operand(&arguments->operands);
    return true;
}

/* ---- The second pass: option values ---- */

void die_invalid_value(enum option_id id, const char *value, const char *reason) {
    die("invalid value %s for '--%s': %s", quote_string(value).text, option_specs[id].name, reason);
}

void options_parse_format(struct format *format, enum option_id id, const char *value) {
    const struct parse_error error = format_parse(format, value);
    if (error.failed)
        die_invalid_value(id, value, error.text);
}

static enum hanoi_rule parse_rule(const char *value) {
    for (enum hanoi_rule rule = HANOI_CLASSIC; rule <= HANOI_CYCLIC; rule++)
        if (strcasecmp(value, rule_names[rule]) == 0)
            return rule;
    die_invalid_value(OPTION_RULE, value, "expected classic, adjacent or cyclic");
}

static struct hanoi_number parse_big_integer(enum option_id id, const char *value) {
    static_assert(HANOI_MAX_DIGITS == 480);
    struct hanoi_number number;
    if (!hanoi_number_parse(&number, value))
        die_invalid_value(id, value, "expected 1 to 480 decimal digits");
    return number;
}

static void parse_shard(struct range_options *range, const char *value) {
    struct span rest = span_from_string(value);
    const struct span numerator = span_take_item(&rest, '/');
    const bool is_fraction = parse_uint32(numerator, MAX_SHARD_COUNT, &range->shard_number) &&
                             parse_uint32(rest, MAX_SHARD_COUNT, &range->shard_count);
    if (!is_fraction || range->shard_number < 1 || range->shard_number > range->shard_count)
        die_invalid_value(OPTION_SHARD, value, "expected I/P with 1 <= I <= P <= 1000000000");
}

static struct range_options parse_range(const char *const values[static OPTION_COUNT]) {
    struct range_options range = {.has_limit = values[OPTION_LIMIT] != nullptr,
                                  .has_shard = values[OPTION_SHARD] != nullptr};
    if (values[OPTION_AFTER])
        range.after = parse_big_integer(OPTION_AFTER, values[OPTION_AFTER]);
    if (range.has_limit)
        range.limit = parse_big_integer(OPTION_LIMIT, values[OPTION_LIMIT]);
    if (range.has_shard)
        parse_shard(&range, values[OPTION_SHARD]);
    return range;
}

static uint64_t parse_depth(const char *value) {
    const struct hanoi_number depth = parse_big_integer(OPTION_DEPTH, value);
    return hanoi_number_clamp(&depth);
}

/* strtod() alone would also accept "inf", "nan" and "0x1". */
static double parse_rate(const char *value) {
    const bool is_decimal = strspn(value, "+-.0123456789eE") == strlen(value);
    char *end;
    const double rate = strtod(value, &end);
    if (!is_decimal || *end != '\0' || rate < MIN_RATE || rate > MAX_RATE)
        die_invalid_value(OPTION_RATE, value,
                          "expected a number from 1e-100 to 1e100, such as 0.5");
    return rate;
}

static bool is_table_format(const char *format) {
    return strcasecmp(format, "csv") == 0 || strcasecmp(format, "tsv") == 0;
}

static void parse_values(struct options *options, const char *const values[static OPTION_COUNT]) {
    die_on_error(peg_names_parse(&options->pegs, values[OPTION_PEGS] ? values[OPTION_PEGS] : "3"));
    options->puzzle.from = values[OPTION_FROM];
    options->puzzle.to = values[OPTION_TO];
    options->puzzle.rule = values[OPTION_RULE] ? parse_rule(values[OPTION_RULE]) : HANOI_CLASSIC;
    options->range = parse_range(values);
    options->format = values[OPTION_FORMAT] ? values[OPTION_FORMAT] : "text";
    options->omits_header = values[OPTION_NO_HEADER] != nullptr;
    options->rate = values[OPTION_RATE] ? parse_rate(values[OPTION_RATE]) : 0;
    options->max_depth = values[OPTION_DEPTH] ? parse_depth(values[OPTION_DEPTH]) : UINT64_MAX;
    options->input_format = values[OPTION_INPUT_FORMAT];
    options->checks_last_list = values[OPTION_LAST] != nullptr;
    options->requires_optimal = values[OPTION_OPTIMAL] != nullptr;
    if (options->omits_header && !is_table_format(options->format))
        die("option '--no-header' is not valid for format %s: expected csv or tsv",
            quote_string(options->format).text);
}

/* ---- The second pass: operands ---- */

/* Exit if more than `max_count` operands follow N. Textbook programs are run as `hanoi 3 A B C`, so
 * three operands or a list are probably pegs. */
static void limit_operands(struct operands extra, size_t max_count, const char *last_operand_name) {
    if (extra.count <= max_count)
        return;
    const bool may_be_pegs = extra.count >= 3 || strchr(extra.items[0], ',');
    die("unexpected operand %s after %s%s", quote_string(extra.items[max_count]).text,
        last_operand_name, may_be_pegs ? "; to name the pegs, use '--pegs A,B,C'" : "");
}

static void parse_disk_count(struct options *options, const char *operand, bool may_be_dash) {
    options->reads_disk_count = may_be_dash && strcmp(operand, "-") == 0;
    if (!options->reads_disk_count)
        options->disk_count = disk_count_parse(span_from_string(operand));
}

/* "-" selects standard input for N only if it is the sole operand. */
static void parse_operands(struct options *options, struct operands operands) {
    const struct syntax *syntax = options->syntax;
    const bool requires_count = syntax->operands == OPERANDS_MANY_FILES;
    if (operands.count == 0 && requires_count)
        die("missing disk count: expected the number of disks, as in 'hanoi %s 3 moves.txt'",
            syntax->name);
    if (operands.count == 0)
        return;
    const char *first = pop_operand(&operands);
    parse_disk_count(options, first, operands.count == 0 && !requires_count);

    switch (syntax->operands) {
    case OPERANDS_ONE_COUNT:
        limit_operands(operands, 0, "the disk count");
        break;
    case OPERANDS_MANY_COUNTS:
        for (size_t i = 0; i < operands.count; i++)
            (void)disk_count_parse(span_from_string(operands.items[i]));
        options->extra_disk_counts = operands;
        break;
    case OPERANDS_OPTIONAL_FILE:
        limit_operands(operands, 1, "the file");
        options->files = operands;
        break;
    case OPERANDS_MANY_FILES:
        options->files = operands;
        break;
    }
}

static void validate_option(enum option_id id, const struct syntax *syntax, size_t operand_count) {
    const char *name = option_specs[id].name;
    const bool lacks_move_list = syntax->operands == OPERANDS_OPTIONAL_FILE && operand_count < 2;
    if (!(syntax->option_mask & OPTION_BIT(id)))
        die("option '--%s' is not valid for command '%s'", name, syntax->name);
    if ((MOVE_LIST_OPTIONS & OPTION_BIT(id)) && lacks_move_list)
        die("option '--%s' requires a move list, as in 'hanoi %s 3 moves.txt'", name, syntax->name);
}

void options_parse(struct options *options, const struct arguments *arguments,
                   const struct syntax *syntax) {
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (arguments->values[id])
            validate_option(id, syntax, arguments->operands.count);
    *options = (struct options){.syntax = syntax, .disk_count = DISK_COUNT_UNSET};
    parse_values(options, arguments->values);
    parse_operands(options, arguments->operands);
}
