/* `hanoi check` on lists among drafts, delimiters, headers, footers and escape sequences. The
 * oracle is the rule simulator on the final list alone. Set LISTS=100000 in the environment for a
 * long run. */
#include "support/support.h"

static const char *const name_sets[][3] = {
    {"A", "B", "C"},    {"1", "2", "3"}, {"0", "1", "2"}, {"left", "middle", "right"},
    {"I", "II", "III"},
};

static const char *const templates[] = {
    "{from} -> {to}",
    "{from} to {to}",
    "{from} {to}",
    "{disk} {from} {to}",
    "[{disk}, {from}, {to}]",
    "- ring {disk}: {from} => {to}",
    "{step}) Carry disk {disk} from {from} to {to}",
};

struct test_case {
    struct hanoi_puzzle puzzle;
    const char *template;
    const char *const *names;
    struct buffer text;
    const char *verdict; /* the expected one, */
    size_t legal_count;  /* and its move count */
};

struct statistics {
    long total, unreadable, wrong_detail;
};

static struct test_case make_test_case(void) {
    const uint32_t disk_count = 3 + get_random_below(3);
    const char *template = choose_random_string(templates, ARRAY_LENGTH(templates));
    struct test_case test = {.puzzle = make_tower_puzzle(disk_count, 3, HANOI_CLASSIC, 0, 2),
                             .template = template,
                             .names = name_sets[get_random_below(ARRAY_LENGTH(name_sets))]};
    append_bytes(&test.text, "", 0);
    return test;
}

/* Return a list that does not solve `puzzle`, but whose first move is legal. */
static struct moves make_incorrect_moves(struct hanoi_puzzle puzzle) {
    enum { WRONG_GOAL, TRUNCATED, LAST_MOVE_MISSING, REVERSED_MOVE, KIND_COUNT };
    const uint32_t kind = get_random_below(KIND_COUNT);
    if (kind == WRONG_GOAL)
        puzzle.goal = hanoi_tower(1);
    struct moves moves = collect_moves(&puzzle);
    const size_t index = 3 + get_random_below((uint32_t)moves.count - 3);
    const struct hanoi_move move = moves.move[index];
    if (kind == TRUNCATED)
        moves.count = index;
    else if (kind == LAST_MOVE_MISSING)
        moves.count--;
    else if (kind == REVERSED_MOVE)
        moves.move[index] = (struct hanoi_move){move.disk, move.to, move.from};
    return moves;
}

/* Append and free `moves`, each after `escape`, and make their verdict the expected one. */
static void append_list(struct test_case *test, struct moves moves, const char *escape) {
    struct hanoi_puzzle puzzle = test->puzzle;
    test->legal_count = 0;
    for (size_t i = 0; i < moves.count; i++) {
        struct hanoi_move move = moves.move[i];
        append_printf(&test->text, "%s", escape);
        append_move(&test->text, test->template, test->names, i + 1, move);
        if (!strstr(test->template, "{disk}"))
            move.disk = 0;
        if (test->legal_count == i && apply_reference_move(&puzzle, move))
            test->legal_count++;
    }
    test->verdict = is_at_goal(&puzzle) ? "optimal" : "unfinished";
    if (test->legal_count < moves.count)
        test->verdict = "illegal";
    free(moves.move);
}

static struct moves make_final_moves(const struct test_case *test) {
    return get_random_below(2) ? collect_moves(&test->puzzle) : make_incorrect_moves(test->puzzle);
}

static void append_delimited_list(struct test_case *test, struct moves moves) {
    static const char *const delimiters[][2] = {
        {"", ""},
        {"```\n", "```\n"},
        {"```text\n", "```\n"},
        {"<answer>", "</answer>\n"},
        {"<answer>\n```\n", "```\n</answer>\n"},
    };
    const char *const *pair = delimiters[get_random_below(ARRAY_LENGTH(delimiters))];
    append_printf(&test->text, "%s", pair[0]);
    append_list(test, moves, "");
    append_printf(&test->text, "%s", pair[1]);
}

/* Assert that the verdict is unreadable, or passes exactly if the final list is correct. */
static void assert_verdict(struct test_case *test, const char *option,
                           struct statistics *statistics) {
    write_file("list", test->text);
    struct buffer command = {};
    struct buffer expected = {};
    append_printf(&command, "exec hanoi check %u %s --format jsonl list", test->puzzle.disks,
                  option);
    append_printf(&expected, "\"verdict\":\"%s\",\"moves\":%zu,", test->verdict, test->legal_count);
    const struct buffer actual = capture_output(command.bytes, ANY_STATUS);
    statistics->total++;
    if (strstr(actual.bytes, "\"unreadable\""))
        statistics->unreadable++;
    else if (is_passing_report(actual.bytes) != (strcmp(test->verdict, "optimal") == 0))
        fail_msg("expected %s\nactual %s%s", expected.bytes, actual.bytes, test->text.bytes);
    else if (!strstr(actual.bytes, expected.bytes))
        statistics->wrong_detail++;
    free(actual.bytes);
    free(expected.bytes);
    free(command.bytes);
    free(test->text.bytes);
}

static void assert_statistics(struct statistics statistics, long max_unreadable_percent,
                              long max_wrong_detail_percent) {
    print_message("%ld lists: %ld unreadable, %ld with a wrong detail\n", statistics.total,
                  statistics.unreadable, statistics.wrong_detail);
    assert_between(statistics.unreadable, 0, statistics.total * max_unreadable_percent / 100);
    assert_between(statistics.wrong_detail, 0, statistics.total * max_wrong_detail_percent / 100);
}

static void test_drafts_and_delimiters(void **) {
    struct statistics statistics = {};
    while (statistics.total < get_list_count(1000)) {
        struct test_case test = make_test_case();
        for (uint32_t attempt_count = get_random_below(3); attempt_count > 0; attempt_count--) {
            append_printf(&test.text, "%s\n",
                          CHOOSE_RANDOM("Let me try.", "## Attempt", "Perhaps:"));
            append_delimited_list(&test, make_incorrect_moves(test.puzzle));
            append_printf(&test.text, "%s\n", CHOOSE_RANDOM("That fails.", "Wait, no.", "---"));
        }
        append_printf(&test.text, "%s\n", CHOOSE_RANDOM("The result:", "**Answer**", "So we get"));
        append_delimited_list(&test, make_final_moves(&test));
        append_printf(&test.text, "%s",
                      CHOOSE_RANDOM("", "Hope this helps!\n", "```js\nsolve(n);\n```\n"));
        assert_verdict(&test, "--last", &statistics);
    }
    assert_statistics(statistics, 5, 1);
}

/* Append one of `lines`, which are templates for the start and the goal, or nothing. */
static void append_context_line(struct test_case *test, const char *const lines[], size_t count) {
    const uint32_t index = get_random_below(3 * (uint32_t)count);
    /* Echoed input in the list's own template is, byte for byte, an illegal move. */
    if (index < count && strcmp(lines[index], test->template) != 0)
        append_move(&test->text, lines[index], test->names, 0,
                    (struct hanoi_move){test->puzzle.disks, 0, 2});
}

static void test_headers_footers_and_escapes(void **) {
    static const char *const headers[] = {
        "Towers of Hanoi",
        "{disk}",
        "{disk} {from} {to}",
        "Taking {disk} disks from {from} to {to}",
        "Shift the tower from {from} to {to}:",
        "Begin: {from}, End: {to}",
        "{from} -> {to} is the task",
    };
    static const char *const footers[] = {
        "Finished.",
        "The tower went from {from} to {to}.",
        "Result: {from} -> {to}",
        "Everything went from {from} to {to}",
        "{from} to {to} complete",
    };
    struct statistics statistics = {};
    while (statistics.total < get_list_count(1000)) {
        struct test_case test = make_test_case();
        append_context_line(&test, headers, ARRAY_LENGTH(headers));
        const char *escape =
            CHOOSE_RANDOM("", "\033c", "\033[2J\033[1;1H", "\033(B\033[m", "\033]2;A 1\a");
        append_list(&test, make_final_moves(&test), escape);
        append_context_line(&test, footers, ARRAY_LENGTH(footers));
        assert_verdict(&test, "", &statistics);
    }
    assert_statistics(statistics, 40, 1); /* about a third have a line that may be a move */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_drafts_and_delimiters),
        cmocka_unit_test(test_headers_footers_and_escapes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
