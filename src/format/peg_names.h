/* The names of the pegs. */
#ifndef FORMAT_PEG_NAMES_H
#define FORMAT_PEG_NAMES_H

#include "hanoi.h"
#include "util/error.h"

constexpr size_t MAX_NAME_SIZE = 32;
constexpr size_t JOINED_NAMES_THRESHOLD = 64;
constexpr hanoi_peg NO_PEG = HANOI_MAX_PEGS;

struct peg_names {
    uint8_t count;
    bool is_explicit; /* --pegs listed the names, not only their count */
    uint8_t sizes[HANOI_MAX_PEGS];
    char names[HANOI_MAX_PEGS][MAX_NAME_SIZE + 1];
};

struct joined_names {
    char text[JOINED_NAMES_THRESHOLD + 3 * MAX_NAME_SIZE];
};

/* Parse `value`, the argument of --pegs, into `pegs`: a comma-separated list or a count. */
struct parse_error peg_names_parse(struct peg_names *pegs, const char *value);
/* Return the peg of `pegs` that is called `name`, or NO_PEG. */
hanoi_peg peg_names_find(const struct peg_names *pegs, struct span name);
/* Set the name of `peg` in `pegs` to `name`, which has at most MAX_NAME_SIZE bytes. */
void peg_names_set(struct peg_names *pegs, hanoi_peg peg, struct span name);
/* Join `pegs` for a message: "S, T or D". Names past JOINED_NAMES_THRESHOLD bytes are elided,
 * except the last. */
struct joined_names peg_names_join(const struct peg_names *pegs);

/* Return the name of `peg` in `pegs`, padded for append_padded(). */
static inline struct span peg_names_get(const struct peg_names *pegs, hanoi_peg peg) {
    return (struct span){pegs->names[peg], pegs->sizes[peg]};
}

/* Return true if `c` can occur in a peg name. */
static inline bool is_name_byte(char c) {
    return is_alnum(c) || c == '_' || (unsigned char)c >= 0x80;
}

#endif
