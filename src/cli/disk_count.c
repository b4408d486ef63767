#include "cli/disk_count.h"
#include "hanoi.h"
#include "output/stream.h"
#include "util/alloc.h"
#include "util/io.h"
#include "util/utf8.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

constexpr size_t LINE_CAPACITY = 1024;
constexpr size_t BUFFER_CAPACITY = 16 << 10;

struct count_reader {
    enum count_mode mode;
    bool is_terminal, is_at_eof, has_read_first;
    struct span unread; /* in `buffer` */
    size_t line_size;
    char line[LINE_CAPACITY];
    char buffer[BUFFER_CAPACITY];
};

[[noreturn]] static void die_invalid_disk_count(struct span text) {
    const bool may_be_utf16 = span_contains(text, '\0');
    output_flush(); /* earlier results precede the error */
    die("invalid disk count %s: expected an integer from 0 to %d%s", quote_span(text).text,
        HANOI_MAX_DISKS,
        may_be_utf16 ? "; if the input is UTF-16, use 'iconv -f UTF-16 -t UTF-8'" : "");
}

uint32_t disk_count_parse(struct span text) {
    uint32_t disk_count;
    if (!parse_uint32(text, HANOI_MAX_DISKS, &disk_count))
        die_invalid_disk_count(text);
    return disk_count;
}

/* ---- Lines ---- */

/* The writer may be waiting for earlier results, so they are flushed before a read can block. */
static void fill_buffer(struct count_reader *reader) {
    output_flush();
    const ssize_t size = read_with_retry(STDIN_FILENO, reader->buffer, BUFFER_CAPACITY);
    if (size < 0)
        die("cannot read standard input: %s", strerror(errno));
    reader->unread = (struct span){reader->buffer, (size_t)size};
    reader->is_at_eof = size == 0;
}

/* Return the next byte, or a newline at the end of the input. */
static char read_byte(struct count_reader *reader) {
    if (reader->unread.size == 0 && !reader->is_at_eof)
        fill_buffer(reader);
    if (reader->is_at_eof)
        return '\n';
    const char byte = *reader->unread.text;
    reader->unread = span_skip(reader->unread, 1);
    return byte;
}

static struct span get_line(const struct count_reader *reader) {
    return (struct span){reader->line, reader->line_size};
}

/* Any amount of whitespace may surround N. Other text that overflows the line is an immediate
 * error, because the line may be infinite. */
static void append_byte(struct count_reader *reader, char byte) {
    const bool is_full = reader->line_size == LINE_CAPACITY;
    if (is_space(byte) && (reader->line_size == 0 || is_full))
        return;
    if (is_full)
        die_invalid_disk_count(get_line(reader));
    reader->line[reader->line_size++] = byte;
    if (span_equal(get_line(reader), span_from_string(BYTE_ORDER_MARK)))
        reader->line_size = 0;
}

/* Return the next line, trimmed. */
static struct span read_line(struct count_reader *reader) {
    reader->line_size = 0;
    for (char byte = read_byte(reader); byte != '\n' && byte != '\r'; byte = read_byte(reader))
        append_byte(reader, byte);
    return span_trim(get_line(reader));
}

/* Like read_line(), but skip blank lines. The result is empty only at the end of the input. */
static struct span read_nonblank_line(struct count_reader *reader) {
    struct span line = read_line(reader);
    while (line.size == 0 && !reader->is_at_eof)
        line = read_line(reader);
    return line;
}

/* ---- Disk counts ---- */

static struct span prompt_disk_count(struct count_reader *reader) {
    (void)fputs("Number of disks: ", stderr);
    const struct span line = read_line(reader);
    if (reader->is_at_eof) /* Ctrl-D leaves the cursor after the prompt */
        (void)fputc('\n', stderr);
    return line;
}

static void require_end_of_input(struct count_reader *reader) {
    const struct span line = read_nonblank_line(reader);
    if (line.size > 0)
        die("unexpected %s after the disk count on standard input", quote_span(line).text);
}

static uint32_t read_first_count(struct count_reader *reader) {
    const struct span line =
        reader->is_terminal ? prompt_disk_count(reader) : read_nonblank_line(reader);
    if (line.size == 0)
        die("missing disk count: expected an operand or standard input, as in 'hanoi 3'");
    const uint32_t disk_count = disk_count_parse(line);
    if (reader->mode == SINGLE_COUNT && !reader->is_terminal)
        require_end_of_input(reader);
    return disk_count;
}

struct count_reader *disk_count_create_reader(enum count_mode mode) {
    struct count_reader *reader = xcalloc(1, sizeof *reader);
    reader->mode = mode;
    reader->is_terminal = isatty(STDIN_FILENO);
    return reader;
}

bool disk_count_read(struct count_reader *reader, uint32_t *disk_count) {
    if (!reader->has_read_first) {
        reader->has_read_first = true;
        *disk_count = read_first_count(reader);
        return true;
    }
    if (reader->is_terminal)
        return false;
    const struct span line = read_nonblank_line(reader);
    if (line.size == 0)
        return false;
    *disk_count = disk_count_parse(line);
    return true;
}
