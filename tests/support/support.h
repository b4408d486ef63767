/* Helpers shared by the cmocka tests. */
#ifndef SUPPORT_SUPPORT_H
#define SUPPORT_SUPPORT_H

#include "hanoi.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

#include <cmocka.h>

#define ARRAY_LENGTH(array) (sizeof(array) / sizeof *(array))

/* Assert `min` <= `value` <= `max`. It replaces assert_in_range(), which cmocka 2 deprecates. */
#define assert_between(value, min, max)                                                            \
    do {                                                                                           \
        const intmax_t actual_value = (intmax_t)(value);                                           \
        if (actual_value < (intmax_t)(min) || actual_value > (intmax_t)(max))                      \
            fail_msg("%s is %jd, expected %jd to %jd", #value, actual_value, (intmax_t)(min),      \
                     (intmax_t)(max));                                                             \
    } while (false)

/* ---- buffer.c ---- */

/* A growable, NUL-terminated string. The owner frees `bytes`. */
struct buffer {
    char *bytes;
    size_t size, capacity;
};

/* Resize `memory` to `size` bytes, or abort. */
void *xrealloc(void *memory, size_t size);
/* Append the `size` bytes at `bytes` to `buffer`. */
void append_bytes(struct buffer *buffer, const char *bytes, size_t size);
/* Append the printf-style `format` to `buffer`. */
[[gnu::format(printf, 2, 3)]] void append_printf(struct buffer *buffer, const char *format, ...);
/* Append everything that can be read from `fd` to `buffer`. */
void append_file(struct buffer *buffer, int fd);
/* Assert that `actual`, the output of `command`, equals `expected`. */
void assert_buffers_equal(struct buffer actual, struct buffer expected, const char *command);
/* Write `buffer` to a new file at `path`. */
void write_file(const char *path, struct buffer buffer);

/* ---- random.c ---- */

/* Return a number from 0 to `bound` - 1. The sequence is the same in every run. */
uint32_t get_random_below(uint32_t bound);
/* Return the number of lists to generate: $LISTS, or else `default_count`. */
long get_list_count(long default_count);
/* Return one of the `count` strings in `choices`. */
const char *choose_random_string(const char *const choices[], size_t count);
/* Return a solvable puzzle of any kind, with at most about 2^`log_move_count` moves. */
struct hanoi_puzzle make_random_puzzle(uint32_t log_move_count);
/* Append from 1 to about `max_size` bytes of a template literal to `buffer`. */
void append_random_literal(struct buffer *buffer, uint32_t max_size);

#define CHOOSE_RANDOM(...)                                                                         \
    choose_random_string((const char *const[]){__VA_ARGS__},                                       \
                         ARRAY_LENGTH(((const char *const[]){__VA_ARGS__})))

/* ---- solution.c ---- */

/* A growable array. The owner frees `move`. */
struct moves {
    struct hanoi_move *move;
    size_t count, capacity;
};

/* Return the puzzle of moving a tower of `disks` disks from peg `from` to peg `to`. */
struct hanoi_puzzle make_tower_puzzle(uint32_t disks, uint32_t pegs, enum hanoi_rule rule,
                                      uint32_t from, uint32_t to);
/* Append `move` to `moves`, a struct moves. Usable as a visitor's `move`. */
bool collect_move(void *moves, struct hanoi_move move);
/* Assert that the library solves `puzzle`, and return the solution. */
struct hanoi_solution *assert_solve(const struct hanoi_puzzle *puzzle);
/* Return all moves of the library's solution to `puzzle`. */
struct moves collect_moves(const struct hanoi_puzzle *puzzle);

/* ---- reference.c ---- */

/* Apply `move` to puzzle->start and return true if it is legal. Disk 0 means the top disk. */
bool apply_reference_move(struct hanoi_puzzle *puzzle, struct hanoi_move move);
/* Return true if the start of `puzzle` equals its goal. */
bool is_at_goal(const struct hanoi_puzzle *puzzle);
/* Append the line of `template` for `move` at `step` to `buffer`. Peg p is called names[p]. */
void append_move(struct buffer *buffer, const char *template, const char *const names[],
                 size_t step, struct hanoi_move move);
/* Append `board` as a position of `puzzle`, followed by `end`, to `buffer`. */
void append_position(struct buffer *buffer, const struct hanoi_puzzle *puzzle,
                     const struct hanoi_board *board, const char *end);
/* Append the command-line arguments that describe `puzzle` with the peg `names` to `buffer`. */
void append_puzzle_arguments(struct buffer *buffer, const struct hanoi_puzzle *puzzle,
                             const char *const names[]);

/* ---- process.c ---- */

constexpr int ANY_STATUS = -1;

/* Start the shell `command` with its standard output on `output_fd`, which is then closed here. */
pid_t spawn_shell(const char *command, int output_fd);
/* Wait for `child`, and return its exit status as a shell would report it. */
int wait_for_exit(pid_t child);
/* Return the output of the shell `command`. Assert `expected_status`, unless it is ANY_STATUS. */
struct buffer capture_output(const char *command, int expected_status);
/* Return true if the JSON `report` of `hanoi check` has a passing verdict. */
bool is_passing_report(const char *report);

#endif
