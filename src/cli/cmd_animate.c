/* hanoi animate: interactive playback on a terminal. Each frame seeks to its own step, so stepping
 * back and skipping frames need no history. */
#include "cli/command.h"
#include "cli/first_move.h"
#include "cli/job.h"
#include "output/stream.h"
#include "render/board_view.h"
#include "render/screen.h"
#include "util/alloc.h"
#include "util/terminal.h"

#include <stdio.h>
#include <unistd.h>

/* In moves per second. The bounds apply only to the + and - keys. */
constexpr double DEFAULT_RATE = 1.5;
constexpr double MIN_KEY_RATE = 0.01;
constexpr double MAX_KEY_RATE = 1e18;

constexpr double FRAME_SECONDS = 1.0 / 40;
constexpr double MAX_MOVES_PER_FRAME = 1e18; /* fits in uint64_t */
constexpr size_t EXTRA_ROW_COUNT = 4;        /* transit row, peg names, status and key legend */

struct player {
    const struct job *job;
    struct screen *screen;    /* null outside the alternate screen */
    struct hanoi_number step; /* the last completed step */
    double move_fraction;     /* of the next move, from 0 to 1 */
    double rate;
    bool is_paused;
    struct board_view view;
};

static void add_steps(struct hanoi_number *step, uint64_t step_count) {
    const struct hanoi_number term = hanoi_number_of(step_count);
    hanoi_number_add(step, &term);
}

static void decrement_step(struct hanoi_number *step) {
    const struct hanoi_number one = hanoi_number_of(1);
    hanoi_number_subtract(step, &one);
}

/* ---- Drawing ---- */

/* Return the move of `step`. Step 0 has none, which is returned as disk 0. */
static struct hanoi_move get_move(const struct job *job, struct hanoi_number step) {
    struct hanoi_move move = {};
    if (hanoi_number_clamp(&step) == 0)
        return move;
    struct hanoi_range range = {.after = step, .last = step};
    decrement_step(&range.after);
    const struct hanoi_visitor visitor = make_first_move_visitor(&move);
    job_walk_range(job, &range, &visitor);
    return move;
}

static bool is_color_enabled(void) {
    const char *no_color = getenv("NO_COLOR");
    return !no_color || *no_color == '\0';
}

/* Lay out `view` for the current window size. Return true if it fits. */
static bool update_layout(struct board_view *view, const struct job *job) {
    const struct window_size window = terminal_get_window_size();
    /* Erasing to the end of a full line would erase its last character too. */
    const size_t max_width = window.columns - 1;
    const struct board_style style = {.pegs = job->pegs,
                                      .smallest_disk = job->smallest_disk,
                                      .max_width = max_width,
                                      .has_color = is_color_enabled()};
    board_view_init(view, job->puzzle.disks, style);
    return view->layout.width <= window.columns &&
           view->layout.height + EXTRA_ROW_COUNT <= window.rows;
}

/* For example, "step 2 of 7: disk 2 (S -> T)", followed by `suffix`. */
static char *append_status(char *out, const struct job *job, const struct hanoi_number *step,
                           struct hanoi_move move, const char *suffix) {
    out += sprintf(out, "step %s of %s", hanoi_number_format(step).text,
                   hanoi_number_format(&job->move_count).text);
    if (move.disk > 0) {
        out = stpcpy(out, ": ");
        out = job_append_move(out, job, move);
        out--; /* `suffix` precedes the newline */
    }
    return out + sprintf(out, "%s\n", suffix);
}

static void commit_line(const struct player *player, char *end) {
    if (player->screen)
        screen_commit_line(player->screen, end);
    else
        output_commit(end);
}

static void draw_board_and_status(struct player *player, const char *status_suffix) {
    const struct job *job = player->job;
    struct board_view *view = &player->view;
    const bool has_partial_move = player->move_fraction > 0;
    struct hanoi_number step = player->step;
    if (has_partial_move)
        add_steps(&step, 1);
    const struct hanoi_move move = get_move(job, step);
    const struct hanoi_board board = job_get_board(job, &player->step);
    board_view_set_board(view, &board);
    if (has_partial_move)
        board_view_set_partial_move(view, move, player->move_fraction);

    const size_t top_row = view->layout.height;
    for (size_t i = 0; i <= top_row; i++)
        commit_line(player, board_view_append_row(output_reserve(), view, top_row - i));
    commit_line(player, board_view_append_names(output_reserve(), view));
    commit_line(player, append_status(output_reserve(), job, &step, move, status_suffix));
}

/* Return false if the window is too small. */
static bool draw_frame(struct player *player) {
    const bool fits_window = update_layout(&player->view, player->job);
    char rate_text[32];
    (void)snprintf(rate_text, sizeof rate_text, ", %.3g/s", player->rate);
    screen_begin_frame(player->screen);
    if (fits_window) {
        draw_board_and_status(player, player->is_paused ? ", paused" : rate_text);
        output_printf("space:%s arrows:step +/-:rate q:quit", player->is_paused ? "play" : "pause");
    } else {
        output_write_string("Enlarge the window, or q");
    }
    screen_end_frame();
    return fits_window;
}

/* ---- Playback ---- */

static bool is_at_start(const struct player *player) {
    return hanoi_number_compare(&player->step, &player->job->range.after) <= 0;
}

static bool is_at_end(const struct player *player) {
    return hanoi_number_compare(&player->step, &player->job->range.last) >= 0;
}

static void advance_player(struct player *player, double move_count) {
    player->move_fraction += move_count < MAX_MOVES_PER_FRAME ? move_count : MAX_MOVES_PER_FRAME;
    const uint64_t completed_count = (uint64_t)player->move_fraction;
    player->move_fraction -= (double)completed_count;
    add_steps(&player->step, completed_count);
    if (is_at_end(player)) {
        player->step = player->job->range.last;
        player->move_fraction = 0;
    }
}

/* An arrow key pauses at the nearest whole step in its direction. */
static void step_forward(struct player *player) {
    player->is_paused = true;
    player->move_fraction = 0;
    advance_player(player, 1);
}

static void step_back(struct player *player) {
    if (player->move_fraction == 0 && !is_at_start(player))
        decrement_step(&player->step);
    player->is_paused = true;
    player->move_fraction = 0;
}

static void handle_key(struct player *player, enum key key) {
    if (key == KEY_FORWARD)
        step_forward(player);
    else if (key == KEY_BACK)
        step_back(player);
    else if (key == KEY_PAUSE)
        player->is_paused = !player->is_paused;
    else if (key == KEY_FASTER && player->rate < MAX_KEY_RATE)
        player->rate *= 2;
    else if (key == KEY_SLOWER && player->rate > MIN_KEY_RATE)
        player->rate /= 2;
}

static void run_event_loop(struct player *player) {
    while (player->is_paused || !is_at_end(player)) {
        const bool fits_window = draw_frame(player);
        const bool is_playing = fits_window && !player->is_paused;
        const enum key key =
            screen_wait_for_key(player->screen, is_playing ? FRAME_SECONDS : NO_TIMEOUT);
        if (is_playing)
            advance_player(player, screen_get_frame_seconds(player->screen) * player->rate);
        if (key == KEY_QUIT)
            return;
        handle_key(player, key);
    }
}

static void animate_moves(const struct job *job) {
    struct player *player = xcalloc(1, sizeof *player);
    if (!update_layout(&player->view, job))
        die("the window is too small: expected %zu columns and %zu rows; use 'hanoi show'",
            player->view.layout.width, player->view.layout.height + EXTRA_ROW_COUNT);
    player->job = job;
    player->step = job->range.after;
    player->rate = job->options->rate > 0 ? job->options->rate : DEFAULT_RATE;
    player->screen = screen_open();
    run_event_loop(player);
    screen_close(player->screen);

    /* Leave the final board on the main screen. */
    player->screen = nullptr;
    player->move_fraction = 0;
    draw_board_and_status(player, "");
    free(player);
}

static void require_terminal(void) {
    const char *terminal_type = getenv("TERM");
    if (!isatty(STDOUT_FILENO))
        die("standard output is not a terminal, which 'animate' requires; use 'hanoi show'");
    if (terminal_type && strcmp(terminal_type, "dumb") == 0)
        die("TERM=dumb lacks cursor movement, which 'animate' requires; use 'hanoi show'");
}

static enum exit_status run_animate(const struct options *options) {
    require_terminal();
    return job_run(options, animate_moves);
}

const struct command animate_command = {
    .syntax = {.name = "animate",
               .option_mask =
                   PUZZLE_OPTIONS | RANGE_OPTIONS | MOVE_LIST_OPTIONS | OPTION_BIT(OPTION_RATE),
               .operands = OPERANDS_OPTIONAL_FILE},
    .run = run_animate,
    .example = "animate 5 [FILE]",
    .summary = "play the solution, or a move list, on the terminal",
    .description =
        "Play the moves on a terminal. Space pauses, the arrow keys step, q quits, and\n"
        "+ and - change the rate (default: 1.5). With FILE (- for standard input), play\n"
        "its move list up to the first fault, and end with the verdict of 'hanoi check'.\n",
    .examples = "  hanoi animate 5\n"
                "  hanoi animate 8 --pegs 4 --rate 4\n"
                "  hanoi animate 3 moves.txt\n",
};
