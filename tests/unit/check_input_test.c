/* The verdict of `check` depends only on the bytes: not on the cache, nor on how reads split the
 * input. Set LISTS=100000 in the environment for a long run. */
#include "check/check.h"
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static const char *const name_sets[][3] = {
    {"A", "B", "C"}, {"1", "2", "3"}, {"0", "1", "2"}, {"left", "mid", "right"}, {"T1", "T", "T12"},
};

static const char *const templates[] = {
    "disk {disk} ({from} -> {to})",
    "{from} {to}",
    "{step},{disk},{from},{to}",
    "{from} to {to} (move {step})",
    "Step {step}: déplacer {disk} de {from} à {to}.\\r",
    "[{disk}, {from}, {to}],",
    "[{step}, {disk}, {from}, {to}],",
    "[{disk}, {from}, {to}],  # the next, [1, 2]",
    "\\{\"step\": {step}, \"from\": \"{from}\", \"to\": \"{to}\"}",
    "\\{\\n  \"step\": {step},\\n  \"from\": \"{from}\",\\n  \"to\": \"{to}\"\\n},",
    "[\\n  {from},\\n  {to}\\n],",
    "\033[1;31m{from}\033[0m\xc2\xa0→ {to}",
    "\033]0;title\a\033(B{step}. {from} -\\\\u003e {to}",
    "({step}) ({from}) ({to}) ({disk})",
};

struct test_case {
    uint32_t disk_count;
    const char *template;
    const char *const *names;
    struct buffer list;
    struct format format;
    struct check_options options;
    struct verdict expected, actual;
};

/* ---- Lists ---- */

static const char *choose_filler(void) {
    return CHOOSE_RANDOM("", "", "", "", "\n", "and now\n", "# so\n", "A: [3, 2] B: [1] C: []\n",
                         "[\n", "  ]\r\n", "then ", "on to C\n", "p -> q\n");
}

/* The smaller disks are then where a cached block expects them, although a fault precedes it. */
static void reverse_move_between_sub_towers(struct moves *moves) {
    constexpr uint32_t period = 1024;
    const uint32_t period_count = (uint32_t)moves->count / period;
    const size_t step = period * (size_t)(period_count - get_random_below(period_count / 2));
    struct hanoi_move *move = &moves->move[step - 1];
    *move = (struct hanoi_move){move->disk, move->to, move->from};
}

/* The filler follows every move, the moves of one disk, or random moves, which cannot be cached. */
static void write_list(struct test_case *test) {
    const struct hanoi_puzzle puzzle = make_tower_puzzle(test->disk_count, 3, HANOI_CLASSIC, 0, 2);
    struct moves moves = collect_moves(&puzzle);
    if (get_random_below(4) == 0)
        collect_move(&moves, (struct hanoi_move){1, 2, 0});
    if (get_random_below(4) == 0)
        reverse_move_between_sub_towers(&moves);
    const char *terminator = CHOOSE_RANDOM("\n", "\n", "\n", "\n", "; ", " ");
    const char *filler = choose_filler();
    const uint32_t filler_disk = get_random_below(4);
    const uint32_t filler_period = get_random_below(4) == 0 ? 50 : 1;
    for (size_t i = 0; i < moves.count; i++) {
        append_move(&test->list, test->template, test->names, i + 1, moves.move[i]);
        test->list.size--; /* the newline */
        append_printf(&test->list, "%s", terminator);
        const bool has_filler = filler_disk == 0 || filler_disk == moves.move[i].disk;
        if (has_filler && get_random_below(filler_period) == 0)
            append_printf(&test->list, "%s", filler);
    }
    free(moves.move);
}

static const char *choose_fault(void) {
    return CHOOSE_RANDOM("", "0", "1", "3", ":", "/", "\r", "\n", ", ", "\n```\n", "\n\n", "\n[",
                         "\n# C A\n", "\n// 1 2\n", "\033[", "\033]", "\xc3", "é", "→", "\\u0041",
                         "\\", " 1 3", "\n3 1\n", "\nA B\n", " Q\n", "\nDone,\n", "[] [2] [1]",
                         "\nto C\n", "\nfrom 1 to 2\n", "-");
}

/* Insert a fault into the second half of `list`, or sometimes at its very end. */
static void mutate_list(struct buffer *list) {
    const uint32_t max_distance = get_random_below(4) == 0 ? 3 : (uint32_t)list->size / 2;
    const size_t offset = list->size - 1 - get_random_below(max_distance);
    struct buffer mutated = {};
    append_bytes(&mutated, list->bytes, offset + get_random_below(2));
    append_printf(&mutated, "%s", choose_fault());
    append_bytes(&mutated, list->bytes + offset + 1, list->size - offset - 1);
    if (get_random_below(20) == 0)
        mutated.bytes[offset] = '\0';
    free(list->bytes);
    *list = mutated;
}

static void init_options(struct test_case *test) {
    struct pattern_options *pattern = &test->options.pattern;
    const char *const *names = test->names;
    struct buffer name_list = {};
    struct peg_names pegs = {};
    append_printf(&name_list, "%s,%s,%s", names[0], names[1], names[2]);
    const bool lists_names = *names[0] == 'T' || get_random_below(4) == 0;
    assert_false(peg_names_parse(&pegs, lists_names ? name_list.bytes : "3").failed);
    assert_false(format_parse(&test->format, test->template).failed);
    assert_false(
        name_sets_init(&pattern->name_sets, &pegs, &(struct puzzle_options){}, test->disk_count)
            .failed);
    test->options.checks_last_list = get_random_below(6) == 0;
    pattern->template = get_random_below(4) == 0 ? test->template : nullptr;
    pattern->format = &test->format;
    pattern->is_strict = pattern->template && !test->options.checks_last_list;
    free(name_list.bytes);
}

static struct test_case *allocate_test_case(uint32_t disk_count, const char *template,
                                            const char *const names[]) {
    struct test_case *test = xrealloc(nullptr, sizeof *test);
    memset(test, 0, sizeof *test);
    test->disk_count = disk_count;
    test->template = template;
    test->names = names;
    init_options(test);
    return test;
}

static struct test_case *make_random_test_case(void) {
    const uint32_t disk_count = 12 + get_random_below(3);
    const char *template = choose_random_string(templates, ARRAY_LENGTH(templates));
    struct test_case *test = allocate_test_case(
        disk_count, template, name_sets[get_random_below(ARRAY_LENGTH(name_sets))]);
    write_list(test);
    for (uint32_t fault_count = get_random_below(3); fault_count > 0; fault_count--)
        mutate_list(&test->list);
    return test;
}

static void free_test_case(struct test_case *test) {
    free(test->list.bytes);
    free(test);
}

/* ---- Delivering a list ---- */

static void check_file(struct verdict *verdict, const struct test_case *test) {
    const int fd = open("list", O_RDWR | O_CREAT | O_TRUNC, 0600);
    assert_true(fd >= 0);
    assert_int_equal(pwrite(fd, test->list.bytes, test->list.size, 0), test->list.size);
    check_input(verdict, fd, &test->options);
    close(fd);
}

/* Each read gets exactly one datagram, and an empty one is the end. The last bytes arrive one by
 * one, which splits the character or the escape sequence that may end the last move. */
[[noreturn]] static void send_chunks(int fd, struct buffer list) {
    constexpr size_t suffix_size = 32;
    for (size_t offset = 0, size = 1; size > 0; offset += size) {
        const size_t remaining_size = list.size - offset;
        size = 1 + get_random_below(get_random_below(8) == 0 ? 2000 : 20);
        if (size + suffix_size > remaining_size)
            size = remaining_size > 0 ? 1 : 0;
        while (send(fd, list.bytes + offset, size, 0) < 0 && errno == ENOBUFS)
            continue;
    }
    _exit(0);
}

static void check_chunks(struct verdict *verdict, const struct test_case *test) {
    int socket_fds[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_DGRAM, 0, socket_fds), 0);
    const pid_t sender = fork();
    assert_true(sender >= 0);
    if (sender == 0)
        send_chunks(socket_fds[1], test->list);
    check_input(verdict, socket_fds[0], &test->options);
    kill(sender, SIGKILL);
    wait_for_exit(sender);
    close(socket_fds[0]);
    close(socket_fds[1]);
}

static void assert_same_verdict(const struct verdict *a, const struct verdict *b) {
    assert_string_equal(a->template, b->template);
    assert_string_equal(a->reason, b->reason);
    assert_string_equal(a->hint, b->hint);
    assert_int_equal(a->outcome, b->outcome);
    assert_int_equal(a->move_count, b->move_count);
    assert_int_equal(a->line, b->line);
    assert_int_equal(a->ignored_line_count, b->ignored_line_count);
    assert_memory_equal(&a->remaining_puzzle.start, &b->remaining_puzzle.start,
                        sizeof a->remaining_puzzle.start);
}

/* ---- Tests ---- */

static void test_cache_and_read_sizes_change_nothing(void **) {
    const long list_count = get_list_count(3000) / 10;
    long outcome_counts[OUTCOME_UNREADABLE + 1] = {};
    long long_count = 0;
    for (long i = 0; i < list_count; i++) {
        struct test_case *test = make_random_test_case();
        check_file(&test->expected, test);
        test->options.uses_cache = true;
        check_file(&test->actual, test);
        assert_same_verdict(&test->expected, &test->actual);
        check_chunks(&test->actual, test);
        assert_same_verdict(&test->expected, &test->actual);
        outcome_counts[test->expected.outcome]++;
        if (test->expected.move_count >= 2048)
            long_count++;
        free_test_case(test);
    }
    /* The comparisons are meaningful only if all outcomes occur, and the lists reach the cache. */
    for (enum outcome outcome = OUTCOME_SOLVED; outcome <= OUTCOME_UNREADABLE; outcome++)
        assert_between(outcome_counts[outcome], list_count / 50, list_count);
    assert_between(long_count, list_count / 2, list_count);
}

/* The list must exceed the sample, which is always read whole. */
static void test_split_character_is_part_of_its_word(void **) {
    static const char *const suffixes[] = {"é", "ệ", "\\u00e9"};
    for (size_t i = 0; i < ARRAY_LENGTH(suffixes); i++) {
        struct test_case *test = allocate_test_case(14, "{from} -> {to}", name_sets[0]);
        const struct hanoi_puzzle puzzle = make_tower_puzzle(14, 3, HANOI_CLASSIC, 0, 2);
        const struct moves moves = collect_moves(&puzzle);
        for (size_t j = 0; j < moves.count; j++)
            append_move(&test->list, test->template, test->names, j + 1, moves.move[j]);
        test->list.size--; /* the newline */
        append_printf(&test->list, "%s\n", suffixes[i]);
        test->options.checks_last_list = false;
        test->options.pattern.template = nullptr;
        check_chunks(&test->actual, test);
        assert_int_equal(test->actual.move_count, moves.count - 1);
        assert_int_not_equal(test->actual.outcome, OUTCOME_SOLVED);
        free(moves.move);
        free_test_case(test);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_cache_and_read_sizes_change_nothing),
        cmocka_unit_test(test_split_character_is_part_of_its_word),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
