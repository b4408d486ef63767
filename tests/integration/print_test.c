/* The optimized output of the program, against the reference printer. */
#include "support/support.h"

#include <fcntl.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

constexpr char DEFAULT_TEMPLATE[] = "disk {disk} ({from} -> {to})";

static const char *const peg_names[] = {
    "S", "T", "D", "a_long_name_that_fills_32_bytes_", "右", "5", "g", "hh", "i", "j", "k", "l"};

/* A shell command and its expected output. */
struct test_case {
    struct buffer command, expected;
};

/* Return the case that prints up to `limit` moves of `puzzle` after step `after` in `template`.
 * `prefix` precedes the word "hanoi" in its command. */
static struct test_case make_test_case(const char *prefix, struct hanoi_puzzle puzzle,
                                       const char *template, size_t after, size_t limit) {
    struct test_case test_case = {};
    const struct moves moves = collect_moves(&puzzle);
    after = after < moves.count ? after : moves.count;
    for (size_t i = after; i < moves.count && i - after < limit; i++)
        append_move(&test_case.expected, template, peg_names, i + 1, moves.move[i]);
    append_printf(&test_case.command, "%s hanoi --format '%s' --after %zu --limit %zu", prefix,
                  template, after, limit);
    append_puzzle_arguments(&test_case.command, &puzzle, peg_names);
    free(moves.move);
    return test_case;
}

static struct hanoi_puzzle make_classic_puzzle(uint32_t disks) {
    return make_tower_puzzle(disks, 3, HANOI_CLASSIC, 0, 2);
}

static void free_test_case(struct test_case test_case) {
    free(test_case.command.bytes);
    free(test_case.expected.bytes);
}

static void assert_output_and_free(struct test_case test_case, struct buffer actual) {
    assert_buffers_equal(actual, test_case.expected, test_case.command.bytes);
    free(actual.bytes);
    free_test_case(test_case);
}

/* Test the output into a pipe, into a pipe with vmsplice() blocked, and appended to a file. */
static void assert_all_sinks(struct hanoi_puzzle puzzle, const char *template, size_t after,
                             size_t limit) {
    static const struct {
        const char *prefix, *suffix;
    } sinks[] = {
        {"", ""}, {"without-vmsplice", ""}, {"printf old >file &&", ">>file && tail -c +4 file"}};
    const struct test_case test_case = make_test_case("", puzzle, template, after, limit);
    for (size_t i = 0; i < ARRAY_LENGTH(sinks); i++) {
        struct buffer command = {};
        append_printf(&command, "%s", sinks[i].prefix);
        append_bytes(&command, test_case.command.bytes, test_case.command.size);
        append_printf(&command, "%s", sinks[i].suffix);
        struct buffer actual = capture_output(command.bytes, 0);
        assert_buffers_equal(actual, test_case.expected, command.bytes);
        free(actual.bytes);
        free(command.bytes);
    }
    free_test_case(test_case);
}

/* Every block and buffer is a power of two from 8 KiB to 2 MiB, and these lines have 16 bytes. */
static void test_sizes_around_buffer_boundaries(void **) {
    for (uint32_t n = 0; n <= 18; n++)
        assert_all_sinks(make_classic_puzzle(n), DEFAULT_TEMPLATE, 0, SIZE_MAX);
    for (size_t line_count = 512; line_count <= 131072; line_count *= 2) {
        for (size_t limit = line_count - 1; limit <= line_count + 1; limit++) {
            assert_all_sinks(make_classic_puzzle(18), "0123456789: {from} {to}", 0, limit);
            assert_all_sinks(make_classic_puzzle(18), "{step}, and {from} {to}", 99999, limit);
        }
    }
}

/* The ranges start just before each power of ten and some multiples of 1000. */
static void test_steps_around_carries(void **) {
    static const size_t carries[] = {10, 100, 1000, 2000, 9000, 10000, 11000, 100000, 101000};
    for (size_t i = 0; i < ARRAY_LENGTH(carries); i++) {
        for (size_t after = carries[i] - 3; after <= carries[i]; after++) {
            assert_all_sinks(make_classic_puzzle(17), "{step},{disk}", after, 1002);
            assert_all_sinks(make_classic_puzzle(17), "{to}{step}{step} {from} {step}", after, 3);
        }
    }
}

/* The row formatter has variants for text of up to 8 and 16 bytes around a step. */
static void test_fragment_sizes_around_fixed_copies(void **) {
    static const int sizes[] = {0, 1, 5, 6, 15, 16, 17};
    static const char letters[] = "abcdefghijklmnopq";
    for (size_t i = 0; i < ARRAY_LENGTH(sizes); i++) {
        for (size_t j = 0; j < ARRAY_LENGTH(sizes); j++) {
            char template[64];
            (void)snprintf(template, sizeof template, "%.*s{step}{disk}%.*s", sizes[i], letters,
                           sizes[j], letters);
            assert_all_sinks(make_classic_puzzle(11), template, 0, SIZE_MAX);
        }
    }
}

/* It also has variants for the size of the step. */
static void test_steps_around_powers_of_ten(void **) {
    static const char nines[] = "9999999999999999999999";
    static const char zeros[] = "0000000000000000000000";
    for (int size = 1; size < (int)sizeof nines; size++) {
        struct test_case test_case = {};
        append_printf(&test_case.command, "hanoi 99 --format '{step}' --after %.*s7 --limit 4",
                      size, nines);
        append_printf(&test_case.expected, "%.*s8\n%.*s9\n1%.*s0\n1%.*s1\n", size, nines, size,
                      nines, size, zeros, size, zeros);
        assert_output_and_free(test_case, capture_output(test_case.command.bytes, 0));
    }
}

/* These rows have 16 bytes. A long run continues in huge pages, and nearly fills each. */
static void test_sizes_around_huge_page_boundaries(void **) {
    for (size_t row_count = 65536; row_count <= 327680;
         row_count += 8192 * (size_t)(1 + get_random_below(8)))
        assert_all_sinks(make_classic_puzzle(19), "{step}, and {from} {to}", 99999,
                         row_count + get_random_below(3) - 1);
}

static struct buffer repeat_text(const char *fragment, size_t count) {
    struct buffer text = {};
    for (size_t i = 0; i < count; i++)
        append_printf(&text, "%s", fragment);
    return text;
}

static void test_longest_lines(void **) {
    static const char *const fragments[] = {"{to}", "{step}",
                                            "{disk} {from} is a part of a long line"};
    for (size_t i = 0; i < ARRAY_LENGTH(fragments); i++) {
        const struct buffer template = repeat_text(fragments[i], 1024 / strlen(fragments[i]));
        assert_all_sinks(make_classic_puzzle(13), template.bytes, 0, SIZE_MAX);
        assert_all_sinks(make_tower_puzzle(30, 4, HANOI_CLASSIC, 1, 3), template.bytes, 0,
                         SIZE_MAX);
        free(template.bytes);
    }
}

static struct buffer make_random_template(void) {
    static const char *const fields[] = {"{step}", "{disk}", "{from}", "{to}"};
    struct buffer template = {};
    const uint32_t field_count = 1 + get_random_below(5);
    for (uint32_t i = 0; i < field_count; i++) {
        if (get_random_below(3))
            append_random_literal(&template, get_random_below(4) ? 5 : 70);
        append_printf(&template, "%s", fields[get_random_below(ARRAY_LENGTH(fields))]);
    }
    return template;
}

/* Return a number below 2^k, for a random k below `max_bit_count`. */
static size_t get_random_magnitude(uint32_t max_bit_count) {
    return get_random_below(1U << get_random_below(max_bit_count));
}

static void test_random_shards_concatenate_to_range(void **) {
    for (int round = 0; round < 120; round++) {
        const struct buffer template = make_random_template();
        const uint32_t shard_count = 1 + get_random_below(7);
        const size_t after = get_random_magnitude(14);
        const size_t limit = get_random_below(2) ? SIZE_MAX : get_random_magnitude(16);
        char prefix[64];
        (void)snprintf(prefix, sizeof prefix, "for i in %.*s; do", 2 * (int)shard_count,
                       "1 2 3 4 5 6 7 ");
        struct test_case test_case =
            make_test_case(prefix, make_random_puzzle(15), template.bytes, after, limit);
        append_printf(&test_case.command, "--shard $i/%u || exit; done", shard_count);
        assert_output_and_free(test_case, capture_output(test_case.command.bytes, 0));
        free(template.bytes);
    }
}

/* Return a case with so many distinct blocks that the arena is replaced several times. */
static struct test_case make_eviction_case(void) {
    const struct buffer template =
        repeat_text("{disk} {from} {to}, padded to be quite a long line; ", 3);
    const struct test_case test_case = make_test_case(
        "exec", make_tower_puzzle(300, 5, HANOI_CLASSIC, 0, 2), template.bytes, 0, SIZE_MAX);
    free(template.bytes);
    return test_case;
}

static void sleep_briefly(void) {
    nanosleep(&(struct timespec){.tv_nsec = 200'000}, nullptr);
}

static void test_nonblocking_pipe_receives_all_bytes(void **) {
    const struct test_case cases[] = {
        make_test_case("", make_classic_puzzle(18), DEFAULT_TEMPLATE, 0, SIZE_MAX),
        make_test_case("without-vmsplice", make_classic_puzzle(18), DEFAULT_TEMPLATE, 0, SIZE_MAX),
        make_test_case("", make_classic_puzzle(18), "{step} {to}", 0, SIZE_MAX)};
    for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
        int pipe_fds[2];
        assert_int_equal(pipe(pipe_fds), 0);
        assert_int_equal(fcntl(pipe_fds[1], F_SETFL, O_NONBLOCK), 0);
        const pid_t child = spawn_shell(cases[i].command.bytes, pipe_fds[1]);
        struct buffer actual = {};
        char chunk[9999];
        for (ssize_t size; (size = read(pipe_fds[0], chunk, sizeof chunk)) > 0; sleep_briefly())
            append_bytes(&actual, chunk, (size_t)size);
        close(pipe_fds[0]);
        assert_int_equal(wait_for_exit(child), 0);
        assert_output_and_free(cases[i], actual);
    }
}

#ifdef __linux__
/* Move pages from `input_fd` into a new pipe, until that is full or the input ends. Return the read
 * end of the new pipe, and set `*is_at_eof`. */
static int splice_into_new_pipe(int input_fd, bool *is_at_eof) {
    int pipe_fds[2];
    assert_int_equal(pipe(pipe_fds), 0);
    ssize_t size;
    do {
        assert_int_equal(poll(&(struct pollfd){.fd = input_fd, .events = POLLIN}, 1, -1), 1);
        size = splice(input_fd, nullptr, pipe_fds[1], nullptr, 1 << 20, SPLICE_F_NONBLOCK);
    } while (size > 0);
    *is_at_eof = size == 0;
    close(pipe_fds[1]);
    return pipe_fds[0];
}

/* Like pv, this reader splices the pages into further pipes. It reads them only after hanoi has
 * exited, so it detects any page that was modified after vmsplice(). */
static void assert_spliced_pages_unchanged(struct test_case test_case) {
    int pipe_fds[2];
    assert_int_equal(pipe(pipe_fds), 0);
    const pid_t child = spawn_shell(test_case.command.bytes, pipe_fds[1]);
    int holding_fds[480];
    size_t holding_count = 0;
    bool is_at_eof = false;
    while (!is_at_eof && holding_count < ARRAY_LENGTH(holding_fds))
        holding_fds[holding_count++] = splice_into_new_pipe(pipe_fds[0], &is_at_eof);
    struct buffer remainder = {};
    append_file(&remainder, pipe_fds[0]);
    close(pipe_fds[0]);
    assert_int_equal(wait_for_exit(child), 0);

    struct buffer actual = {};
    for (size_t i = 0; i < holding_count; i++) {
        append_file(&actual, holding_fds[i]);
        close(holding_fds[i]);
    }
    assert_true(actual.size > 8'000'000); /* several huge pages were held */
    append_bytes(&actual, remainder.bytes, remainder.size);
    free(remainder.bytes);
    assert_output_and_free(test_case, actual);
}
#else
static void assert_spliced_pages_unchanged(struct test_case test_case) {
    assert_output_and_free(test_case, capture_output(test_case.command.bytes, 0));
}
#endif

static void test_spliced_pages_never_change(void **) {
    assert_spliced_pages_unchanged(make_eviction_case());
    assert_spliced_pages_unchanged(
        make_test_case("exec", make_classic_puzzle(20), "{step},{disk},{from},{to}", 0, SIZE_MAX));
}

#ifdef F_GETPIPE_SZ
/* A pipe's capacity counts against the user's quota. */
static void test_short_output_does_not_grow_pipe(void **) {
    static const char *const commands[] = {"hanoi 12", "hanoi 13", "hanoi 13 --format csv"};
    for (size_t i = 0; i < ARRAY_LENGTH(commands); i++) {
        int pipe_fds[2];
        assert_int_equal(pipe(pipe_fds), 0);
        const int initial_capacity = fcntl(pipe_fds[0], F_GETPIPE_SZ);
        const pid_t child = spawn_shell(commands[i], pipe_fds[1]);
        struct buffer output = {};
        append_file(&output, pipe_fds[0]);
        assert_int_equal(wait_for_exit(child), 0);
        assert_int_equal(fcntl(pipe_fds[0], F_GETPIPE_SZ), initial_capacity);
        close(pipe_fds[0]);
        free(output.bytes);
    }
}
#endif

static void test_positions_match_replay(void **) {
    for (int round = 0; round < 150; round++) {
        struct hanoi_puzzle puzzle = make_random_puzzle(round % 10 ? 7 : 15);
        const struct moves moves = collect_moves(&puzzle);
        const size_t after = get_random_below((uint32_t)moves.count + 1);
        const size_t limit = get_random_below(2 * (uint32_t)moves.count + 1);
        struct test_case test_case = {};
        append_printf(&test_case.command, "hanoi position --after %zu --limit %zu", after, limit);
        append_puzzle_arguments(&test_case.command, &puzzle, peg_names);
        for (size_t step = 0; step <= moves.count && step <= after + limit; step++) {
            assert_true(step == 0 || apply_reference_move(&puzzle, moves.move[step - 1]));
            if (step >= after)
                append_position(&test_case.expected, &puzzle, &puzzle.start, "\n");
        }
        assert_output_and_free(test_case, capture_output(test_case.command.bytes, 0));
        free(moves.move);
    }
}

/* These solutions have more distinct tasks than the arena's map has entries. */
static void test_many_distinct_blocks(void **) {
    assert_all_sinks(make_tower_puzzle(1000, 8, HANOI_CLASSIC, 0, 7), DEFAULT_TEMPLATE, 0,
                     SIZE_MAX);
    assert_all_sinks(make_tower_puzzle(1000, 6, HANOI_CLASSIC, 0, 5), "{disk}{to}", 0, SIZE_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_sizes_around_buffer_boundaries),
        cmocka_unit_test(test_steps_around_carries),
        cmocka_unit_test(test_fragment_sizes_around_fixed_copies),
        cmocka_unit_test(test_steps_around_powers_of_ten),
        cmocka_unit_test(test_sizes_around_huge_page_boundaries),
        cmocka_unit_test(test_positions_match_replay),
        cmocka_unit_test(test_longest_lines),
        cmocka_unit_test(test_random_shards_concatenate_to_range),
        cmocka_unit_test(test_nonblocking_pipe_receives_all_bytes),
        cmocka_unit_test(test_spliced_pages_never_change),
#ifdef F_GETPIPE_SZ
        cmocka_unit_test(test_short_output_does_not_grow_pipe),
#endif
        cmocka_unit_test(test_many_distinct_blocks),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
