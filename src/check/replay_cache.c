#include "check/replay_cache.h"
#include "util/alloc.h"

/* A block ends with the first complete sub-tower after MIN_BLOCK_SIZE bytes. Under every rule, each
 * sub-tower is at most three times as long as the one before. */
constexpr size_t MIN_BLOCK_SIZE = 12'288;
constexpr size_t MAX_BLOCK_SIZE = 65'536;
constexpr size_t MAX_CACHED_BLOCK_COUNT = 256;
constexpr size_t ARENA_CAPACITY = 2 << 20;
constexpr size_t MAX_PENDING_SIZE = 128;
/* Recording is slower than matching. Beyond one full arena, only this fraction of the input is
 * recorded, which bounds the cost for a list that never repeats. */
constexpr uint64_t RECORDING_DIVISOR = 16;
constexpr size_t VECTOR_LOOP_SIZE = 256;
constexpr char STEP_WILDCARD = '\0'; /* never part of the input */

/* What determines how the following bytes are read, apart from the board. */
struct context {
    struct preprocessor preprocessor;
    size_t scanned_size, ready_size;
    bool has_match_on_line, may_become_outlier;
};

/* The members of the replay state that a block adds to. */
struct counts {
    uint64_t lines, matches, move_lines, moves, text_lines, ignored_lines, ambiguous, outliers;
};

struct cached_block {
    struct span text;      /* the raw input, including the bytes that were scanned ahead */
    bool has_wildcards;    /* each digit of a step is STEP_WILDCARD */
    uint32_t largest_disk; /* that it moves; larger disks cannot affect the legality of its moves */
    struct context before, after;
    struct hanoi_board board_before, board_after;
    struct counts counts_before, counts_after;
    char pending[MAX_PENDING_SIZE]; /* the bytes that were scanned ahead, preprocessed */
};

struct replay_cache {
    size_t block_count, arena_size;
    uint64_t recorded_size; /* including the blocks that were discarded */
    struct cached_block blocks[MAX_CACHED_BLOCK_COUNT];
    char arena[ARENA_CAPACITY];
};

struct replay_cache *replay_cache_create(void) {
    struct replay_cache *cache = check_allocation(malloc(sizeof *cache));
    cache->block_count = cache->arena_size = 0;
    cache->recorded_size = 0;
    return cache;
}

static struct context get_context(const struct reader *reader) {
    const struct input *input = reader->input;
    return (struct context){input->preprocessor, input->scanned_size, input->ready_size,
                            reader->state->has_match_on_line, reader->state->may_become_outlier};
}

static struct counts get_counts(const struct replay_state *state) {
    return (struct counts){state->line,
                           state->match_count,
                           state->move_line_count,
                           state->move_count,
                           state->text_line_count,
                           state->ignored_line_count,
                           state->ambiguous_count,
                           state->outlier_count};
}

/* ---- Replaying a block ---- */

static bool is_same_context(const struct context *a, const struct context *b) {
    return a->scanned_size == b->scanned_size && a->ready_size == b->ready_size &&
           a->has_match_on_line == b->has_match_on_line &&
           a->may_become_outlier == b->may_become_outlier &&
           preprocess_is_same_state(&a->preprocessor, &b->preprocessor);
}

/* A block in which the puzzle may become solved is left to the matcher, which detects that. */
static bool matches_board(const struct cached_block *block, const struct hanoi_puzzle *rest) {
    const uint32_t count = block->largest_disk;
    return memcmp(block->board_before.peg, rest->start.peg, count) == 0 &&
           memcmp(rest->goal.peg + count, rest->start.peg + count, rest->disks - count) != 0;
}

/* Has no branches, so that the compiler vectorizes it for a constant `size`. */
static inline bool has_mismatch(const char *text, const char *expected, size_t size) {
    uint8_t excess = 0;
    for (size_t i = 0; i < size; i++) {
        const uint8_t wildcard_mask = expected[i] == STEP_WILDCARD ? UINT8_MAX : 0;
        const uint8_t difference = (uint8_t)(text[i] - (expected[i] | (wildcard_mask & '0')));
        const uint8_t tolerance = wildcard_mask & 9;
        excess |= (uint8_t)((difference > tolerance ? difference : tolerance) - tolerance);
    }
    return excess != 0;
}

static bool matches_text(const char *text, struct span expected, bool has_wildcards) {
    if (!has_wildcards)
        return memcmp(text, expected.text, expected.size) == 0;
    size_t offset = 0;
    for (; offset + VECTOR_LOOP_SIZE <= expected.size; offset += VECTOR_LOOP_SIZE)
        if (has_mismatch(text + offset, expected.text + offset, VECTOR_LOOP_SIZE))
            return false;
    return !has_mismatch(text + offset, expected.text + offset, expected.size - offset);
}

/* Waits for more input only while all that has arrived matches, and so holds no illegal move. */
static bool matches_input(const struct cached_block *block, struct input *input) {
    for (size_t offset = 0; offset < block->text.size;) {
        input_wait(input, offset + 1);
        const struct span part =
            span_truncate(span_skip(block->text, offset), input->unread.size - offset);
        if (part.size == 0 ||
            !matches_text(input->unread.text + offset, part, block->has_wildcards))
            return false;
        offset += part.size;
    }
    return true;
}

static const struct cached_block *find_block(const struct replay_cache *cache,
                                             struct reader *reader) {
    const struct context context = get_context(reader);
    for (size_t i = cache->block_count; i > 0; i--) {
        const struct cached_block *block = &cache->blocks[i - 1];
        if (matches_board(block, &reader->state->replay.rest) &&
            is_same_context(&block->before, &context) && matches_input(block, reader->input))
            return block;
    }
    return nullptr;
}

static void add_counts(struct replay_state *state, const struct counts *before,
                       const struct counts *after) {
    state->line += after->lines - before->lines;
    state->match_count += after->matches - before->matches;
    state->move_line_count += after->move_lines - before->move_lines;
    state->move_count += after->moves - before->moves;
    state->text_line_count += after->text_lines - before->text_lines;
    state->ignored_line_count += after->ignored_lines - before->ignored_lines;
    state->ambiguous_count += after->ambiguous - before->ambiguous;
    state->outlier_count += after->outliers - before->outliers;
}

static void apply_block(const struct cached_block *block, struct reader *reader) {
    struct replay_state *state = reader->state;
    const struct context *after = &block->after;
    input_skip(reader->input, block->text.size - after->scanned_size,
               (struct span){block->pending, after->scanned_size}, after->ready_size);
    reader->input->preprocessor = after->preprocessor;
    state->has_match_on_line = after->has_match_on_line;
    state->may_become_outlier = after->may_become_outlier;
    add_counts(state, &block->counts_before, &block->counts_after);
    struct hanoi_puzzle rest = state->replay.rest;
    memcpy(rest.start.peg, block->board_after.peg, block->largest_disk);
    (void)hanoi_replay_start(&state->replay, &rest);
}

/* ---- Recording a block ---- */

struct recorder {
    struct reader *reader;
    struct cached_block *block;
    char *text;            /* receives the raw input */
    size_t copied_size;    /* at least as much as was scanned, unless that exceeds MAX_BLOCK_SIZE */
    uint64_t start_offset; /* in the input */
};

static uint64_t get_consumed_size(const struct recorder *recorder) {
    return recorder->reader->input->offset - recorder->start_offset;
}

/* The input is preprocessed in place, so each byte must be copied before it is scanned. */
static void copy_input(struct recorder *recorder) {
    const size_t consumed_size = (size_t)get_consumed_size(recorder);
    const struct span unread =
        span_truncate(recorder->reader->input->unread, MAX_BLOCK_SIZE - consumed_size);
    append_span(recorder->text + recorder->copied_size,
                span_skip(unread, recorder->copied_size - consumed_size));
    recorder->copied_size = consumed_size + unread.size;
}

/* Read through the next match. Return false if there is none within MAX_BLOCK_SIZE bytes. */
static bool record_match(struct recorder *recorder) {
    struct reader *reader = recorder->reader;
    struct input *input = reader->input;
    while (!reader_consume_match(reader)) {
        if (!reader_has_input(reader))
            return false;
        input_wait(input, input->scanned_size + 1);
        copy_input(recorder);
        input_advance(input, INCREMENT_SMALL);
        if (get_consumed_size(recorder) + input->scanned_size > recorder->copied_size)
            return false;
    }
    return reader->state->fault == HANOI_LEGAL && state_needs_input(reader->state);
}

/* Return true if other digits in a step cannot match a second {step}, a literal or a peg. */
static bool may_step_vary(const struct pattern *pattern, const struct match *match) {
    const char *step = match->fields[FIELD_STEP].text;
    if (pattern->format.field_counts[FIELD_STEP] != 1 || pattern->has_digits)
        return false;
    if (step < match->fields[FIELD_FROM].text && step < match->fields[FIELD_TO].text)
        return true;
    for (size_t i = 0; i < pattern->names->alias_count; i++)
        if (span_contains_digit(pattern->names->aliases[i].text))
            return false;
    return true;
}

/* Return true if other digits for the step could complete a board. That needs a line with a stack
 * for each peg, one of which holds the step. The step is at `offset` in the raw `text`. */
static bool may_be_in_board(const struct reader *reader, struct span text, size_t offset) {
    const char *step = reader->last_match.fields[FIELD_STEP].text;
    const struct span before =
        span_trim_end_any(span_between(reader->last_item, step), "0123456789 ,");
    if (before.size > 0 && !is_one_of(span_end(before)[-1], "[("))
        return false;
    const struct span suffix = span_through(span_skip(text, offset), '\n');
    if (!span_ends_with(suffix, "\n"))
        return true;
    const struct span line =
        span_between(span_get_last_line(span_truncate(text, offset)).text, span_end(suffix));
    const size_t stack_count = span_count(line, '[') + span_count(line, '(');
    return stack_count >= reader->state->pattern->names->pegs.count;
}

/* Replace the step of the latest match with wildcards. */
static void mask_step(struct recorder *recorder) {
    const struct reader *reader = recorder->reader;
    const struct pattern *pattern = reader->state->pattern;
    const struct match *match = &reader->last_match;
    const struct span step = match->fields[FIELD_STEP];
    if (!may_step_vary(pattern, match))
        return;
    const size_t end = (size_t)get_consumed_size(recorder);
    const size_t offset = end - (size_t)(span_end(match->text) - step.text);
    const struct span scanned = {recorder->text, end + reader->input->scanned_size};
    const size_t item_size = (size_t)(span_end(match->text) - reader->last_item);
    const struct span raw_item = {recorder->text + end - item_size, item_size};
    /* Decoding a JSON escape moves the digits after it. */
    if (span_contains(raw_item, '\\') || may_be_in_board(reader, scanned, offset))
        return;
    memset(recorder->text + offset, STEP_WILDCARD, step.size);
    recorder->block->has_wildcards = true;
}

/* Return true if the disks that the block has moved are all on one peg. */
static bool ends_sub_tower(const struct replay_state *state) {
    const hanoi_peg *pegs = state->replay.rest.start.peg;
    for (uint32_t disk = state->min_moved_disk; disk < state->max_moved_disk; disk++)
        if (pegs[disk - 1] != pegs[disk])
            return false;
    return true;
}

/* Read one block into `block`, with its text at `text`. Return false if it cannot be cached. */
static bool record_block(struct cached_block *block, char *text, struct reader *reader) {
    struct replay_state *state = reader->state;
    const struct input *input = reader->input;
    *block = (struct cached_block){.before = get_context(reader),
                                   .board_before = state->replay.rest.start,
                                   .counts_before = get_counts(state)};
    struct recorder recorder = {reader, block, text, .start_offset = input->offset};
    if (input->scanned_size > MAX_BLOCK_SIZE)
        return false;
    copy_input(&recorder);
    state->min_moved_disk = HANOI_MAX_DISKS;
    state->max_moved_disk = 0;
    do {
        if (!record_match(&recorder))
            return false;
        mask_step(&recorder);
    } while (get_consumed_size(&recorder) < MIN_BLOCK_SIZE || !ends_sub_tower(state));
    const bool has_checked_steps =
        state->has_number_other_than_disk && !state->has_number_other_than_step;
    if (input->scanned_size > MAX_PENDING_SIZE || has_checked_steps)
        return false;
    block->text = (struct span){text, (size_t)get_consumed_size(&recorder) + input->scanned_size};
    block->largest_disk = state->max_moved_disk;
    block->after = get_context(reader);
    block->board_after = state->replay.rest.start;
    block->counts_after = get_counts(state);
    memcpy(block->pending, input->unread.text, input->scanned_size);
    return true;
}

static void add_block(struct replay_cache *cache, struct reader *reader) {
    if (cache->block_count == MAX_CACHED_BLOCK_COUNT ||
        cache->arena_size + MAX_BLOCK_SIZE > ARENA_CAPACITY)
        cache->block_count = cache->arena_size = 0;
    const uint64_t start_offset = reader->input->offset;
    struct cached_block *block = &cache->blocks[cache->block_count];
    if (record_block(block, cache->arena + cache->arena_size, reader)) {
        cache->block_count++;
        cache->arena_size += block->text.size;
    }
    cache->recorded_size += reader->input->offset - start_offset;
}

void replay_cache_read_block(struct replay_cache *cache, struct reader *reader) {
    const uint64_t start_offset = reader->input->offset;
    const struct cached_block *block = find_block(cache, reader);
    if (block) {
        apply_block(block, reader);
    } else if (cache->recorded_size < ARENA_CAPACITY + start_offset / RECORDING_DIVISOR) {
        add_block(cache, reader);
    } else {
        while (reader->input->offset < start_offset + MAX_BLOCK_SIZE &&
               reader_read_match(reader, INCREMENT_LARGE))
            continue;
    }
    /* The move between two sub-towers varies, so it belongs to no block. */
    (void)reader_read_match(reader, INCREMENT_SMALL);
}
