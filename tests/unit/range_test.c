/* Ranges and positions, against a replay for short solutions and closed forms for long ones. */
#include "support/support.h"

#include <pthread.h>

/* Return the range of the `move_count` moves that follow step `after`. */
static struct hanoi_range make_range(struct hanoi_number after, uint32_t move_count) {
    struct hanoi_range range = {after, after};
    hanoi_number_multiply_add(&range.last, 1, move_count);
    return range;
}

static struct moves collect_range(const struct hanoi_solution *solution, struct hanoi_range range) {
    struct moves moves = {};
    const struct hanoi_visitor visitor = {.move = collect_move, .context = &moves};
    assert_true(hanoi_walk_range(solution, &range, &visitor));
    return moves;
}

static bool is_same_move(struct hanoi_move a, struct hanoi_move b) {
    return a.disk == b.disk && a.from == b.from && a.to == b.to;
}

static void test_range_is_slice_of_solution(void **) {
    for (int round = 0; round < 1500; round++) {
        struct hanoi_puzzle puzzle = make_random_puzzle(9);
        const struct moves all = collect_moves(&puzzle);
        struct hanoi_solution *solution = assert_solve(&puzzle);
        const uint32_t after = get_random_below((uint32_t)all.count + 1);
        const uint32_t limit = get_random_below((uint32_t)all.count + 3);
        const struct hanoi_number step = hanoi_number_of(after);
        const struct hanoi_number length = hanoi_length(solution, nullptr);
        const struct hanoi_board board = hanoi_position(solution, &step);
        const struct moves slice = collect_range(solution, make_range(step, limit));
        assert_int_equal(hanoi_number_clamp(&length), all.count);
        assert_int_equal(slice.count, limit < all.count - after ? limit : all.count - after);
        for (size_t i = 0; i < slice.count; i++)
            assert_true(is_same_move(slice.move[i], all.move[after + i]));
        for (size_t i = 0; i <= all.count; i++) {
            if (i == after)
                assert_memory_equal(&board, &puzzle.start, puzzle.disks);
            if (i < all.count)
                assert_true(apply_reference_move(&puzzle, all.move[i]));
        }
        assert_true(is_at_goal(&puzzle));
        free(all.move);
        free(slice.move);
        hanoi_free(solution);
    }
}

static bool stop_at_fifth_move(void *context, struct hanoi_move) {
    int *move_count = context;
    return ++*move_count < 5;
}

static void test_visitor_stops_range(void **) {
    const struct hanoi_puzzle puzzle = make_tower_puzzle(6, 3, HANOI_CLASSIC, 0, 2);
    struct hanoi_solution *solution = assert_solve(&puzzle);
    for (uint32_t after = 0; after < 50; after++) {
        int move_count = 0;
        const struct hanoi_range range = {hanoi_number_of(after), hanoi_number_of(60)};
        const struct hanoi_visitor visitor = {.move = stop_at_fifth_move, .context = &move_count};
        assert_false(hanoi_walk_range(solution, &range, &visitor));
        assert_int_equal(move_count, 5);
    }
    hanoi_free(solution);
}

/* ---- Closed forms ----
 *
 * The disk of move k is 1 + the number of trailing zeros of k: in base 2, or in base 3 from end to
 * end under the adjacent rule. The solution has base^n - 1 moves. */

/* Return a random k - 1 such that move k is a move of `disk`. */
static struct hanoi_number make_step_before_disk(uint32_t disk, uint32_t base) {
    struct hanoi_number step = {};
    for (uint32_t i = HANOI_MAX_DISKS; i > disk; i--)
        hanoi_number_multiply_add(&step, base, get_random_below(base));
    hanoi_number_multiply_add(&step, base, get_random_below(base - 1));
    for (uint32_t i = 1; i < disk; i++)
        hanoi_number_multiply_add(&step, base, base - 1);
    return step;
}

static void assert_closed_form(enum hanoi_rule rule, uint32_t base) {
    struct hanoi_puzzle puzzle = make_tower_puzzle(HANOI_MAX_DISKS, 3, rule, 0, 2);
    struct hanoi_solution *solution = assert_solve(&puzzle);
    struct hanoi_number expected_length = {};
    for (uint32_t i = 0; i < HANOI_MAX_DISKS; i++)
        hanoi_number_multiply_add(&expected_length, base, base - 1);
    const struct hanoi_number length = hanoi_length(solution, nullptr);
    assert_int_equal(hanoi_number_compare(&length, &expected_length), 0);
    for (int round = 0; round < 200; round++) {
        const uint32_t disk = 1 + get_random_below(round % 2 ? HANOI_MAX_DISKS : 4);
        const struct hanoi_number after = make_step_before_disk(disk, base);
        const struct moves moves = collect_range(solution, make_range(after, 1));
        puzzle.start = hanoi_position(solution, &after);
        assert_int_equal(moves.count, 1);
        assert_int_equal(moves.move->disk, disk);
        assert_true(apply_reference_move(&puzzle, *moves.move));
        free(moves.move);
    }
    hanoi_free(solution);
}

static void test_large_steps_match_closed_forms(void **) {
    assert_closed_form(HANOI_CLASSIC, 2);
    assert_closed_form(HANOI_ADJACENT, 3);
}

/* ---- Stack usage ---- */

/* The usage that hanoi.h documents, plus 8 KiB for the test's own frames. That is less than the
 * 128 KiB of a thread in musl. A sanitizer's frames are larger. */
#ifdef __SANITIZE_ADDRESS__
constexpr size_t STACK_SIZE = 512 << 10;
#else
constexpr size_t STACK_SIZE = (104 + 8) << 10;
#endif

constexpr uint32_t SAMPLE_MOVE_COUNT = 500;
/* The offsets of the samples in a solution, in sevenths: at its start, inside it and at its end. */
constexpr uint32_t SAMPLE_OFFSETS[] = {0, 1, 7};

struct deep_walk {
    struct hanoi_puzzle puzzle;
    size_t move_count;
    bool is_legal;
};

static bool replay_move(void *context, struct hanoi_move move) {
    struct deep_walk *walk = context;
    walk->move_count++;
    return apply_reference_move(&walk->puzzle, move);
}

/* This runs in a thread, where cmocka's assertions are not available. */
static void *replay_samples(void *context) {
    struct deep_walk *walk = context;
    const struct hanoi_visitor visitor = {.move = replay_move, .context = walk};
    struct hanoi_solution *solution;
    walk->is_legal = hanoi_solve(&walk->puzzle, &solution) == HANOI_OK;
    for (size_t i = 0; walk->is_legal && i < ARRAY_LENGTH(SAMPLE_OFFSETS); i++) {
        struct hanoi_number after = hanoi_length(solution, nullptr);
        hanoi_number_subtract(&after, &(struct hanoi_number){{SAMPLE_MOVE_COUNT}});
        hanoi_number_multiply_add(&after, SAMPLE_OFFSETS[i], 0);
        hanoi_number_divide(&after, 7);
        const struct hanoi_range range = make_range(after, SAMPLE_MOVE_COUNT);
        walk->puzzle.start = hanoi_position(solution, &after);
        walk->is_legal = hanoi_walk_range(solution, &range, &visitor);
    }
    hanoi_free(solution);
    return nullptr;
}

static void assert_fits_stack(struct hanoi_puzzle puzzle) {
    struct deep_walk walk = {.puzzle = puzzle};
    pthread_attr_t attributes;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, STACK_SIZE), 0);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, &attributes, replay_samples, &walk), 0);
    assert_int_equal(pthread_join(thread, nullptr), 0);
    pthread_attr_destroy(&attributes);
    assert_true(walk.is_legal);
    assert_int_equal(walk.move_count, ARRAY_LENGTH(SAMPLE_OFFSETS) * SAMPLE_MOVE_COUNT);
    assert_true(is_at_goal(&walk.puzzle));
}

static void test_largest_puzzles_fit_documented_stack(void **) {
    assert_fits_stack(make_tower_puzzle(1000, 3, HANOI_CLASSIC, 0, 2));
    assert_fits_stack(make_tower_puzzle(1000, 3, HANOI_ADJACENT, 1, 2));
    assert_fits_stack(make_tower_puzzle(1000, 3, HANOI_CYCLIC, 0, 2));
    assert_fits_stack(make_tower_puzzle(1000, 4, HANOI_CLASSIC, 0, 3));
    assert_fits_stack(make_tower_puzzle(1000, 64, HANOI_CLASSIC, 63, 0));
    for (enum hanoi_rule rule = HANOI_CLASSIC; rule <= HANOI_CYCLIC; rule++) {
        struct hanoi_puzzle puzzle = make_tower_puzzle(1000, 3, rule, 0, 2);
        for (uint32_t i = 0; i < puzzle.disks - 1; i++) {
            puzzle.start.peg[i] = (hanoi_peg)get_random_below(3);
            puzzle.goal.peg[i] = (hanoi_peg)get_random_below(3);
        }
        assert_fits_stack(puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_range_is_slice_of_solution),
        cmocka_unit_test(test_visitor_stops_range),
        cmocka_unit_test(test_large_steps_match_closed_forms),
        cmocka_unit_test(test_largest_puzzles_fit_documented_stack),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
