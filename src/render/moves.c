/* Two renderers for the block cache: plain lines, and numbered rows for templates with {step}. */
#include "render/moves.h"
#include "format/counter.h"
#include "output/stream.h"
#include "render/block_cache.h"

/* ---- Line sizes, excluding step numbers ---- */

/* Return the size of a line for `disk` if every peg name has `name_size` bytes. */
static size_t get_line_size(const struct format *format, uint32_t disk, size_t name_size) {
    const size_t name_count = format->field_counts[FIELD_FROM] + format->field_counts[FIELD_TO];
    return format_get_literal_size(format) + name_count * name_size +
           format->field_counts[FIELD_DISK] * count_digits(disk);
}

size_t moves_get_min_line_size(const struct line_style *style) {
    size_t min_name_size = MAX_NAME_SIZE;
    for (hanoi_peg peg = 0; peg < style->pegs->count; peg++)
        if (style->pegs->sizes[peg] < min_name_size)
            min_name_size = style->pegs->sizes[peg];
    return get_line_size(style->format, 1, min_name_size);
}

static size_t get_max_line_size(const struct line_style *style) {
    size_t max_name_size = 0;
    for (hanoi_peg peg = 0; peg < style->pegs->count; peg++)
        if (style->pegs->sizes[peg] > max_name_size)
            max_name_size = style->pegs->sizes[peg];
    return get_line_size(style->format, style->disk_count, max_name_size);
}

/* ---- Plain lines: a block is the final text, and is written without copying ---- */

static char *render_line(void *context, char *out, struct hanoi_move move) {
    const struct line_style *style = context;
    return format_append_move(out, style->format, style->pegs, move);
}

static void emit_lines(void *, struct span block) {
    output_write_zero_copy(block);
}

static void write_plain_lines(const struct hanoi_solution *solution,
                              const struct hanoi_range *range, struct line_style style) {
    const struct renderer renderer = {
        .render_move = render_line,
        .emit_block = emit_lines,
        .context = &style,
        .max_move_size = get_max_line_size(&style),
        .max_block_size = style.pegs->count == 3 ? LARGE_BLOCK_SIZE : SMALL_BLOCK_SIZE,
        .is_zero_copy = true,
    };
    block_cache_render(solution, range, &renderer);
}

/* ---- Numbered rows ----
 *
 * Numbered rows never repeat, but their text apart from the steps does. So a block holds a record
 * for each move, and the steps are inserted when the block is emitted. A record has the fragments
 * of text before, between and after the steps, preceded by their sizes:
 *
 *     template    Step {step}: {from} to {to}
 *     record      | 5 | 9 | "Step " | ": S to D\n" | padding |
 *
 * All records have the same size, so the address of the next one does not depend on a load. */

typedef uint16_t fragment_size;

static constexpr size_t MAX_STEP_FIELD_COUNT = MAX_TEMPLATE_SIZE / (sizeof "{step}" - 1);
static constexpr size_t MAX_RECORD_SIZE =
    (MAX_STEP_FIELD_COUNT + 1) * sizeof(fragment_size) + MAX_LINE_SIZE;
static_assert(MAX_RECORD_SIZE + MAX_STEP_FIELD_COUNT * HANOI_MAX_DIGITS + COPY_PADDING <=
                  OUTPUT_CAPACITY,
              "the longest row must fit the output buffer");

/* A step is written in two parts: its thousands, which rarely change, and its low three digits,
 * which come from a table. */
static constexpr size_t LOW_DIGIT_COUNT = 3;
static constexpr uint32_t LOW_MODULUS = 1000;
static constexpr size_t DIGIT_ENTRY_SIZE = 4; /* four bytes are copied faster than three */

struct row_writer {
    struct line_style style;
    size_t step_field_count;
    size_t record_size;
    struct counter thousands;                               /* the next step / LOW_MODULUS */
    size_t low_value;                                       /* the next step % LOW_MODULUS */
    char digit_table[(LOW_MODULUS + 1) * DIGIT_ENTRY_SIZE]; /* "000 001 ... 999 ", and padding */
};

static size_t get_header_size(size_t step_field_count) {
    return (step_field_count + 1) * sizeof(fragment_size);
}

static char *render_record(void *context, char *record, struct hanoi_move move) {
    const struct row_writer *writer = context;
    const struct line_style *style = &writer->style;
    char *header = record;
    char *fragment = record + get_header_size(writer->step_field_count);
    char *end = fragment;
    for (const struct segment *segment = style->format->segments;; segment++) {
        end = format_append_segment(end, style->format, segment, style->pegs, move);
        if (segment->field == FIELD_STEP || segment->field == FIELD_END) {
            const fragment_size size = (fragment_size)(end - fragment);
            memcpy(header, &size, sizeof size);
            header += sizeof size;
            fragment = end;
        }
        if (segment->field == FIELD_END)
            return record + writer->record_size;
    }
}

static size_t get_fragment_size(const char *record, size_t index) {
    fragment_size size;
    memcpy(&size, record + index * sizeof size, sizeof size);
    return size;
}

/* Consecutive steps with the same thousands and the same number of digits. */
struct step_interval {
    size_t low_digit_count;
    size_t end; /* the first `low_value` after the interval */
};

static struct step_interval get_step_interval(const struct row_writer *writer) {
    if (writer->thousands.size > 0 || writer->low_value >= 100)
        return (struct step_interval){.low_digit_count = 3, .end = LOW_MODULUS};
    if (writer->low_value >= 10)
        return (struct step_interval){.low_digit_count = 2, .end = 100};
    return (struct step_interval){.low_digit_count = 1, .end = 10};
}

/* What is known about the rows at compile time. The `max_` members bound the sizes of the fragment
 * before the first step, of the thousands, and of each fragment after a step. */
struct row_shape {
    size_t step_field_count;
    size_t max_prefix_size, max_thousands_size, max_suffix_size;
};

static constexpr size_t UNBOUNDED = SIZE_MAX;

/* Copy `text` to `out`, with the padding of append_padded(). If `max_size` is a bound on its size,
 * this is a single store instead of a loop. */
static inline void copy_text(char *out, struct span text, size_t max_size) {
    if (max_size == UNBOUNDED)
        append_padded(out, text);
    else
        memcpy(out, text.text, max_size);
}

struct step_text {
    struct span thousands, low_digits;
};

[[gnu::always_inline]] static inline char *
append_row(char *out, const char *record, struct step_text step, struct row_shape shape) {
    const size_t step_size = step.thousands.size + step.low_digits.size;
    const size_t prefix_size = shape.max_prefix_size == 0 ? 0 : get_fragment_size(record, 0);
    struct span fragment = {record + get_header_size(shape.step_field_count), prefix_size};
    copy_text(out, fragment, shape.max_prefix_size);
    out += prefix_size;
    for (size_t i = 1; i <= shape.step_field_count; i++) {
        fragment = (struct span){span_end(fragment), get_fragment_size(record, i)};
        copy_text(out, step.thousands, shape.max_thousands_size);
        memcpy(out + step.thousands.size, step.low_digits.text, DIGIT_ENTRY_SIZE);
        copy_text(out + step_size, fragment, shape.max_suffix_size);
        out += step_size + fragment.size;
    }
    return out;
}

[[gnu::always_inline]] static inline char *append_shaped_rows(char *out,
                                                              const struct row_writer *writer,
                                                              struct span records,
                                                              struct row_shape shape) {
    /* Stores to `out` cannot alias these copies, so they can stay in registers. */
    const size_t record_size = writer->record_size;
    const struct counter thousands = writer->thousands;
    const size_t digit_count = get_step_interval(writer).low_digit_count;
    const char *entry = &writer->digit_table[writer->low_value * DIGIT_ENTRY_SIZE];
    struct step_text step = {counter_get_text(&thousands),
                             {entry + LOW_DIGIT_COUNT - digit_count, digit_count}};
    for (const char *record = records.text; record < span_end(records); record += record_size) {
        out = append_row(out, record, step, shape);
        step.low_digits.text += DIGIT_ENTRY_SIZE;
    }
    return out;
}

/* Return true if the rows of the current interval are within the bounds of `shape`. */
static bool has_shape(const struct row_writer *writer, struct row_shape shape) {
    const struct segment *first_segment = &writer->style.format->segments[0];
    const size_t max_line_size = writer->record_size - get_header_size(writer->step_field_count);
    const size_t max_prefix_size =
        first_segment->field == FIELD_STEP ? first_segment->size : max_line_size;
    return writer->step_field_count == shape.step_field_count &&
           max_prefix_size <= shape.max_prefix_size &&
           writer->thousands.size <= shape.max_thousands_size &&
           max_line_size - first_segment->size <= shape.max_suffix_size;
}

/* Append the rows for `records`, whose steps are all in the current interval. Each call below
 * compiles the same loop with fewer constants, and is 10% to 25% slower than the one before it. */
static char *append_rows(char *out, const struct row_writer *writer, struct span records) {
    constexpr struct row_shape SHORT_ROW = {1, 0, 8, 8}; /* csv and tsv: three stores per row */
    constexpr struct row_shape SHORT_STEP = {1, COPY_PADDING, COPY_PADDING, UNBOUNDED}; /* JSON */
    constexpr struct row_shape ONE_STEP = {1, UNBOUNDED, UNBOUNDED, UNBOUNDED};
    if (has_shape(writer, SHORT_ROW))
        return append_shaped_rows(out, writer, records, SHORT_ROW);
    if (has_shape(writer, SHORT_STEP))
        return append_shaped_rows(out, writer, records, SHORT_STEP);
    if (has_shape(writer, ONE_STEP))
        return append_shaped_rows(out, writer, records, ONE_STEP);
    const struct row_shape any_row = {writer->step_field_count, UNBOUNDED, UNBOUNDED, UNBOUNDED};
    return append_shaped_rows(out, writer, records, any_row);
}

/* Return the number of rows that are in the current interval and fit one output_reserve(). */
static size_t get_max_row_count(const struct row_writer *writer) {
    const size_t interval_count = get_step_interval(writer).end - writer->low_value;
    const size_t step_size = writer->thousands.size + LOW_DIGIT_COUNT;
    const size_t max_row_size = writer->record_size + writer->step_field_count * step_size;
    const size_t fitting_count = (OUTPUT_CAPACITY - COPY_PADDING) / max_row_size;
    return interval_count < fitting_count ? interval_count : fitting_count;
}

static void advance_step(struct row_writer *writer, size_t row_count) {
    writer->low_value += row_count;
    if (writer->low_value == LOW_MODULUS) {
        writer->low_value = 0;
        counter_increment(&writer->thousands);
    }
}

static void emit_records(void *context, struct span block) {
    struct row_writer *writer = context;
    while (block.size > 0) {
        const struct span records =
            span_truncate(block, get_max_row_count(writer) * writer->record_size);
        output_commit(append_rows(output_reserve(), writer, records));
        advance_step(writer, records.size / writer->record_size);
        block = span_skip(block, records.size);
    }
}

static void fill_digit_table(struct row_writer *writer) {
    for (size_t value = 0; value < LOW_MODULUS; value++) {
        char *entry = &writer->digit_table[value * DIGIT_ENTRY_SIZE];
        entry[0] = (char)('0' + value / 100);
        entry[1] = (char)('0' + value / 10 % 10);
        entry[2] = (char)('0' + value % 10);
    }
}

static void set_previous_step(struct row_writer *writer, struct hanoi_number step) {
    writer->low_value = hanoi_number_divide(&step, LOW_MODULUS);
    writer->thousands = counter_from_number(&step);
    advance_step(writer, 1);
}

static void write_numbered_rows(const struct hanoi_solution *solution,
                                const struct hanoi_range *range, struct line_style style) {
    struct row_writer writer = {.style = style,
                                .step_field_count = style.format->field_counts[FIELD_STEP]};
    writer.record_size = get_header_size(writer.step_field_count) + get_max_line_size(&style);
    fill_digit_table(&writer);
    set_previous_step(&writer, range->after);
    const struct renderer renderer = {
        .render_move = render_record,
        .emit_block = emit_records,
        .context = &writer,
        .max_move_size = writer.record_size,
        .max_block_size = SMALL_BLOCK_SIZE, /* it stays in the CPU cache */
    };
    block_cache_render(solution, range, &renderer);
}

void moves_write(const struct hanoi_solution *solution, const struct hanoi_range *range,
                 struct line_style style) {
    if (style.format->field_counts[FIELD_STEP] > 0)
        write_numbered_rows(solution, range, style);
    else
        write_plain_lines(solution, range, style);
}
