/* Finding moves in preprocessed text with the template that would have printed them. Whitespace,
 * the case of ASCII letters and trailing punctuation may differ from the template. */
#ifndef CHECK_MATCH_H
#define CHECK_MATCH_H

#include "check/name_sets.h"
#include "check/reason.h"
#include "format/template.h"

#define TERMINATORS ".,;!"

/* Number of consecutive legal moves that confirms an inferred pattern. */
constexpr size_t CONFIRMATION_MOVE_COUNT = 7;

enum confidence {
    CONFIDENCE_HIGH,        /* the pattern may pass or fail a list */
    CONFIDENCE_LOW,         /* it may fail a list only once it is confirmed */
    CONFIDENCE_SUGGEST_ONLY /* it is only suggested as an --input-format */
};

/* A template, explicit or inferred, prepared for matching with one name set. */
struct pattern {
    char template[MAX_TEMPLATE_SIZE + 1];
    struct format format; /* with normalized literals, and without trailing TERMINATORS */
    const struct name_set *names;
    enum confidence confidence;
    enum unreadable_reason anomaly; /* the cause of CONFIDENCE_SUGGEST_ONLY */
    char open_bracket;              /* that each move opens and closes, or NUL */
    bool spans_lines;               /* a match may contain newlines */
    bool has_digits;                /* in its literals */
    bool has_words, has_direction;  /* in the literals before its fields */
    bool is_strict;                 /* it is explicit, and other text is an error */
};

struct match {
    struct span text;
    struct span fields[FIELD_END]; /* with null text for a field that the template lacks */
    hanoi_peg from, to;
};

enum search_result { SEARCH_FOUND, SEARCH_NOT_FOUND, SEARCH_NEEDS_INPUT };

/* Initialize `pattern` with CONFIDENCE_HIGH from `template`, its parsed `format` and `names`. */
void match_init_pattern(struct pattern *pattern, const char *template, const struct format *format,
                        const struct name_set *names);

/* Return true if the literals of `pattern` only separate its fields, as in "{from},{to}". */
bool match_has_only_separators(const struct pattern *pattern);

/* Find the first `match` of `pattern` that starts in the first line of `text`, which more input may
 * extend unless `is_complete`. Without a match, match->text is empty, where the search stopped. */
enum search_result match_search_line(const struct pattern *pattern, struct span text,
                                     bool is_complete, struct match *match);
/* Find the first `match` of `pattern` in the complete `*text`, and consume the text through it. */
bool match_find_next(const struct pattern *pattern, struct span *text, struct match *match);
/* Count the matches of `pattern` in the complete `text`, up to `max_count`. */
size_t match_count_occurrences(const struct pattern *pattern, struct span text, size_t max_count);
/* Return true if all of `text` is one `match` of `pattern`, accepting any word as a peg or a
 * disk. An unknown peg is NO_PEG. */
bool match_with_any_values(const struct pattern *pattern, struct span text, struct match *match);

#endif
