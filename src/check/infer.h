/* Pattern inference: the sample proposes candidates, and the rules of the puzzle rank them. Only
 * the pegs are replayed here, so that no candidate wins by ignoring a wrong disk number. */
#ifndef CHECK_INFER_H
#define CHECK_INFER_H

#include "check/match.h"

/* The constraints that the command line puts on the pattern. */
struct pattern_options {
    struct name_sets name_sets;
    const char *template;        /* the argument of --input-format, or null */
    const struct format *format; /* `template`, parsed */
    bool is_strict; /* only a header, list punctuation and comments may accompany the moves */
};

/* Infer `pattern` from the first SAMPLE_SIZE bytes of the preprocessed `text`, subject to
 * `options`. Return false if those bytes have no moves. */
bool infer_pattern(struct pattern *pattern, struct span text,
                   const struct pattern_options *options);

#endif
