/* Seeded random test data. */
#include "support/support.h"

uint32_t get_random_below(uint32_t bound) {
    static uint64_t state = 1883;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(state >> 33) % bound;
}

long get_list_count(long default_count) {
    const char *requested = getenv("LISTS");
    return requested ? strtol(requested, nullptr, 10) : default_count;
}

const char *choose_random_string(const char *const choices[], size_t count) {
    return choices[get_random_below((uint32_t)count)];
}

struct hanoi_puzzle make_random_puzzle(uint32_t log_move_count) {
    enum { CLASSIC, ADJACENT, CYCLIC, SCATTERED, MORE_PEGS, KIND_COUNT };
    const uint32_t kind = get_random_below(KIND_COUNT);
    const bool is_restricted = kind == ADJACENT || kind == CYCLIC;
    const uint32_t peg_count = kind == MORE_PEGS ? 4 + get_random_below(9) : 3;
    uint32_t max_disk_count = is_restricted ? log_move_count * 5 / 8 : log_move_count;
    if (kind == MORE_PEGS)
        max_disk_count = log_move_count * log_move_count / 3;
    const bool is_scattered = kind == SCATTERED || (is_restricted && get_random_below(2));
    const hanoi_peg from = (hanoi_peg)get_random_below(peg_count);
    const hanoi_peg to = (hanoi_peg)((from + 1 + get_random_below(peg_count - 1)) % peg_count);
    struct hanoi_puzzle puzzle =
        make_tower_puzzle(get_random_below(max_disk_count + 2), peg_count,
                          is_restricted ? (enum hanoi_rule)kind : HANOI_CLASSIC, from, to);
    for (uint32_t i = 0; is_scattered && i < puzzle.disks; i++) {
        puzzle.start.peg[i] = (hanoi_peg)get_random_below(3);
        puzzle.goal.peg[i] = (hanoi_peg)get_random_below(3);
    }
    return puzzle;
}

void append_random_literal(struct buffer *buffer, uint32_t max_size) {
    static const char *const parts[] = {" ",   " ",   " ",   "->",   ",",   ".",   ":", "to", "a",
                                        "%s",  "\"",  "(",   ")",    "[",   "]",   "}", "é",  "→",
                                        "\\t", "\\n", "\\r", "\\\\", "\\{", "x0y", "-", ";"};
    const size_t end = buffer->size + 1 + get_random_below(max_size);
    while (buffer->size < end)
        append_printf(buffer, "%s", parts[get_random_below(ARRAY_LENGTH(parts))]);
}
