/* The library's cost per move.
 *
 *     visit library N   call a visitor for each move of N disks, through hanoi_walk()
 *     visit bare N      call the same function from a bare recursion
 */
#include "hanoi.h"

#include <stdlib.h>
#include <string.h>

static bool add_disk(void *context, struct hanoi_move move) {
    uint64_t *sum = context;
    *sum += move.disk;
    return true;
}

/* It is volatile so that the bare recursion makes an indirect call, as the library does. */
static bool (*volatile const move_callback)(void *, struct hanoi_move) = add_disk;

static void move_tower(hanoi_peg src, hanoi_peg tmp, hanoi_peg dst, uint32_t n, uint64_t *sum) {
    if (n == 0)
        return;
    move_tower(src, dst, tmp, n - 1, sum);
    move_callback(sum, (struct hanoi_move){n, src, dst});
    move_tower(tmp, src, dst, n - 1, sum);
}

static void walk_solution(uint32_t disk_count, const struct hanoi_visitor *visitor) {
    const struct hanoi_puzzle puzzle = hanoi_usual_puzzle(disk_count, 3);
    struct hanoi_solution *solution;
    if (hanoi_solve(&puzzle, &solution) != HANOI_OK)
        exit(EXIT_FAILURE);
    hanoi_walk(solution, nullptr, visitor);
    hanoi_free(solution);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return EXIT_FAILURE;
    const uint32_t disk_count = (uint32_t)strtoul(argv[2], nullptr, 10);
    uint64_t sum = 0;
    if (strcmp(argv[1], "library") == 0)
        walk_solution(disk_count, &(struct hanoi_visitor){.move = add_disk, .context = &sum});
    else if (strcmp(argv[1], "bare") == 0)
        move_tower(0, 1, 2, disk_count, &sum);
    return sum > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
