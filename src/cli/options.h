/* The command line, parsed in two passes. arguments_read() separates options from operands, which
 * is enough to find the command or --help. options_parse() then validates both for that command. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "format/puzzle.h"
#include "format/template.h"

enum option_id {
    OPTION_PEGS,
    OPTION_FROM,
    OPTION_TO,
    OPTION_RULE,
    OPTION_AFTER,
    OPTION_LIMIT,
    OPTION_SHARD,
    OPTION_FORMAT,
    OPTION_NO_HEADER,
    OPTION_RATE,
    OPTION_DEPTH,
    OPTION_INPUT_FORMAT,
    OPTION_LAST,
    OPTION_OPTIMAL,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

#define OPTION_BIT(id) (UINT32_C(1) << (id))

constexpr uint32_t PUZZLE_OPTIONS = OPTION_BIT(OPTION_PEGS) | OPTION_BIT(OPTION_FROM) |
                                    OPTION_BIT(OPTION_TO) | OPTION_BIT(OPTION_RULE);
constexpr uint32_t RANGE_OPTIONS =
    OPTION_BIT(OPTION_AFTER) | OPTION_BIT(OPTION_LIMIT) | OPTION_BIT(OPTION_SHARD);
constexpr uint32_t OUTPUT_FORMAT_OPTIONS = OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_NO_HEADER);
constexpr uint32_t MOVE_LIST_OPTIONS =
    OPTION_BIT(OPTION_INPUT_FORMAT) | OPTION_BIT(OPTION_LAST) | OPTION_BIT(OPTION_OPTIMAL);

struct option_spec {
    const char *name;
    const char *argument_name; /* empty if the option has no argument */
    const char *description;
};

extern const struct option_spec option_specs[OPTION_COUNT];

/* ---- The first pass ---- */

/* Consecutive elements of argv. */
struct operands {
    char **items;
    size_t count;
};

struct arguments {
    /* Null if the option is absent; empty if it has no argument. */
    const char *values[OPTION_COUNT];
    struct operands operands;
};

/* Separate the `argc` elements of `argv`, which is reordered. Exit on an unknown option. */
struct arguments arguments_read(int argc, char **argv);
/* If the first operand of `arguments` equals `text`, remove it and return true. */
bool arguments_take_operand(struct arguments *arguments, const char *text);

/* ---- The second pass ---- */

enum operand_syntax {
    OPERANDS_ONE_COUNT,
    OPERANDS_MANY_COUNTS,
    OPERANDS_OPTIONAL_FILE,
    OPERANDS_MANY_FILES
};

/* The options and operands that a command accepts. */
struct syntax {
    const char *name;
    uint32_t option_mask; /* of OPTION_BIT() values */
    enum operand_syntax operands;
};

/* --after, --limit and --shard. */
struct range_options {
    struct hanoi_number after, limit;
    bool has_limit, has_shard;
    uint32_t shard_number, shard_count; /* the first shard is number 1 */
};

struct options {
    const struct syntax *syntax;
    uint32_t disk_count;               /* N, or DISK_COUNT_UNSET if it is omitted or "-" */
    bool reads_disk_count;             /* N is "-" */
    struct operands extra_disk_counts; /* after the first; already validated */
    struct operands files;

    struct peg_names pegs;
    struct puzzle_options puzzle; /* unparsed, because a move list may have its own peg names */
    struct range_options range;
    const char *format; /* unparsed, because it applies to moves or to reports */
    bool omits_header;
    double rate;        /* 0 if absent */
    uint64_t max_depth; /* UINT64_MAX if absent */

    const char *input_format; /* null if absent */
    bool checks_last_list, requires_optimal;
};

/* Parse `arguments` into `options`. Exit if a value is invalid, or if `syntax` rejects it. */
void options_parse(struct options *options, const struct arguments *arguments,
                   const struct syntax *syntax);
/* Parse `value`, the argument of option `id`, into `format`. Exit if it is invalid. */
void options_parse_format(struct format *format, enum option_id id, const char *value);
/* Exit with an error that `value` is invalid for option `id`, for `reason`. */
[[noreturn]] void die_invalid_value(enum option_id id, const char *value, const char *reason);

#endif
