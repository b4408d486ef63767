/* Splitting the input into items, each a match or unmatched text, and adding them to the replay
 * state. The items do not depend on how reads split the input. */
#ifndef CHECK_READER_H
#define CHECK_READER_H

#include "check/input.h"
#include "check/state.h"

struct reader {
    struct replay_state *state;
    struct input *input;

    struct match last_match;
    const char *last_item; /* the start of the unmatched text before it */
};

/* Consume the ready input of `reader` through its next match. Return false if it has none. */
bool reader_consume_match(struct reader *reader);
/* Like reader_consume_match(), but advance the input in steps of `increment` until there is a
 * match. Return false if none can change the verdict. */
bool reader_read_match(struct reader *reader, enum increment increment);
/* Return true if `reader` has input left that can change the verdict. */
bool reader_has_input(const struct reader *reader);

#endif
