#include "output/progress.h"
#include "output/sink.h"
#include "util/clock.h"
#include "util/error.h"
#include "util/terminal.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#ifdef __APPLE__
#include <sys/mount.h>
#endif

/* ---- The progress line ---- */

#define ERASE_LINE "\r\033[K"

static constexpr double INITIAL_DELAY_SECONDS = 1.0;
static constexpr double REDRAW_INTERVAL_SECONDS = 0.25;
/* Reading the clock takes longer than writing a line. */
static constexpr uint64_t ITEMS_PER_CLOCK_CHECK = 1000;

static struct progress {
    bool is_enabled;
    double total_count;
    uint64_t completed_count;
    uint64_t next_check_count;      /* the `completed_count` at which to read the clock */
    double start_time, redraw_time; /* in seconds */
    uint64_t start_offset;          /* the size of the output at `start_time` */
} progress;

static void start_progress(double item_count) {
    if (!isatty(STDERR_FILENO))
        return;
    const double now = clock_get_seconds();
    progress = (struct progress){
        .is_enabled = true,
        .total_count = item_count,
        .next_check_count = ITEMS_PER_CLOCK_CHECK,
        .start_time = now,
        .redraw_time = now + INITIAL_DELAY_SECONDS,
        .start_offset = sink_get_written_size(),
    };
}

/* ceil() would require libm. */
static double round_up_seconds(double seconds) {
    const bool has_fraction = seconds < 1e15;
    return has_fraction ? (double)((uint64_t)seconds + 1) : seconds;
}

static void draw_progress(double elapsed_seconds) {
    const double completed_count = (double)progress.completed_count;
    const double fraction =
        completed_count < progress.total_count ? completed_count / progress.total_count : 1;
    const double written_size = (double)(sink_get_written_size() - progress.start_offset);
    const struct scaled_double throughput = {.value = written_size / elapsed_seconds};
    const struct scaled_double remaining_seconds = {
        .value = round_up_seconds(elapsed_seconds / fraction - elapsed_seconds)};
    terminal_acquire(STDERR_FILENO, ERASE_LINE, NO_INPUT_FD);
    (void)fprintf(stderr, ERASE_LINE "%d%%, %s/s, %s left", (int)(100 * fraction),
                  format_size(throughput).text, format_duration(remaining_seconds).text);
}

static bool is_in_background(void) {
    const pid_t foreground_group = tcgetpgrp(STDERR_FILENO);
    return foreground_group > 0 && foreground_group != getpgrp();
}

static void redraw_if_due(void) {
    const double now = clock_get_seconds();
    if (now < progress.redraw_time)
        return;
    progress.redraw_time = now + REDRAW_INTERVAL_SECONDS;
    if (is_in_background()) /* do not overwrite the user's command line */
        terminal_restore();
    else
        draw_progress(now - progress.start_time);
}

void progress_add(uint64_t item_count) {
    if (!progress.is_enabled)
        return;
    progress.completed_count += item_count;
    if (progress.completed_count >= progress.next_check_count) {
        progress.next_check_count = progress.completed_count + ITEMS_PER_CLOCK_CHECK;
        redraw_if_due();
    }
}

/* ---- The free-space check ---- */

/* Return the free bytes of the output's file system, or INFINITY if unknown. Reserved blocks are
 * included, because root and some other users may allocate them. */
static double get_free_size(void) {
#ifdef __APPLE__ /* its statvfs() has 32-bit block counts, which wrap on a large file system */
    struct statfs status;
    if (fstatfs(STDOUT_FILENO, &status) == 0 && status.f_blocks > 0)
        return (double)status.f_bfree * (double)status.f_bsize;
#else
    struct statvfs status;
    if (fstatvfs(STDOUT_FILENO, &status) == 0 && status.f_blocks > 0)
        return (double)status.f_bfree * (double)status.f_frsize;
#endif
    return INFINITY;
}

/* Return the bytes that are already allocated to the file and that the output may overwrite. */
static double get_reusable_size(void) {
    constexpr double STAT_BLOCK_SIZE = 512; /* the unit of st_blocks */
    struct stat status;
    const bool is_appending = fcntl(STDOUT_FILENO, F_GETFL) & O_APPEND;
    if (is_appending || fstat(STDOUT_FILENO, &status) != 0)
        return 0;
    return (double)status.st_blocks * STAT_BLOCK_SIZE;
}

static void check_free_space(struct scaled_double min_size, const char *option_hint) {
    const struct scaled_double available_size = {.value = get_free_size() + get_reusable_size()};
    if (scaled_double_to_double(min_size) > available_size.value)
        die("insufficient disk space: the output requires at least %s, but only %s are free; "
            "use %s, or '| cat > FILE' if the file system compresses",
            format_size(min_size).text, format_size(available_size).text, option_hint);
}

/* ---- Starting the output ---- */

bool output_is_file(void) {
    struct stat status;
    return fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode);
}

void begin_output(struct scaled_double min_size, double item_count, const char *option_hint) {
    if (!output_is_file())
        return;
    check_free_space(min_size, option_hint);
    start_progress(item_count);
}

/* Return the total number of digits in the steps of `range`. Every step has a first digit, those
 * after step 9 a second, those after step 99 a third, and so on. */
static struct hanoi_number count_step_digits(struct hanoi_range range) {
    struct hanoi_number digit_count = {};
    struct hanoi_number nines = {};
    while (hanoi_number_compare(&nines, &range.last) < 0) {
        if (hanoi_number_compare(&nines, &range.after) > 0)
            range.after = nines;
        const struct hanoi_number step_count = hanoi_range_size(&range);
        hanoi_number_add(&digit_count, &step_count);
        hanoi_number_multiply_add(&nines, 10, 9);
    }
    return digit_count;
}

void begin_move_output(const struct hanoi_range *range, size_t min_move_size,
                       size_t step_field_count) {
    if (!output_is_file())
        return;
    const struct hanoi_number move_count = hanoi_range_size(range);
    struct hanoi_number min_size = move_count;
    hanoi_number_multiply_add(&min_size, (uint32_t)min_move_size, 0);
    if (step_field_count > 0) {
        struct hanoi_number digit_count = count_step_digits(*range);
        hanoi_number_multiply_add(&digit_count, (uint32_t)step_field_count, 0);
        hanoi_number_add(&min_size, &digit_count);
    }
    const double item_count = scaled_double_to_double(scaled_double_from_number(&move_count));
    begin_output(scaled_double_from_number(&min_size), item_count, "--limit, --shard");
}
