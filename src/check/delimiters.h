/* Finding the blocks of a text that a code fence, <answer> tags or square brackets delimit. */
#ifndef CHECK_DELIMITERS_H
#define CHECK_DELIMITERS_H

#include "util/span.h"

#define FENCE "```"

/* Each block costs one inference. Real answers have a few hundred at most. */
constexpr size_t MAX_BLOCK_COUNT = 1024;

enum block_kind { BLOCK_PLAIN, BLOCK_SOURCE_CODE, BLOCK_ANSWER };

struct delimited_block {
    struct span span;
    enum block_kind kind;
};

struct delimited_blocks {
    size_t count;
    bool is_truncated; /* earlier blocks were discarded */
    struct delimited_block items[2 * MAX_BLOCK_COUNT];
};

/* Store the last MAX_BLOCK_COUNT `blocks` of `text`, ordered by their start. They may be nested. */
void delimiters_find_blocks(struct delimited_blocks *blocks, struct span text);
/* Return the suffix of `text` after its last <answer> or </answer>, or all if it has none. */
struct span delimiters_skip_tags(struct span text);
/* Return true if `text` ends with "moves = []", or with "[]" after a line such as "Answer:". Any
 * other "[]" may be the last stack of a board, or a solver's return value. */
bool delimiters_ends_with_empty_list(struct span text);

#endif
