#include "check/reason.h"

static const struct reason_text texts[] = {
    [REASON_CANNOT_OPEN] = {.message = "cannot open %s"},
    [REASON_CANNOT_READ] = {.message = "cannot read the input: %s"},
    [REASON_NUL_BYTE] = {.message = "NUL byte: expected UTF-8 text, not binary data or UTF-16",
                         .hint = "convert UTF-16 with 'iconv -f UTF-16 -t UTF-8'"},
    [REASON_LONG_LINE] = {.message = "line too long: more than 64 KiB of text without a move",
                          .hint = HINT_LAST},
    [REASON_INPUT_TOO_LARGE] = {.message = "input too large: --last accepts at most 1 GiB",
                                .hint = "without --last, a list may have any length"},
    [REASON_OUT_OF_MEMORY] = {.message = "out of memory: --last keeps the whole text in memory",
                              .hint = "without --last, a list may have any length"},

    [REASON_NO_MOVES] = {.message = "no moves found in the text that begins %s"},
    [REASON_NO_MOVES_IN_ANSWER] = {.message = "no moves found in the last <answer> tags",
                                   .hint = "if the pegs have other names, list them with --pegs"},
    [REASON_NO_MATCHES] = {.message = "--input-format matches nothing in the text that begins %s"},
    [REASON_AMBIGUOUS_TEMPLATE] = {.message = "ambiguous --input-format: with these peg names, two "
                                              "moves have the same text"},
    [REASON_SWAPPED_PEGS] = {.message = "source and destination appear to be swapped"},
    [REASON_CONSTANT_DISK] = {.message = "the disk number is always %s"},
    [REASON_PLACEHOLDER_DISK] = {.message = "a placeholder is printed instead of the disk number"},
    [REASON_NEGATIVE_NUMBER] = {.message = "a peg or disk number is negative"},
    [REASON_AMBIGUOUS_FIELDS] = {.message = "cannot infer which numbers are the pegs and the disk"},

    [REASON_FORMAT_MISMATCH] = {.message = "%s does not match --input-format"},
    [REASON_UNKNOWN_PEG] = {.message = "invalid move %s: "},
    [REASON_MALFORMED_MOVE] =
        {.message = "invalid move %s: expected two different pegs and a valid disk number"},
    [REASON_AMBIGUOUS_LINE] = {.message =
                                   "ambiguous line %s: it may be a move in a different format"},
    [REASON_TITLE_OR_MOVE] = {.message = "ambiguous line %s: it may be a move in a different "
                                         "format, or a title"},
    [REASON_OUTLIER] = {.message = "ambiguous line %s: it is unlike the other moves, and may be a "
                                   "title, a legend or a footer"},

    [REASON_ONLY_SMALLEST_DISK] = {.message = "only the smallest disk moves: the other moves may "
                                              "be in a different format"},
    [REASON_TOO_FEW_MOVES] = {.message = "too few moves to infer the format"},

    [REASON_SECOND_LIST] = {.message = "a second list begins", .hint = HINT_LAST},
    [REASON_ONLY_LAST_LIST_SOLVES] = {.message = "only the last list in the text solves the puzzle",
                                      .hint = HINT_LAST},
    [REASON_TOO_MANY_BLOCKS] = {.message =
                                    "too many delimited blocks: none of the last 1024 has a list"},
    [REASON_TOO_MANY_STARTS] = {.message = "too many possible starts of the last list",
                                .hint = "put the list in a code fence"},
    [REASON_AMBIGUOUS_START] = {.message =
                                    "the list solves the puzzle only without its first moves",
                                .hint = "if those are not part of the list, remove them"},
    [REASON_CONFLICTING_LIST] =
        {.message = "a partial or failing list follows another list: either may be the answer",
         .hint = "put the answer last, in <answer> tags"},
};

struct reason_text reason_get_text(enum unreadable_reason reason) {
    return texts[reason];
}
