/* Normalizing text in place, without changing its size. Markup (see markup.h) and the comments of
 * a list become spaces, every line ending becomes \n, and a board in brackets becomes a symbol. */
#ifndef CHECK_PREPROCESS_H
#define CHECK_PREPROCESS_H

#include "util/span.h"

/* No rule looks further ahead than this, so that input of any length needs constant memory. */
constexpr size_t MAX_LOOKAHEAD = 65'536;

struct preprocessor {
    uint32_t peg_count;
    bool keeps_boards, keeps_comments, keeps_headings;

    /* The state between calls, initially zero. */
    char list_symbol;   /* the last nonblank byte if it is [ or ] or a comma; otherwise NUL */
    bool is_at_heading; /* at the start of a line after ], with `keeps_headings` */
    bool is_in_comment;
    bool is_in_list;     /* in a row of more stacks than a board has */
    size_t pending_size; /* bytes whose markup is removed, but which may be part of a board */
};

/* Preprocess the next `size` bytes at `text`, and return how many are final. That is all of them if
 * `is_line_complete`. Otherwise the last few may depend on what follows: pass them again. */
size_t preprocess_text(struct preprocessor *preprocessor, char *text, size_t size,
                       bool is_line_complete);

/* Return true if `a` and `b`, which have the same options, are in the same state. */
static inline bool preprocess_is_same_state(const struct preprocessor *a,
                                            const struct preprocessor *b) {
    return a->list_symbol == b->list_symbol && a->is_at_heading == b->is_at_heading &&
           a->is_in_comment == b->is_in_comment && a->is_in_list == b->is_in_list &&
           a->pending_size == b->pending_size;
}

/* Return the size of the stack of disks at the start of `text`, such as [3, 2] or (), or 0. */
size_t preprocess_measure_stack(struct span text);

#endif
