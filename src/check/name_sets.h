/* The candidate namings of the pegs, such as A, B, C or left, middle, right. */
#ifndef CHECK_NAME_SETS_H
#define CHECK_NAME_SETS_H

#include "format/puzzle.h"

#include <limits.h>

constexpr size_t MAX_NAME_SET_COUNT = 11;

/* One accepted name of a peg. */
struct alias {
    struct span text;
    hanoi_peg peg;
    bool is_shared;           /* it is also a default name, in another set */
    const struct alias *next; /* the next shorter one with the same first byte, or null */
};

/* Its aliases point into it, so it must not be copied. */
struct name_set {
    struct peg_names pegs;      /* the primary alias of each peg */
    struct hanoi_puzzle puzzle; /* --from and --to, resolved with these names */
    bool is_numeric;

    size_t alias_count;
    struct alias aliases[HANOI_MAX_PEGS]; /* longest first */
    const struct alias *by_first_byte[UCHAR_MAX + 1];
};

struct name_sets {
    bool is_restricted; /* to the sets that contain a name in --from or --to */
    size_t count;
    struct name_set sets[MAX_NAME_SET_COUNT]; /* the earlier one wins a tie */
};

/* Fill `sets` with the name sets that are consistent with `pegs` and `options`, for `disk_count`
 * disks. Fail if there is none. */
struct parse_error name_sets_init(struct name_sets *sets, const struct peg_names *pegs,
                                  const struct puzzle_options *options, uint32_t disk_count);

/* Return the peg that has the alias `name` in `names`, or NO_PEG. */
hanoi_peg name_set_find_peg(const struct name_set *names, struct span name);

/* Compare the names `a` and `b`. Case matters only if --pegs listed `names`. */
static inline bool name_set_is_same_name(const struct name_set *names, struct span a,
                                         struct span b) {
    return names->pegs.is_explicit ? span_equal(a, b) : span_equal_ignore_case(a, b);
}

/* Return the longest alias in `names` that starts with `first_byte`, or null. */
static inline const struct alias *name_set_get_aliases(const struct name_set *names,
                                                       char first_byte) {
    return names->by_first_byte[(unsigned char)first_byte];
}

/* Return true if `prefix`, whose first byte selected `alias` of `names`, is a prefix of `alias`. */
static inline bool alias_starts_with(const struct name_set *names, const struct alias *alias,
                                     struct span prefix) {
    return prefix.size == 1 ||
           name_set_is_same_name(names, prefix, span_truncate(alias->text, prefix.size));
}

#endif
