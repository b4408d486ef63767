/* Locating the last list in a text, for --last. Position decides, not the kind of delimiter:
 *
 * 1. Start with the last delimited block that has moves, or else with the whole text.
 * 2. A list in the text after it replaces it, unless that is only a walk-through.
 * 3. A list that fails by itself may continue earlier moves, but never across an <answer> tag. */
#ifndef CHECK_LOCATE_H
#define CHECK_LOCATE_H

#include "check/infer.h"
#include "check/replay.h"

/* Preprocessed text in memory. */
struct text {
    char *bytes;
    size_t size;
    uint64_t first_line;
};

/* `state` points to `pattern`, so the struct must not be copied. */
struct located_list {
    struct pattern pattern;
    struct replay_state state;
};

/* Return the last list in `text` under `options`, replayed with the cache if `uses_cache`. The
 * caller frees it. If there is none, return null and store why in `*reason`. Source code in `text`
 * is replaced with spaces. */
[[nodiscard]] struct located_list *locate_last_list(const struct text *text,
                                                    const struct pattern_options *options,
                                                    bool uses_cache,
                                                    enum unreadable_reason *reason);
/* Return the start of the last delimited list in `text` under `options`, if that is at or after
 * `min_start`. Otherwise return null. */
const char *locate_delimited_list(const struct text *text, const char *min_start,
                                  const struct pattern_options *options);

static inline struct span text_get_span(const struct text *text) {
    return (struct span){text->bytes, text->size};
}

/* Return the number of the line of `text` that contains `cursor`. */
static inline uint64_t text_get_line(const struct text *text, const char *cursor) {
    return text->first_line + span_count(span_between(text->bytes, cursor), '\n');
}

#endif
