/* Classifying unmatched text: the part of a line outside the matches of the pattern. */
#ifndef CHECK_CLASSIFY_H
#define CHECK_CLASSIFY_H

#include "check/match.h"

constexpr uint32_t NO_DISK = UINT32_MAX;

/* A move as the list states it. The list may number its disks from 0. */
struct parsed_move {
    uint32_t disk; /* or NO_DISK */
    hanoi_peg from, to;
};

/*   class             the list may pass   may fail    example
 *   IGNORABLE         yes                 yes         Done!
 *   ALTERNATE_MOVE    with this move      no          Move top disk from A to C
 *   POSSIBLE_MOVE     without it          no          All are moved to C
 *   LIKELY_MOVE       no                  no          Disk 1 goes back to A
 *   UNKNOWN_PEG       no                  with --pegs Move disk 1 from A to Z
 *   MALFORMED_MOVE    no                  no          Move disk -2 from A to C
 *   INVALID_PEGS      unless between two moves        src -> dst
 *   FORMAT_MISMATCH   no                  no          anything that --input-format does not allow
 */
enum text_class {
    TEXT_IGNORABLE,
    TEXT_ALTERNATE_MOVE,
    TEXT_POSSIBLE_MOVE,
    TEXT_LIKELY_MOVE,
    TEXT_UNKNOWN_PEG,
    TEXT_MALFORMED_MOVE,
    TEXT_INVALID_PEGS,
    TEXT_FORMAT_MISMATCH
};

struct classification {
    enum text_class class;
    struct parsed_move move;  /* for TEXT_ALTERNATE_MOVE */
    struct span number;       /* for TEXT_ALTERNATE_MOVE, its last unlabeled number, or empty */
    bool has_step;            /* another number precedes that */
    struct span unknown_name; /* for TEXT_UNKNOWN_PEG */
    bool has_numeric_pegs;    /* two or more, outside a title */
};

/* Classify `unmatched`, which `pattern` did not match. `shares_line` is true if it is on the line
 * of a move and is not a prompt. */
struct classification classify_text(const struct pattern *pattern, struct span unmatched,
                                    bool shares_line);
/* Return true if `text` is only list punctuation or a header such as "step,disk,from,to". A word in
 * `names` is a peg, not a header cell. */
bool classify_is_list_syntax(struct span text, const struct name_set *names);
/* Return true if `prefix`, which precedes the first `match` of a list on its line, is a prompt
 * rather than the start of a sentence or echoed input. `names` has the pegs. */
bool classify_is_prompt(struct span prefix, const struct match *match,
                        const struct name_set *names);
/* Return the move that `match` states. */
struct parsed_move classify_parse_move(const struct match *match);

#endif
