#include "format/puzzle.h"
#include "util/append.h"

const char *const rule_names[] = {
    [HANOI_CLASSIC] = "classic", [HANOI_ADJACENT] = "adjacent", [HANOI_CYCLIC] = "cyclic"};

/* ---- Positions ---- */

/* Put the disks of `list`, such as 3,2, on `peg`. */
static struct parse_error parse_stack(struct hanoi_board *board, hanoi_peg peg, struct span list) {
    if (span_trim(list).size == 0)
        return NO_PARSE_ERROR;
    uint32_t previous_disk = UINT32_MAX;
    for (size_t item_count = span_count(list, ',') + 1; item_count > 0; item_count--) {
        const struct span item = span_take_item(&list, ',');
        uint32_t disk;
        if (!parse_uint32(span_trim(item), HANOI_MAX_DISKS, &disk) || disk == 0)
            return make_parse_error("invalid disk %s, expected an integer from 1 to %d",
                                    quote_span(item).text, HANOI_MAX_DISKS);
        if (board->peg[disk - 1] != NO_PEG)
            return make_parse_error("duplicate disk %u", disk);
        if (disk > previous_disk)
            return make_parse_error(
                "disk %u is on the smaller disk %u; list each peg from bottom to top", disk,
                previous_disk);
        board->peg[disk - 1] = peg;
        previous_disk = disk;
    }
    return NO_PARSE_ERROR;
}

static uint32_t find_largest_disk(const struct hanoi_board *board) {
    uint32_t disk = HANOI_MAX_DISKS;
    while (disk > 0 && board->peg[disk - 1] == NO_PEG)
        disk--;
    return disk;
}

struct parse_error position_parse(struct hanoi_board *board, uint32_t *disk_count, const char *text,
                                  uint32_t peg_count) {
    struct span stacks = span_from_string(text);
    const size_t stack_count = span_count(stacks, '/') + 1;
    if (stack_count != peg_count)
        return make_parse_error("it has %zu pegs, expected %u (see '--pegs')", stack_count,
                                peg_count);
    *board = hanoi_tower(NO_PEG);
    for (uint32_t peg = 0; peg < peg_count; peg++) {
        const struct parse_error error =
            parse_stack(board, (hanoi_peg)peg, span_take_item(&stacks, '/'));
        if (error.failed)
            return error;
    }
    *disk_count = find_largest_disk(board);
    for (uint32_t disk = 1; disk < *disk_count; disk++)
        if (board->peg[disk - 1] == NO_PEG)
            return make_parse_error("missing disk %u", disk);
    return NO_PARSE_ERROR;
}

static char *append_stack(char *out, const struct hanoi_board *board, uint32_t disk_count,
                          uint32_t peg) {
    const char *const start = out;
    for (uint32_t disk = disk_count; disk > 0; disk--) {
        if (board->peg[disk - 1] != peg)
            continue;
        if (out > start)
            *out++ = ',';
        out = append_number(out, disk);
    }
    return out;
}

char *position_append(char *out, const struct hanoi_board *board, uint32_t disk_count,
                      uint32_t peg_count) {
    for (uint32_t peg = 0; peg < peg_count; peg++) {
        if (peg > 0)
            *out++ = '/';
        out = append_stack(out, board, disk_count, peg);
    }
    return out;
}

struct position_text position_format(const struct hanoi_board *board, uint32_t disk_count,
                                     uint32_t peg_count) {
    struct position_text position;
    *position_append(position.text, board, disk_count, peg_count) = '\0';
    return position;
}

/* ---- Puzzles ---- */

static bool is_position(const char *value) {
    return value && strchr(value, '/');
}

static bool is_peg_name(const char *value) {
    return value && !is_position(value);
}

static struct parse_error add_option_context(struct parse_error error, const char *option,
                                             const char *value) {
    return make_parse_error("invalid %s %s for '%s': %s", is_position(value) ? "position" : "peg",
                            quote_string(value).text, option, error.text);
}

static struct parse_error make_disk_count_error(uint32_t actual, uint32_t expected) {
    return make_parse_error("it has %u disk%s, expected %u", actual, get_plural_suffix(actual),
                            expected);
}

static struct parse_error parse_tower(struct hanoi_board *board, const struct peg_names *pegs,
                                      const char *name) {
    const hanoi_peg peg = peg_names_find(pegs, span_from_string(name));
    if (peg == NO_PEG)
        return make_parse_error("expected %s (see '--pegs'), or a position such as 3,2/1/",
                                peg_names_join(pegs).text);
    *board = hanoi_tower(peg);
    return NO_PARSE_ERROR;
}

/* Parse the start or the goal. If `value` is null, `board` keeps its default. */
static struct parse_error parse_board(struct hanoi_board *board, uint32_t *disk_count,
                                      const struct peg_names *pegs, const char *value) {
    if (!value)
        return NO_PARSE_ERROR;
    if (is_peg_name(value))
        return parse_tower(board, pegs, value);
    uint32_t listed_count = 0;
    const struct parse_error error = position_parse(board, &listed_count, value, pegs->count);
    if (error.failed)
        return error;
    if (*disk_count != DISK_COUNT_UNSET && listed_count != *disk_count)
        return make_disk_count_error(listed_count, *disk_count);
    *disk_count = listed_count;
    return NO_PARSE_ERROR;
}

/* If only one of --from and --to is given and it equals the other's default, the user most likely
 * forgot the other option. */
static struct parse_error validate_distinct_pegs(const struct hanoi_puzzle *puzzle,
                                                 const struct puzzle_options *options) {
    if (puzzle->start.peg[0] != puzzle->goal.peg[0])
        return NO_PARSE_ERROR;
    if (is_peg_name(options->from) && !options->to)
        return make_parse_error("start peg %s equals the default goal peg; specify '--to'",
                                quote_string(options->from).text);
    if (is_peg_name(options->to) && !options->from)
        return make_parse_error("goal peg %s equals the default start peg; specify '--from'",
                                quote_string(options->to).text);
    return NO_PARSE_ERROR;
}

struct parse_error puzzle_parse(struct hanoi_puzzle *puzzle, const struct puzzle_options *options,
                                const struct peg_names *pegs, uint32_t disk_count) {
    *puzzle = hanoi_usual_puzzle(disk_count, pegs->count);
    puzzle->rule = options->rule;
    struct parse_error error = parse_board(&puzzle->start, &puzzle->disks, pegs, options->from);
    if (error.failed)
        return add_option_context(error, "--from", options->from);
    error = parse_board(&puzzle->goal, &puzzle->disks, pegs, options->to);
    if (error.failed)
        return add_option_context(error, "--to", options->to);
    return validate_distinct_pegs(puzzle, options);
}

struct parse_error puzzle_set_disk_count(struct hanoi_puzzle *puzzle,
                                         const struct puzzle_options *options,
                                         uint32_t disk_count) {
    if (disk_count == puzzle->disks)
        return NO_PARSE_ERROR;
    if (is_position(options->from))
        return add_option_context(make_disk_count_error(puzzle->disks, disk_count), "--from",
                                  options->from);
    if (is_position(options->to))
        return add_option_context(make_disk_count_error(puzzle->disks, disk_count), "--to",
                                  options->to);
    puzzle->disks = disk_count;
    return NO_PARSE_ERROR;
}
