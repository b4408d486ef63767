/* Checking a move list in any format. The text proposes patterns, and the rules of the puzzle
 * choose among them: a wrong pattern fails within a few moves, so a replay distinguishes a list
 * from a board or a call trace.
 *
 *     check_input
 *     |-- input_open, preprocess_text    read a sample, and replace its markup with spaces
 *     |-- infer_pattern                  rows -> table -> columns give the candidates,
 *     |                                  which the matcher scores on the sample
 *     |-- locate_last_list               with --last: infer and replay parts of the text
 *     |   |-- delimiters_find_blocks     fences, tags and bracketed lists
 *     |   `-- starts_replay_last_list    where a list in prose begins
 *     |-- replay_input
 *     |   |-- replay_cache_read_block    skip input that it has seen before
 *     |   `-- reader_read_match
 *     |       |-- input_advance          read and preprocess more input
 *     |       `-- reader_consume_match
 *     |           |-- match_search_line  find the next move
 *     |           |-- state_add_match    apply it with hanoi_replay_move()
 *     |           `-- state_end_line     classify_text() decides whether the rest may be a move
 *     `-- explain_state                  verdict_get_outcome(), and the message
 *
 * For example:
 *
 *     Enter n: Move disk 1 from A to B
 *     Move disk 2 from A to C
 *     Move disk 1 from B to C
 *     Done
 *
 * With the name set A, B, C, lines 2 and 3 form a row group with three fields, labeled disk, from
 * and to. Its candidate, 'Move disk {disk} from {from} to {to}', has three matches that solve the
 * puzzle, so it wins. The unmatched "Enter n:" and "Done" cannot be moves, so the list passes.
 *
 * Each heuristic tends to need another. Add one only for a wrong verdict or a common format, and
 * prefer one that yields `unreadable`; reason.c lists all of those. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "check/explain.h"

struct check_options {
    struct pattern_options pattern;
    bool checks_last_list; /* --last */
    bool uses_cache;       /* false gives the same verdict more slowly */
    /* Null, or a visitor whose `move` receives each legal move of the list in order, with the disk
     * numbered from 1. Its result is ignored. The list may still turn out to be unreadable. */
    const struct hanoi_visitor *visitor;
};

/* Check the move list in `fd` under `options`, and fill `verdict`, which points into `options`. */
void check_input(struct verdict *verdict, int fd, const struct check_options *options);

#endif
