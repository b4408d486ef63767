/* The oracles: a rule simulator and a naive printer, which share no logic with the product. */
#include "support/support.h"

static uint32_t find_top_disk(const struct hanoi_puzzle *puzzle, hanoi_peg peg) {
    for (uint32_t disk = 1; disk <= puzzle->disks; disk++)
        if (puzzle->start.peg[disk - 1] == peg)
            return disk;
    return UINT32_MAX;
}

bool apply_reference_move(struct hanoi_puzzle *puzzle, struct hanoi_move move) {
    const uint32_t disk = find_top_disk(puzzle, move.from);
    if (move.to >= puzzle->pegs || disk >= find_top_disk(puzzle, move.to) ||
        (move.disk != 0 && move.disk != disk) ||
        (puzzle->rule == HANOI_ADJACENT && abs(move.from - move.to) != 1) ||
        (puzzle->rule == HANOI_CYCLIC && (move.from + 1U) % puzzle->pegs != move.to))
        return false;
    puzzle->start.peg[disk - 1] = move.to;
    return true;
}

bool is_at_goal(const struct hanoi_puzzle *puzzle) {
    return memcmp(puzzle->start.peg, puzzle->goal.peg, puzzle->disks) == 0;
}

void append_move(struct buffer *buffer, const char *template, const char *const names[],
                 size_t step, struct hanoi_move move) {
    for (const char *c = template; *c; c++) {
        if (*c == '\\') {
            append_bytes(buffer, strchr("t\tn\nr\r\\\\{{", *++c) + 1, 1);
        } else if (*c == '{' && c[1] >= 'a' && c[1] <= 'z') {
            const char *name = names[c[1] == 'f' ? move.from : move.to];
            if (c[1] == 's' || c[1] == 'd')
                append_printf(buffer, "%zu", c[1] == 's' ? step : move.disk);
            else
                append_bytes(buffer, name, strlen(name));
            c = strchr(c, '}');
        } else {
            append_bytes(buffer, c, 1);
        }
    }
    append_bytes(buffer, "\n", 1);
}

void append_position(struct buffer *buffer, const struct hanoi_puzzle *puzzle,
                     const struct hanoi_board *board, const char *end) {
    for (uint32_t peg = 0; peg < puzzle->pegs; peg++) {
        const char *separator = "";
        for (uint32_t disk = puzzle->disks; disk > 0; disk--) {
            if (board->peg[disk - 1] == peg) {
                append_printf(buffer, "%s%u", separator, disk);
                separator = ",";
            }
        }
        append_printf(buffer, "%s", peg + 1 < puzzle->pegs ? "/" : end);
    }
}

void append_puzzle_arguments(struct buffer *buffer, const struct hanoi_puzzle *puzzle,
                             const char *const names[]) {
    static const char *const rules[] = {"classic", "adjacent", "cyclic"};
    append_printf(buffer, " %u --rule %s --from ", puzzle->disks, rules[puzzle->rule]);
    append_position(buffer, puzzle, &puzzle->start, " ");
    append_printf(buffer, "--to ");
    append_position(buffer, puzzle, &puzzle->goal, " ");
    for (uint32_t peg = 0; peg < puzzle->pegs; peg++)
        append_printf(buffer, "%s%s", peg == 0 ? "--pegs " : ",", names[peg]);
    append_printf(buffer, " ");
}
