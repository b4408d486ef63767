/* Every reason for the verdict `unreadable`. */
#ifndef CHECK_REASON_H
#define CHECK_REASON_H

enum unreadable_reason {
    REASON_NONE,

    /* The input */
    REASON_CANNOT_OPEN,
    REASON_CANNOT_READ,
    REASON_NUL_BYTE,
    REASON_LONG_LINE,
    REASON_INPUT_TOO_LARGE,
    REASON_OUT_OF_MEMORY,

    /* The pattern */
    REASON_NO_MOVES,
    REASON_NO_MOVES_IN_ANSWER,
    REASON_NO_MATCHES,
    REASON_AMBIGUOUS_TEMPLATE,
    REASON_SWAPPED_PEGS,
    REASON_CONSTANT_DISK,
    REASON_PLACEHOLDER_DISK,
    REASON_NEGATIVE_NUMBER,
    REASON_AMBIGUOUS_FIELDS,

    /* Unmatched text */
    REASON_FORMAT_MISMATCH,
    REASON_UNKNOWN_PEG,
    REASON_MALFORMED_MOVE,
    REASON_AMBIGUOUS_LINE,
    REASON_TITLE_OR_MOVE,
    REASON_OUTLIER,

    /* The evidence for a failure */
    REASON_ONLY_SMALLEST_DISK,
    REASON_TOO_FEW_MOVES,

    /* The extent of the list */
    REASON_SECOND_LIST,
    REASON_ONLY_LAST_LIST_SOLVES,
    REASON_TOO_MANY_BLOCKS,
    REASON_TOO_MANY_STARTS,
    REASON_AMBIGUOUS_START,
    REASON_CONFLICTING_LIST,
};

struct reason_text {
    const char *message; /* a printf format with at most one conversion, which is %s */
    const char *hint;    /* or null */
};

#define HINT_LAST "to check only the last list, use --last"

/* Return the message and the hint for `reason`, which is not REASON_NONE. */
struct reason_text reason_get_text(enum unreadable_reason reason);

#endif
