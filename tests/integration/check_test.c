/* `hanoi check` on correct and mutated lists in random formats. The oracle is the rule simulator.
 * Set LISTS=100000 in the environment for a long run. */
#include "support/support.h"

enum { STEP, DISK, FROM, TO, FIELD_COUNT };

static const char *const name_sets[][12] = {
    {"T1", "T10", "t1", "左", "é", "peg_6", "P", "PP", "9z", "q", "r", "s"},
    {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"},
    {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"},
    {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"},
    {"x", "y", "z"},
    {"L", "C", "R"},
    {"Left", "Mid", "Right"},
    {"src", "helper", "dest"},
};

/* How a list is written. */
struct style {
    struct buffer template, header, prompt, footer;
    const char *const *names;
    bool is_reversed;         /* the field labeled "from" has the destination */
    bool has_unlabeled_order; /* the fields are in an unusual order, so it may be unreadable */
    bool has_unlabeled_disk;  /* no keyword labels the disk number */
    uint32_t board_style;     /* of the board after each move; 0 for none */
    const char *base_case;    /* a second template, for disk 1; or null */
    const char *separator;    /* between the moves of one line, or null */
    uint32_t moves_per_line;
};

static struct buffer make_random_template(void) {
    const char *fields[] = {"{from}", "{to}", "{disk}", "{step}", "{from}"};
    const uint32_t count = 2 + get_random_below(4);
    struct buffer template = {0};
    if (get_random_below(2))
        append_random_literal(&template, 6);
    for (uint32_t remaining = count; remaining > 0; remaining--) {
        const uint32_t chosen = get_random_below(remaining);
        append_printf(&template, "%s", fields[chosen]);
        fields[chosen] = fields[remaining - 1];
        if (remaining > 1 || get_random_below(2))
            append_random_literal(&template, 6);
    }
    return template;
}

/* Drop, duplicate or change one move. */
static void mutate_one_move(struct moves *moves, const struct hanoi_puzzle *puzzle,
                            bool keeps_disks) {
    if (moves->count == 0)
        return;
    const size_t index = get_random_below((uint32_t)moves->count);
    const uint32_t kind = get_random_below(5);
    if (kind == 1)
        collect_move(moves, moves->move[index]);
    struct hanoi_move *move = &moves->move[index];
    if (kind == 0)
        memmove(move, move + 1, (--moves->count - index) * sizeof *move);
    else if (kind == 1)
        memmove(move + 1, move, (moves->count - index - 1) * sizeof *move);
    else if (kind == 2 && !keeps_disks)
        move->disk = 1 + get_random_below(puzzle->disks + 1);
    else
        *(kind == 3 ? &move->from : &move->to) = (hanoi_peg)get_random_below(puzzle->pegs);
}

enum bug {
    FIRST_CALL_UNSWAPPED,
    SECOND_CALL_UNSWAPPED,
    SECOND_CALL_REVERSED,
    SECOND_CALL_MISSING,
    PRINTS_FIRST,
    PRINTS_THE_SPARE,
    PRINTS_REVERSED,
    PRINTS_N,
    BASE_CASE_SILENT,
    BASE_CASE_FALLS_THROUGH,
    BASE_CASE_TO_THE_SPARE,
    ONE_DISK_TOO_FEW,
    ONE_DISK_TOO_MANY,
    WRONG_GOAL,
    BUG_COUNT
};

struct solver {
    enum bug bug;
    uint32_t disks;
    struct moves moves;
};

static void print_move(struct solver *solver, uint32_t n, hanoi_peg src, hanoi_peg dst) {
    const uint32_t disk = solver->bug == PRINTS_N ? solver->disks : n;
    if (solver->bug == PRINTS_REVERSED)
        collect_move(&solver->moves, (struct hanoi_move){disk, dst, src});
    else
        collect_move(&solver->moves, (struct hanoi_move){disk, src, dst});
}

/* The recursion as a student may write it. */
static void solve_with_bug(struct solver *solver, uint32_t n, hanoi_peg src, hanoi_peg tmp,
                           hanoi_peg dst) {
    const enum bug bug = solver->bug;
    if (n == 1 && bug != BASE_CASE_SILENT)
        print_move(solver, n, src, bug == BASE_CASE_TO_THE_SPARE ? tmp : dst);
    if (n == 0 || (n == 1 && bug != BASE_CASE_FALLS_THROUGH))
        return;
    if (bug == PRINTS_FIRST)
        print_move(solver, n, src, dst);
    if (bug == FIRST_CALL_UNSWAPPED)
        solve_with_bug(solver, n - 1, src, tmp, dst);
    else
        solve_with_bug(solver, n - 1, src, dst, tmp);
    if (bug != PRINTS_FIRST)
        print_move(solver, n, src, bug == PRINTS_THE_SPARE ? tmp : dst);
    if (bug == SECOND_CALL_UNSWAPPED)
        solve_with_bug(solver, n - 1, src, tmp, dst);
    else if (bug == SECOND_CALL_REVERSED)
        solve_with_bug(solver, n - 1, tmp, dst, src);
    else if (bug != SECOND_CALL_MISSING)
        solve_with_bug(solver, n - 1, tmp, src, dst);
}

static struct moves make_buggy_moves(const struct hanoi_puzzle *puzzle) {
    struct solver solver = {.bug = (enum bug)get_random_below(BUG_COUNT), .disks = puzzle->disks};
    const hanoi_peg src = puzzle->start.peg[0];
    const hanoi_peg dst = puzzle->goal.peg[0];
    const hanoi_peg tmp = (hanoi_peg)(3 - src - dst);
    if (solver.bug == ONE_DISK_TOO_FEW)
        solver.disks--;
    if (solver.bug == ONE_DISK_TOO_MANY)
        solver.disks++;
    if (solver.bug == WRONG_GOAL)
        solve_with_bug(&solver, solver.disks, src, dst, tmp);
    else
        solve_with_bug(&solver, solver.disks, src, tmp, dst);
    return solver.moves;
}

/* Use some of the fields in any order, each with its label: as words, as keys or in a header. */
static void label_fields(struct style *style, uint32_t kind) {
    static const char *const names[] = {"step", "disk", "from", "to"};
    static const char *const words[] = {"step ", "ring no. ", "from rod ", "onto the pin "};
    const char *separator = kind == 0   ? " "
                            : kind == 1 ? ", "
                                        : CHOOSE_RANDOM(",", ";", "\t", " | ");
    uint32_t fields[] = {STEP, DISK, FROM, TO};
    append_printf(&style->template, "%s",
                  kind == 0   ? CHOOSE_RANDOM("", "Carry ", "- ")
                  : kind == 1 ? "{"
                              : "");
    for (uint32_t remaining = FIELD_COUNT, written = 0; remaining > 0; remaining--) {
        const uint32_t chosen = get_random_below(remaining);
        const uint32_t field = fields[chosen];
        fields[chosen] = fields[remaining - 1];
        if (field <= DISK && get_random_below(3) == 0)
            continue;
        const char *before = written++ ? separator : "";
        if (kind == 1)
            append_printf(&style->template, "%s\"%s\": \"{%s}\"", before, names[field],
                          names[field]);
        else
            append_printf(&style->template, "%s%s{%s}", before, kind ? "" : words[field],
                          names[field]);
        if (kind == 2)
            append_printf(&style->header, "%s%s", before, names[field]);
    }
    append_printf(&style->template, "%s", kind == 1 ? "}" : "");
    append_printf(&style->header, "%s", kind == 2 ? "\n" : "");
    style->is_reversed = get_random_below(8) == 0;
}

/* Without labels, a few moves in an unusual field order can equal another list in the usual
 * order, so only longer lists use those orders. */
static void choose_template(struct style *style, size_t moves) {
    const uint32_t kind = get_random_below(moves > 6 ? 7 : 6);
    style->has_unlabeled_order = kind == 6;
    if (kind < 3)
        label_fields(style, kind);
    else if (kind < 6)
        append_printf(
            &style->template, "%s",
            CHOOSE_RANDOM("disk {disk} ({from} -> {to})", "{from} {to}", "{disk} {from} {to}",
                          "{step},{disk},{from},{to}", "{step}. {from} to {to}", "{to} <- {from}",
                          "[{disk}, {from}, {to}]", "('{from}', '{to}')", "{from} → {to}",
                          "Step {step}: move disk {disk} from peg {from} to peg {to}.",
                          "Move disk {disk} from {from} to {to} (step {step})",
                          "Move disk {disk} from {from} to {to}", "Move from {from} to {to}",
                          "Flytt skive {disk} fra {from} til {to}", "{disk}号盘：{from}移到{to}"));
    else
        append_printf(&style->template, "%s",
                      CHOOSE_RANDOM("{to} {from}", "{from} {to} {disk}", "{from};{disk};{to}",
                                    "{to},{from},{disk}", "{disk} {to} {from} {step}"));
    const char *template = style->template.bytes;
    style->has_unlabeled_disk = kind >= 3 && !strstr(template, "disk {disk}") && *template != '[';
}

/* Give the base case its own template, or put several moves on a line. */
static void vary_line_layout(struct style *style, const struct hanoi_puzzle *puzzle) {
    const uint32_t kind = get_random_below(6);
    const bool is_sentence = strstr(style->template.bytes, "from {from} to {to}");
    if (is_sentence && kind < 3 && hanoi_is_tower_to_tower(puzzle))
        style->base_case =
            CHOOSE_RANDOM("Move top disk from {from} to {to}", "disk {disk}: {from} -> {to}",
                          "Move disc {disk} form {from} to {to}");
    else if (kind == 5 && style->board_style == 0 && !style->header.bytes &&
             !style->has_unlabeled_order) {
        style->separator =
            strchr(style->template.bytes, ';') ? ", " : CHOOSE_RANDOM("; ", "\t", " | ");
        style->moves_per_line = 2 + get_random_below(2) * get_random_below(1000);
    }
}

static void add_decorations(struct style *style, const struct hanoi_puzzle *puzzle) {
    const char *start = style->names[*puzzle->start.peg];
    const char *goal = style->names[*puzzle->goal.peg];
    const uint32_t title = get_random_below(8);
    if (title == 0 && hanoi_is_tower_to_tower(puzzle))
        append_printf(&style->header, "Bringing %u disks from %s to %s\n", puzzle->disks, start,
                      goal);
    else if (title == 1)
        append_printf(&style->header, "%s\n",
                      CHOOSE_RANDOM("The Towers of Hanoi", "```", "Lösung:", "======"));
    append_printf(&style->prompt, "%s",
                  get_random_below(6) ? "" : CHOOSE_RANDOM("How many? ", "Height: ", "> "));
    append_printf(&style->footer, "%s",
                  get_random_below(4) ? ""
                                      : CHOOSE_RANDOM("Done!\n", "In all: 99 moves\n", "```\n"));
    style->board_style = get_random_below(4) ? 0 : 1 + get_random_below(3);
}

static void append_board(struct buffer *list, const struct style *style,
                         const struct hanoi_puzzle *puzzle) {
    for (hanoi_peg peg = 0; style->board_style > 1 && peg < puzzle->pegs; peg++) {
        append_printf(list,
                      style->board_style == 2 ? "Peg %s: ["
                      : peg                   ? ", ["
                                              : "[[",
                      style->names[peg]);
        for (uint32_t disk = puzzle->disks; disk > 0; disk--)
            if (puzzle->start.peg[disk - 1] == peg)
                append_printf(list, "%u,", disk);
        append_printf(list, style->board_style == 2   ? "]\n"
                            : peg + 1U < puzzle->pegs ? "]"
                                                      : "]]\n");
    }
    append_printf(list, "%s", style->board_style == 1 ? "\n" : "");
}

static const char *get_template(const struct style *style, struct hanoi_move move) {
    return style->base_case && move.disk == 1 ? style->base_case : style->template.bytes;
}

static void append_styled_move(struct buffer *list, const struct style *style, size_t step,
                               struct hanoi_move move) {
    if (style->separator && (step - 1) % style->moves_per_line != 0) {
        list->size--; /* the newline */
        append_printf(list, "%s", style->separator);
    }
    append_move(list, get_template(style, move), style->names, step, move);
}

/* Write the file "list", and return the expected part of its report. */
static struct buffer write_list(const struct style *style, struct hanoi_puzzle puzzle,
                                struct moves moves, size_t fewest) {
    struct buffer list = {0};
    append_printf(&list, "%s%s", style->header.bytes ? style->header.bytes : "",
                  style->prompt.bytes ? style->prompt.bytes : "");
    size_t legal_count = 0;
    for (size_t i = 0; i < moves.count; i++) {
        struct hanoi_move move = moves.move[i];
        move = style->is_reversed ? (struct hanoi_move){move.disk, move.to, move.from} : move;
        append_styled_move(&list, style, i + 1, move);
        if (!strstr(get_template(style, move), "{disk}"))
            move.disk = 0;
        legal_count += legal_count == i && apply_reference_move(&puzzle, move);
        append_board(&list, style, &puzzle);
    }
    append_printf(&list, "%s", style->footer.bytes ? style->footer.bytes : "");
    write_file("list", list);
    list.size = 0;
    append_printf(&list, "\"verdict\":\"%s\",\"moves\":%zu,\"fewest\":%zu,",
                  legal_count < moves.count ? "illegal"
                  : !is_at_goal(&puzzle)    ? "unfinished"
                  : legal_count > fewest    ? "solved"
                                            : "optimal",
                  legal_count, fewest);
    return list;
}

/* In a list of up to three moves, wrong disks without a label, "1 2 3" or "1 1 1", equal a
 * correct list with steps or with a constant, so only its pegs are mutated. For the same reason,
 * reversed moves are not combined with an unusual field order. */
static void mutate_list(struct moves *moves, const struct hanoi_puzzle *puzzle,
                        const struct style *style) {
    const bool is_classic = puzzle->pegs == 3 && puzzle->rule == HANOI_CLASSIC &&
                            puzzle->disks > 1 && hanoi_is_tower_to_tower(puzzle) &&
                            !is_at_goal(puzzle);
    if (is_classic && !style->has_unlabeled_order && get_random_below(2)) {
        free(moves->move);
        *moves = make_buggy_moves(puzzle);
    } else {
        mutate_one_move(moves, puzzle, style->has_unlabeled_disk && moves->count <= 3);
    }
}

/* Counts of lists, indexed by correctness. A wrong detail is a failure at another move. */
struct statistics {
    int total[2], unreadable[2], wrong_detail;
};

static struct buffer make_command(const struct style *style, const struct hanoi_puzzle *puzzle,
                                  bool is_explicit, size_t fewest) {
    struct buffer command = {0};
    append_printf(&command, "exec hanoi check --format jsonl <list");
    append_puzzle_arguments(&command, puzzle, style->names);
    if (is_explicit)
        append_printf(&command, "--input-format '%s'", style->template.bytes);
    else if (style->names != name_sets[0] && puzzle->pegs == 3 && fewest > 3 && get_random_below(2))
        append_printf(&command, "--pegs 3");
    return command;
}

static void assert_verdict(struct style *style, const struct hanoi_puzzle *puzzle, bool is_explicit,
                           struct statistics *statistics) {
    struct moves moves = collect_moves(puzzle);
    const size_t fewest = moves.count;
    if (!is_explicit) {
        choose_template(style, fewest);
        vary_line_layout(style, puzzle);
    }
    if (get_random_below(2))
        mutate_list(&moves, puzzle, style);
    const struct buffer expected = write_list(style, *puzzle, moves, fewest);
    const struct buffer command = make_command(style, puzzle, is_explicit, fewest);
    const struct buffer actual = capture_output(command.bytes, ANY_STATUS);
    const bool is_correct = is_passing_report(expected.bytes);
    const bool is_unreadable = strstr(actual.bytes, "\"unreadable\"");
    const bool is_exact = strstr(actual.bytes, expected.bytes);
    /* Not counted: a short list, an unusual order, and an incorrect list in two formats. */
    if (moves.count >= 7 && !style->has_unlabeled_order && (is_correct || !style->base_case)) {
        statistics->total[is_correct]++;
        statistics->unreadable[is_correct] += is_unreadable;
        statistics->wrong_detail += !is_unreadable && !is_exact;
    }
    if (!is_exact &&
        (is_explicit || (!is_unreadable && (is_correct || is_passing_report(actual.bytes)))))
        fail_msg("%s\nwith %s\nexpected %s\nactual %s%.600s", command.bytes, style->template.bytes,
                 expected.bytes, actual.bytes, capture_output("head -n 20 list", 0).bytes);
    char *const allocations[] = {(char *)moves.move,  command.bytes,         expected.bytes,
                                 actual.bytes,        style->template.bytes, style->header.bytes,
                                 style->prompt.bytes, style->footer.bytes};
    for (size_t i = 0; i < ARRAY_LENGTH(allocations); i++)
        free(allocations[i]);
}

static void test_explicit_formats(void **) {
    for (int iteration = 0; iteration < 600; iteration++) {
        const struct hanoi_puzzle puzzle =
            make_random_puzzle(get_random_below(8) ? 1 + get_random_below(5) : 14);
        struct style style = {.template = make_random_template(),
                              .names = name_sets[get_random_below(3)]};
        assert_verdict(&style, &puzzle, true, &(struct statistics){.wrong_detail = 0});
    }
}

static struct hanoi_puzzle make_unsolved_puzzle(void) {
    struct hanoi_puzzle puzzle;
    do {
        if (get_random_below(2))
            puzzle = make_tower_puzzle(1 + get_random_below(6), 3, HANOI_CLASSIC, 0, 2);
        else
            puzzle = make_random_puzzle(get_random_below(40) ? 2 + get_random_below(4) : 12);
    } while (is_at_goal(&puzzle));
    return puzzle;
}

static void test_inferred_formats(void **) {
    struct statistics statistics = {.wrong_detail = 0};
    for (long remaining = get_list_count(2500); remaining > 0; remaining--) {
        const struct hanoi_puzzle puzzle = make_unsolved_puzzle();
        struct style style = {
            .names = name_sets[get_random_below(puzzle.pegs == 3 ? ARRAY_LENGTH(name_sets) : 4)]};
        add_decorations(&style, &puzzle);
        assert_verdict(&style, &puzzle, false, &statistics);
    }
    print_message("unreadable: %d of %d correct lists, %d of %d incorrect; wrong detail: %d\n",
                  statistics.unreadable[true], statistics.total[true], statistics.unreadable[false],
                  statistics.total[false], statistics.wrong_detail);
    assert_between(statistics.unreadable[true], 0, statistics.total[true] * 5 / 100);
    assert_between(statistics.unreadable[false], 0, statistics.total[false] * 15 / 100);
    assert_between(statistics.wrong_detail, 0, statistics.total[false] * 1 / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_explicit_formats),
        cmocka_unit_test(test_inferred_formats),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
