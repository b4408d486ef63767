/* Solutions, against the reference rules, breadth-first search and published values. */
#include "support/support.h"

static void assert_solves(struct hanoi_puzzle puzzle, struct moves moves) {
    for (size_t i = 0; i < moves.count; i++)
        assert_true(moves.move[i].disk > 0 && apply_reference_move(&puzzle, moves.move[i]));
    assert_true(is_at_goal(&puzzle));
}

static uint64_t get_length(struct hanoi_puzzle puzzle) {
    struct hanoi_solution *solution = assert_solve(&puzzle);
    const struct hanoi_number length = hanoi_length(solution, nullptr);
    hanoi_free(solution);
    return hanoi_number_clamp(&length);
}

/* Assert that the moves for `puzzle` solve it and match hanoi_length(). Return their count. */
static size_t verify_solution(struct hanoi_puzzle puzzle) {
    const struct moves moves = collect_moves(&puzzle);
    assert_solves(puzzle, moves);
    assert_int_equal(get_length(puzzle), moves.count);
    free(moves.move);
    return moves.count;
}

static void test_textbook_recursion(void **) {
    static const uint32_t ruler_sequence[] = {1, 2, 1, 3, 1, 2, 1, 4,
                                              1, 2, 1, 3, 1, 2, 1, 5}; /* A001511 */
    for (uint32_t n = 0; n <= 16; n++) {
        struct moves moves = {};
        const struct hanoi_visitor visitor = {.move = collect_move, .context = &moves};
        assert_true(hanoi(2, 0, 1, n, &visitor));
        assert_int_equal(moves.count, (1U << n) - 1);
        assert_solves(make_tower_puzzle(n, 3, HANOI_CLASSIC, 2, 1), moves);
        for (size_t i = 0; i < moves.count && i < ARRAY_LENGTH(ruler_sequence); i++)
            assert_int_equal(moves.move[i].disk, ruler_sequence[i]);
        free(moves.move);
    }
    assert_false(hanoi('A', 'B', 'C', UINT32_MAX, &(struct hanoi_visitor){.move = collect_move}));
}

/* ---- Breadth-first search ---- */

/* Return the index of `board`: its pegs are the digits of a number in base puzzle->pegs. */
static uint32_t encode_board(const struct hanoi_puzzle *puzzle, const struct hanoi_board *board) {
    uint32_t index = 0;
    for (uint32_t i = puzzle->disks; i-- > 0;)
        index = index * puzzle->pegs + board->peg[i];
    return index;
}

static void decode_board(const struct hanoi_puzzle *puzzle, struct hanoi_board *board,
                         uint32_t index) {
    for (uint32_t i = 0; i < puzzle->disks; i++, index /= puzzle->pegs)
        board->peg[i] = (hanoi_peg)(index % puzzle->pegs);
}

static uint32_t count_boards(const struct hanoi_puzzle *puzzle) {
    uint32_t board_count = 1;
    for (uint32_t i = 0; i < puzzle->disks; i++)
        board_count *= puzzle->pegs;
    return board_count;
}

/* Return the distance of each board from the start of `puzzle`, by index. The caller frees it. */
static uint32_t *find_distances(struct hanoi_puzzle puzzle) {
    constexpr uint32_t UNVISITED = UINT32_MAX;
    const size_t table_size = count_boards(&puzzle) * sizeof(uint32_t);
    uint32_t *distances = memset(xrealloc(nullptr, table_size), 0xff, table_size);
    uint32_t *queue = xrealloc(nullptr, table_size);
    queue[0] = encode_board(&puzzle, &puzzle.start);
    distances[queue[0]] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        for (uint32_t pair = 0; pair < puzzle.pegs * puzzle.pegs; pair++) {
            const struct hanoi_move move = {.from = (hanoi_peg)(pair / puzzle.pegs),
                                            .to = (hanoi_peg)(pair % puzzle.pegs)};
            decode_board(&puzzle, &puzzle.start, queue[head]);
            apply_reference_move(&puzzle, move);
            const uint32_t neighbor = encode_board(&puzzle, &puzzle.start);
            if (distances[neighbor] == UNVISITED) {
                distances[neighbor] = distances[queue[head]] + 1;
                queue[tail++] = neighbor;
            }
        }
    }
    free(queue);
    return distances;
}

/* ---- Shortest solutions ---- */

/* Assert that the solution between every two boards of `disk_count` disks on three pegs is the
 * shortest under `rule`. Return the sum of the lengths. */
static uint64_t assert_all_pairs_shortest(uint32_t disk_count, enum hanoi_rule rule) {
    struct hanoi_puzzle puzzle = make_tower_puzzle(disk_count, 3, rule, 0, 0);
    const uint32_t board_count = count_boards(&puzzle);
    uint64_t length_sum = 0;
    for (uint32_t start_index = 0; start_index < board_count; start_index++) {
        decode_board(&puzzle, &puzzle.start, start_index);
        uint32_t *distances = find_distances(puzzle);
        for (uint32_t goal_index = 0; goal_index < board_count; goal_index++) {
            decode_board(&puzzle, &puzzle.goal, goal_index);
            const size_t length = verify_solution(puzzle);
            assert_int_equal(length, distances[goal_index]);
            length_sum += length;
        }
        free(distances);
    }
    return length_sum;
}

static void test_all_pairs_are_shortest_under_classic_rule(void **) {
    static const uint64_t unordered_sums[] = {3, 72, 1419, 26580, 487839}; /* A290004 */
    for (uint32_t n = 1; n <= ARRAY_LENGTH(unordered_sums); n++)
        assert_int_equal(assert_all_pairs_shortest(n, HANOI_CLASSIC), 2 * unordered_sums[n - 1]);
}

static void test_all_pairs_are_shortest_under_restricted_rules(void **) {
    for (uint32_t n = 1; n <= 5; n++) {
        assert_all_pairs_shortest(n, HANOI_ADJACENT);
        assert_all_pairs_shortest(n, HANOI_CYCLIC);
    }
}

/* Assert that the largest disk of `puzzle` moves once if that is optimal, and otherwise twice.
 * tower_distances[p] has the distances of the smaller disks' boards from their tower on peg p. */
static void assert_tie_break(const struct hanoi_puzzle *puzzle, uint32_t *const tower_distances[]) {
    const hanoi_peg src = puzzle->start.peg[puzzle->disks - 1];
    const hanoi_peg dst = puzzle->goal.peg[puzzle->disks - 1];
    if (src == dst)
        return;
    struct hanoi_puzzle smaller = *puzzle;
    smaller.disks--;
    const uint32_t *distances = tower_distances[3 - src - dst];
    const size_t direct_length = distances[encode_board(&smaller, &puzzle->start)] + 1 +
                                 distances[encode_board(&smaller, &puzzle->goal)];
    const struct moves moves = collect_moves(puzzle);
    size_t largest_move_count = 0;
    for (size_t i = 0; i < moves.count; i++)
        if (moves.move[i].disk == puzzle->disks)
            largest_move_count++;
    assert_int_equal(largest_move_count, direct_length == moves.count ? 1 : 2);
    free(moves.move);
}

static void test_largest_disk_moves_once_in_tie(void **) {
    for (uint32_t n = 1; n <= 5; n++) {
        uint32_t *tower_distances[3];
        for (uint32_t peg = 0; peg < 3; peg++)
            tower_distances[peg] =
                find_distances(make_tower_puzzle(n - 1, 3, HANOI_CLASSIC, peg, peg));
        struct hanoi_puzzle puzzle = make_tower_puzzle(n, 3, HANOI_CLASSIC, 0, 0);
        const uint32_t board_count = count_boards(&puzzle);
        for (uint32_t pair = 0; pair < board_count * board_count; pair++) {
            decode_board(&puzzle, &puzzle.start, pair / board_count);
            decode_board(&puzzle, &puzzle.goal, pair % board_count);
            assert_tie_break(&puzzle, tower_distances);
        }
        for (uint32_t peg = 0; peg < 3; peg++)
            free(tower_distances[peg]);
    }
}

static void assert_shortest_towers(uint32_t max_disk_count, uint32_t peg_count,
                                   enum hanoi_rule rule) {
    for (uint32_t n = 0; n <= max_disk_count; n++) {
        for (uint32_t from = 0; from < peg_count; from++) {
            uint32_t *distances = find_distances(make_tower_puzzle(n, peg_count, rule, from, from));
            for (uint32_t to = 0; to < peg_count; to++) {
                const struct hanoi_puzzle puzzle = make_tower_puzzle(n, peg_count, rule, from, to);
                assert_int_equal(verify_solution(puzzle),
                                 distances[encode_board(&puzzle, &puzzle.goal)]);
            }
            free(distances);
        }
    }
}

static void test_tower_solutions_are_shortest(void **) {
    assert_shortest_towers(7, 3, HANOI_ADJACENT);
    assert_shortest_towers(7, 3, HANOI_CYCLIC);
    assert_shortest_towers(8, 4, HANOI_CLASSIC);
}

static void test_lengths_match_published_values(void **) {
    static const uint64_t four_pegs[] = {1, 3, 5, 9, 13, 17, 25, 33, 41, 49}; /* A007664 */
    static const uint64_t five_pegs[] = {1, 3, 5, 7, 11, 15, 19, 23, 27, 31}; /* A007665 */
    static const uint64_t cyclic_one_peg[] = {1, 5, 15, 43, 119, 327, 895};   /* A005665 */
    static const uint64_t cyclic_two_pegs[] = {2, 7, 21, 59, 163, 447, 1223}; /* A005666 */
    for (uint32_t i = 0; i < ARRAY_LENGTH(four_pegs); i++) {
        assert_int_equal(verify_solution(make_tower_puzzle(i + 1, 4, HANOI_CLASSIC, 0, 3)),
                         four_pegs[i]);
        assert_int_equal(verify_solution(make_tower_puzzle(i + 1, 5, HANOI_CLASSIC, 0, 4)),
                         five_pegs[i]);
    }
    for (uint32_t i = 0; i < ARRAY_LENGTH(cyclic_one_peg); i++) {
        assert_int_equal(verify_solution(make_tower_puzzle(i + 1, 3, HANOI_CYCLIC, 0, 1)),
                         cyclic_one_peg[i]);
        assert_int_equal(verify_solution(make_tower_puzzle(i + 1, 3, HANOI_CYCLIC, 0, 2)),
                         cyclic_two_pegs[i]);
    }
    assert_int_equal(verify_solution(make_tower_puzzle(28, 4, HANOI_CLASSIC, 0, 3)), 769);
    assert_int_equal(verify_solution(make_tower_puzzle(64, 4, HANOI_CLASSIC, 0, 3)), 18433);
}

/* ---- The Frame-Stewart split ---- */

/* Descend into the root task, and stop at its first subtask, which is stored in `context`. */
static enum hanoi_answer save_first_subtask(void *context, const struct hanoi_task *task) {
    struct hanoi_task *saved_task = context;
    const bool is_root = saved_task->n == 0;
    *saved_task = *task;
    return is_root ? HANOI_DESCEND : HANOI_STOP;
}

static struct hanoi_task get_first_subtask(const struct hanoi_puzzle *puzzle) {
    struct hanoi_solution *solution = assert_solve(puzzle);
    struct hanoi_task task = {};
    hanoi_walk(solution, nullptr,
               &(struct hanoi_visitor){.enter = save_first_subtask, .context = &task});
    hanoi_free(solution);
    return task;
}

/* The oracle is the recurrence, with every split tried. The optimal lengths are exact in a double,
 * and the others do not overflow it. */
static void test_frame_stewart_moves_fewest_disks_to_leftmost_spare(void **) {
    double lengths[HANOI_MAX_DISKS + 1] = {};
    for (uint32_t n = 1; n <= HANOI_MAX_DISKS; n++)
        lengths[n] = 2 * lengths[n - 1] + 1;
    for (uint32_t peg_count = 4; peg_count <= HANOI_MAX_PEGS; peg_count++) {
        double bottom_lengths[ARRAY_LENGTH(lengths)]; /* with one peg fewer */
        memcpy(bottom_lengths, lengths, sizeof lengths);
        for (uint32_t n = 2; n <= HANOI_MAX_DISKS; n++) {
            uint32_t top_count = 0;
            for (uint32_t k = 1; k < n; k++) {
                const double length = 2 * lengths[k] + bottom_lengths[n - k];
                if (k == 1 || length < lengths[n]) {
                    top_count = k;
                    lengths[n] = length;
                }
            }
            const struct hanoi_puzzle puzzle = make_tower_puzzle(n, peg_count, HANOI_CLASSIC, 2, 0);
            const struct hanoi_task subtask = get_first_subtask(&puzzle);
            assert_int_equal(subtask.n, top_count);
            assert_int_equal(subtask.dst, 1);
            assert_int_equal(get_length(puzzle), (uint64_t)lengths[n]);
        }
    }
}

/* ---- Puzzles and errors ---- */

/* A replay accepts every valid puzzle, including those that hanoi_solve() does not support. */
static void assert_solve_error(struct hanoi_puzzle puzzle, enum hanoi_error expected_error) {
    struct hanoi_solution *solution;
    assert_int_equal(hanoi_solve(&puzzle, &solution), expected_error);
    assert_null(solution);
    struct hanoi_replay replay;
    assert_int_equal(hanoi_replay_start(&replay, &puzzle), expected_error != HANOI_INVALID);
}

static void test_solve_rejects_invalid_and_unsupported_puzzles(void **) {
    assert_solve_error(make_tower_puzzle(1001, 3, HANOI_CLASSIC, 0, 2), HANOI_INVALID);
    assert_solve_error(make_tower_puzzle(3, 2, HANOI_CLASSIC, 0, 1), HANOI_INVALID);
    assert_solve_error(make_tower_puzzle(3, 65, HANOI_CLASSIC, 0, 2), HANOI_INVALID);
    assert_solve_error(make_tower_puzzle(3, 3, HANOI_CLASSIC, 0, 3), HANOI_INVALID);
    assert_solve_error(make_tower_puzzle(3, 4, HANOI_CYCLIC, 0, 2), HANOI_NEEDS_THREE_PEGS);
    struct hanoi_puzzle puzzle = make_tower_puzzle(3, 4, HANOI_CLASSIC, 0, 2);
    puzzle.start.peg[0] = 1;
    assert_solve_error(puzzle, HANOI_NEEDS_TOWERS);
}

static void test_usual_puzzle(void **) {
    const struct hanoi_puzzle actual = hanoi_usual_puzzle(4, 5);
    const struct hanoi_puzzle expected = make_tower_puzzle(4, 5, HANOI_CLASSIC, 0, 4);
    assert_memory_equal(&actual, &expected, sizeof actual);
}

static void test_error_texts_are_distinct(void **) {
    constexpr int UNKNOWN_ERROR = HANOI_NO_MEMORY + 1;
    for (int i = 0; i <= UNKNOWN_ERROR; i++)
        for (int j = 0; j < i; j++)
            assert_string_not_equal(hanoi_error_text(i), hanoi_error_text(j));
    assert_string_equal(hanoi_error_text(-1), "unknown error");
}

/* ---- Visitors and peg labels ---- */

/* The context of a visitor that counts its callbacks. */
struct call_log {
    size_t move_count, enter_count, leave_count;
    struct hanoi_task last_task;
};

static bool count_move(void *context, struct hanoi_move) {
    struct call_log *calls = context;
    calls->move_count++;
    return true;
}

static enum hanoi_answer count_enter(void *context, const struct hanoi_task *task) {
    struct call_log *calls = context;
    calls->enter_count++;
    calls->last_task = *task;
    return HANOI_DESCEND;
}

static void count_leave(void *context) {
    struct call_log *calls = context;
    calls->leave_count++;
}

static void assert_rejected(const char *labels, uint32_t n) {
    struct call_log calls = {};
    const struct hanoi_visitor visitor = {count_move, count_enter, count_leave, &calls};
    assert_false(hanoi(labels[0], labels[1], labels[2], n, &visitor));
    assert_int_equal(calls.move_count + calls.enter_count + calls.leave_count, 0);
}

static void test_equal_labels_are_rejected_before_any_callback(void **) {
    assert_rejected("AAA", 1);
    assert_rejected("ABA", 1);
    for (uint32_t n = 2; n <= 5; n++) {
        assert_rejected("AAA", n);
        assert_rejected("AAC", n);
        assert_rejected("ABA", n);
        assert_rejected("ACC", n);
    }
    assert_rejected("ABC", HANOI_MAX_DISKS + 1);
}

static void test_unused_labels_may_be_equal(void **) {
    struct moves moves = {};
    const struct hanoi_visitor visitor = {.move = collect_move, .context = &moves};
    assert_true(hanoi('A', 'A', 'A', 0, &visitor));
    assert_true(hanoi('A', 'A', 'C', 1, &visitor));
    assert_true(hanoi('A', 'C', 'C', 1, &visitor));
    assert_int_equal(moves.count, 2);
    for (size_t i = 0; i < moves.count; i++)
        assert_true(moves.move[i].from == 'A' && moves.move[i].to == 'C');
    free(moves.move);
}

static void test_spare_bit_is_label_modulo_64(void **) {
    struct call_log calls = {};
    const struct hanoi_visitor visitor = {.enter = count_enter, .context = &calls};
    assert_true(hanoi('A', 'B', 'C', 1, &visitor));
    assert_true(calls.last_task.src == 'A' && calls.last_task.dst == 'C');
    assert_int_equal(calls.last_task.spares, 1 << 2);
    assert_true(hanoi(0, 63, 1, 1, &visitor));
    assert_int_equal(calls.last_task.spares, UINT64_C(1) << 63);

    /* Labels that share a bit are still different pegs. */
    assert_true(hanoi(1, 65, 129, 3, &visitor));
    assert_int_equal(calls.enter_count, 2 + 7);
}

static void test_any_callback_may_be_null(void **) {
    for (int round = 0; round < 100; round++) {
        const struct hanoi_puzzle puzzle = make_random_puzzle(6);
        struct hanoi_solution *solution = assert_solve(&puzzle);
        const struct hanoi_range range = {hanoi_number_of(get_random_below(9)),
                                          hanoi_number_of(get_random_below(99))};
        struct call_log combined = {};
        struct call_log separate = {};
        const struct hanoi_visitor visitors[] = {
            {count_move, count_enter, count_leave, &combined},
            {.move = count_move, .context = &separate},
            {.enter = count_enter, .context = &separate},
            {.leave = count_leave, .context = &separate},
            {},
        };
        for (size_t i = 0; i < ARRAY_LENGTH(visitors); i++) {
            assert_true(hanoi('A', 'B', 'C', 3, &visitors[i]));
            assert_true(hanoi_walk(solution, nullptr, &visitors[i]));
            assert_true(hanoi_walk_range(solution, &range, &visitors[i]));
        }
        assert_int_equal(separate.move_count, combined.move_count);
        assert_int_equal(separate.enter_count, combined.enter_count);
        assert_int_equal(separate.leave_count, combined.leave_count);
        assert_int_equal(combined.enter_count, combined.leave_count);
        hanoi_free(solution);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_textbook_recursion),
        cmocka_unit_test(test_all_pairs_are_shortest_under_classic_rule),
        cmocka_unit_test(test_all_pairs_are_shortest_under_restricted_rules),
        cmocka_unit_test(test_largest_disk_moves_once_in_tie),
        cmocka_unit_test(test_tower_solutions_are_shortest),
        cmocka_unit_test(test_lengths_match_published_values),
        cmocka_unit_test(test_frame_stewart_moves_fewest_disks_to_leftmost_spare),
        cmocka_unit_test(test_solve_rejects_invalid_and_unsupported_puzzles),
        cmocka_unit_test(test_usual_puzzle),
        cmocka_unit_test(test_error_texts_are_distinct),
        cmocka_unit_test(test_equal_labels_are_rejected_before_any_callback),
        cmocka_unit_test(test_unused_labels_may_be_equal),
        cmocka_unit_test(test_spare_bit_is_label_modulo_64),
        cmocka_unit_test(test_any_callback_may_be_null),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
