/* The text forms of a position, such as 3,2/1/, and of a puzzle: --from, --to and --rule. */
#ifndef FORMAT_PUZZLE_H
#define FORMAT_PUZZLE_H

#include "format/peg_names.h"

constexpr uint32_t DISK_COUNT_UNSET = HANOI_MAX_DISKS + 1;

struct position_text {
    char text[HANOI_MAX_DISKS * 4 + HANOI_MAX_PEGS];
};

struct puzzle_options {
    const char *from, *to; /* unparsed, or null */
    enum hanoi_rule rule;
};

/* Indexed by enum hanoi_rule. */
extern const char *const rule_names[];

/* Parse `text`, a position on `peg_count` pegs, into `board` and `*disk_count`. */
struct parse_error position_parse(struct hanoi_board *board, uint32_t *disk_count, const char *text,
                                  uint32_t peg_count);
/* Append `board`, which has `disk_count` disks on `peg_count` pegs, at `out`. Return the end. */
char *position_append(char *out, const struct hanoi_board *board, uint32_t disk_count,
                      uint32_t peg_count);
/* Like position_append(), but return a string. */
struct position_text position_format(const struct hanoi_board *board, uint32_t disk_count,
                                     uint32_t peg_count);

/* Parse `options` into `puzzle`, with the names `pegs`. If `disk_count` is DISK_COUNT_UNSET, a
 * position sets puzzle->disks; without a position it stays unset. */
struct parse_error puzzle_parse(struct hanoi_puzzle *puzzle, const struct puzzle_options *options,
                                const struct peg_names *pegs, uint32_t disk_count);
/* Give `puzzle`, which was parsed from `options`, `disk_count` disks. Fail if a position in
 * `options` has a different count. */
struct parse_error puzzle_set_disk_count(struct hanoi_puzzle *puzzle,
                                         const struct puzzle_options *options, uint32_t disk_count);

/* Return the number of `disk` in a list whose smallest disk has the number `smallest_disk`. */
static inline uint32_t renumber_disk(uint32_t disk, uint32_t smallest_disk) {
    return disk - 1 + smallest_disk;
}

#endif
