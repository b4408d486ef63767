/* The result of checking a list, with its explanation for the user. */
#ifndef CHECK_EXPLAIN_H
#define CHECK_EXPLAIN_H

#include "check/infer.h"
#include "check/verdict.h"

constexpr size_t REASON_CAPACITY = 4608; /* enough for a position, or for a quoted template */

struct verdict {
    enum outcome outcome;
    uint64_t move_count; /* the legal moves before the first fault */
    uint64_t line;       /* of the fault, or 0 */
    uint64_t ignored_line_count;
    bool has_disk_numbers;             /* the moves state their disks, which were then checked */
    uint32_t smallest_disk;            /* its number in the list: 1, or 0 */
    struct peg_names peg_names;        /* as the list writes them */
    const struct hanoi_puzzle *puzzle; /* for those names; null if the input could not be opened */
    struct hanoi_puzzle remaining_puzzle; /* after the legal moves */
    char template[MAX_TEMPLATE_SIZE + 1]; /* or empty */
    char reason[REASON_CAPACITY];         /* escaped text, or empty */
    char hint[REASON_CAPACITY];           /* likewise: how to get a different verdict */
};

/* Fill `verdict` from `state`, which was replayed under `options`. */
void explain_state(struct verdict *verdict, const struct replay_state *state,
                   const struct pattern_options *options);
/* Fill `verdict` for a list without moves, such as "[]", in a text of `line_count` lines. */
void explain_empty_list(struct verdict *verdict, uint64_t line_count,
                        const struct pattern_options *options);
/* Fill `verdict` for `text`, in which no pattern was found. `first_line` is already quoted. */
void explain_no_pattern(struct verdict *verdict, struct span text, const char *first_line,
                        const struct pattern_options *options);

/* Make `verdict` unreadable for `reason` at `line`, which may be 0. `argument` is the escaped text
 * for the %s in the reason's message, or null if that has none. */
void explain_unreadable(struct verdict *verdict, enum unreadable_reason reason, uint64_t line,
                        const char *argument);
/* Append the printf-style `format` to the hints of `verdict`. */
[[gnu::format(printf, 2, 3)]] void explain_add_hint(struct verdict *verdict, const char *format,
                                                    ...);

#endif
