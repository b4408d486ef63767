/* Replaying moves, against the reference implementation of the rules. */
#include "support/support.h"

/* The disk and the pegs may be out of range by one. Disk 0 is the most frequent. */
static struct hanoi_move make_random_move(const struct hanoi_puzzle *puzzle) {
    struct hanoi_move move = {};
    if (get_random_below(2))
        move.disk = get_random_below(puzzle->disks + 2);
    move.from = (hanoi_peg)get_random_below(puzzle->pegs + 1);
    move.to = (hanoi_peg)get_random_below(puzzle->pegs + 1);
    return move;
}

static void test_random_moves_match_reference(void **) {
    for (int round = 0; round < 300; round++) {
        struct hanoi_puzzle puzzle = make_random_puzzle(4);
        puzzle.rule = get_random_below(3);
        struct hanoi_replay replay;
        assert_true(hanoi_replay_start(&replay, &puzzle));
        for (int i = 0; i < 500; i++) {
            const struct hanoi_move move = make_random_move(&puzzle);
            assert_int_equal(hanoi_replay_move(&replay, move) == HANOI_LEGAL,
                             apply_reference_move(&puzzle, move));
        }
        assert_memory_equal(&replay.rest.start, &puzzle.start, sizeof puzzle.start);
    }
}

/* Each move but the last also has a fault of lower priority. */
static void test_first_fault_is_reported(void **) {
    static const struct {
        struct hanoi_move move;
        enum hanoi_fault expected_fault;
    } cases[] = {
        {{4, 0, 4}, HANOI_NO_SUCH_PEG}, {{4, 1, 1}, HANOI_NO_SUCH_DISK},
        {{1, 2, 2}, HANOI_SAME_PEG},    {{1, 2, 3}, HANOI_EMPTY_PEG},
        {{3, 0, 2}, HANOI_NOT_ON_TOP},  {{3, 3, 1}, HANOI_AGAINST_RULE},
        {{3, 3, 0}, HANOI_ON_SMALLER},
    };
    struct hanoi_puzzle puzzle = make_tower_puzzle(3, 4, HANOI_CYCLIC, 0, 3);
    puzzle.start = (struct hanoi_board){{0, 1, 3}};
    struct hanoi_replay replay;
    assert_true(hanoi_replay_start(&replay, &puzzle));
    for (size_t i = 0; i < ARRAY_LENGTH(cases); i++)
        assert_int_equal(hanoi_replay_move(&replay, cases[i].move), cases[i].expected_fault);
}

static void test_fault_texts_are_distinct(void **) {
    constexpr int UNKNOWN_FAULT = HANOI_ON_SMALLER + 1;
    for (int i = 0; i <= UNKNOWN_FAULT; i++)
        for (int j = 0; j < i; j++)
            assert_string_not_equal(hanoi_fault_text(i), hanoi_fault_text(j));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_moves_match_reference),
        cmocka_unit_test(test_first_fault_is_reported),
        cmocka_unit_test(test_fault_texts_are_distinct),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
