#include "check/preprocess.h"
#include "check/markup.h"
#include "hanoi.h"
#include "util/append.h"

#define BOARD_SYMBOL " …"

constexpr size_t SCAN_CHUNK_SIZE = 64;

/* ---- Markup and comments ---- */

/* Return true if the meaning of the first byte of `text` may depend on bytes after `text`. */
static bool is_incomplete(struct span text) {
    return (text.size == 1 && is_one_of(*text.text, "\r#/")) || markup_is_incomplete(text);
}

/* As in "[1, 0, 2],  # the smallest disk", but not the Markdown heading in "]\n# Answer". */
static bool starts_comment(const struct preprocessor *preprocessor, struct span text) {
    return preprocessor->list_symbol && !preprocessor->keeps_comments &&
           ((span_starts_with(text, "# ") && !preprocessor->is_at_heading) ||
            span_starts_with(text, "//"));
}

/* Accept `text` as final, and return its size. */
static size_t keep_text(struct preprocessor *preprocessor, struct span text) {
    const struct span trimmed = span_trim(text);
    if (trimmed.size > 0) {
        const char last = span_end(trimmed)[-1];
        preprocessor->list_symbol = is_one_of(last, "[],") ? last : '\0';
    }
    if (preprocessor->keeps_headings && text.size > 0)
        preprocessor->is_at_heading =
            preprocessor->list_symbol == ']' && span_ends_with(text, "\n");
    return text.size;
}

/* Return the offset of the first byte of `text` for which `is_target` holds, or text.size. The
 * predicate also gets the following byte, or NUL. Without branches in it, the compiler vectorizes
 * the loop over a chunk. */
[[gnu::always_inline]] static inline size_t find_byte(struct span text,
                                                      bool (*is_target)(char c, char next)) {
    const char *bytes = text.text;
    size_t offset = 0;
    for (; offset + SCAN_CHUNK_SIZE < text.size; offset += SCAN_CHUNK_SIZE) {
        uint8_t has_target = 0;
        for (size_t i = 0; i < SCAN_CHUNK_SIZE; i++)
            has_target |= is_target(bytes[offset + i], bytes[offset + i + 1]);
        if (has_target)
            break;
    }
    for (; offset + 1 < text.size; offset++)
        if (is_target(bytes[offset], bytes[offset + 1]))
            return offset;
    return offset < text.size && is_target(bytes[offset], '\0') ? offset : text.size;
}

/* Return true if markup, a line ending or a comment may start at `c`. A multibyte character is
 * examined too, because it may be incomplete. GCC would not vectorize | in place of +. */
static inline bool may_start_markup(char c, char) {
    const int ascii_count =
        (c == '\r') + (c == '\033') + (c == '"') + (c == '\\') + (c == '#') + (c == '/');
    return (uint8_t)(ascii_count + ((uint8_t)c >= 0xc0)) != 0;
}

/* Process the character or the markup at the start of `text`, and return its size. */
static size_t process_special_byte(struct preprocessor *preprocessor, char *text, size_t size) {
    const struct span rest = {text, size};
    if (*text == '\r')
        *text = span_starts_with(rest, "\r\n") ? ' ' : '\n';
    preprocessor->is_in_comment =
        *text != '\n' && (preprocessor->is_in_comment || starts_comment(preprocessor, rest));
    if (preprocessor->is_in_comment) {
        *text = ' ';
        return 1;
    }
    return keep_text(preprocessor, span_truncate(rest, markup_replace(text, size)));
}

static size_t remove_markup(struct preprocessor *preprocessor, char *text, size_t size,
                            bool is_line_complete) {
    const struct span all = {text, size};
    size_t offset = preprocessor->pending_size;
    for (;;) {
        const struct span rest = span_skip(all, offset);
        if (!preprocessor->is_in_comment)
            offset +=
                keep_text(preprocessor, span_truncate(rest, find_byte(rest, may_start_markup)));
        if (offset == size || (!is_line_complete && is_incomplete(span_skip(all, offset))))
            return offset;
        offset += process_special_byte(preprocessor, text + offset, size - offset);
    }
}

/* ---- Boards ---- */

/* Consume the first byte of `*text` if it is `a` or `b`. */
static bool accept_byte(struct span *text, char a, char b) {
    if (text->size == 0 || (*text->text != a && *text->text != b))
        return false;
    *text = span_skip(*text, 1);
    return true;
}

static void skip_bytes(struct span *text, char a, char b) {
    while (accept_byte(text, a, b))
        continue;
}

/* Consume the longest prefix of a stack such as "[3, 2]". Return true if it is complete. */
static bool accept_stack(struct span *text) {
    if (!accept_byte(text, '[', '('))
        return false;
    skip_bytes(text, ' ', ',');
    while (text->size > 0 && is_digit(*text->text)) {
        *text = span_skip(*text, 1);
        skip_bytes(text, ' ', ',');
    }
    return accept_byte(text, ']', ')');
}

/* Like accept_stack(), for the optional separator and name before a stack: ", B: ". */
static bool accept_stack_prefix(struct span *text) {
    skip_bytes(text, ' ', ',');
    if (text->size == 0 || !is_alnum(*text->text))
        return true;
    *text = span_skip(*text, 1);
    if (!accept_byte(text, ':', '='))
        return false;
    skip_bytes(text, ' ', ' ');
    return true;
}

size_t preprocess_measure_stack(struct span text) {
    struct span rest = text;
    return accept_stack(&rest) ? text.size - rest.size : 0;
}

/* Consecutive stacks on one line. */
struct stack_row {
    size_t stack_count, size;
    bool is_incomplete; /* more input may extend it */
};

static struct stack_row measure_stack_row(struct span text, size_t max_stack_count) {
    struct stack_row row = {};
    struct span rest = text;
    while (row.stack_count < max_stack_count && accept_stack_prefix(&rest) && accept_stack(&rest)) {
        row.stack_count++;
        row.size = text.size - rest.size;
    }
    row.is_incomplete = row.stack_count < max_stack_count && rest.size == 0;
    return row;
}

/* This distinguishes the board [3, 2], [1], [] from the three moves [1, 2], [1, 3], [2, 3]. */
static bool has_distinct_disks(struct span row) {
    bool is_seen[HANOI_MAX_DISKS + 1] = {};
    bool is_in_stack = false;
    while (row.size > 0) {
        const struct span digits = span_get_digits(row);
        uint32_t disk;
        if (is_in_stack && digits.size > 0) {
            if (!parse_uint32(digits, HANOI_MAX_DISKS, &disk) || is_seen[disk])
                return false;
            is_seen[disk] = true;
        }
        if (is_one_of(*row.text, "[]()"))
            is_in_stack = !is_in_stack;
        row = span_skip(row, digits.size > 0 ? digits.size : 1);
    }
    return true;
}

/* In "A -> C: [3, 2] [] [1]" the C belongs to the move, because the other stacks have no names. */
static void replace_board(char *text, size_t size) {
    struct span stacks = {text, size};
    (void)accept_stack_prefix(&stacks);
    const bool has_names = span_contains_any(stacks, ":=");
    const size_t offset = has_names ? 0 : size - stacks.size;
    memset(text + offset, ' ', size - offset);
    append_span(text + offset, span_from_string(BOARD_SYMBOL));
}

static inline bool may_open_stack(char c, char next) {
    const bool precedes_letter = (uint8_t)((next | 0x20) - 'a') < 26;
    return ((c == '[') | (c == '(')) & !precedes_letter;
}

/* Return the first offset in `text` at which a stack or its name, "B: ", may begin. A stack may
 * also follow the end of `text`. */
static size_t find_stack_row(struct span text) {
    const size_t stack_offset = find_byte(text, may_open_stack);
    size_t offset = stack_offset;
    while (offset > 0 && text.text[offset - 1] == ' ')
        offset--;
    if (offset >= strlen("B:") && is_one_of(text.text[offset - 1], ":=") &&
        is_alnum(text.text[offset - 2]))
        return offset - strlen("B:");
    const bool may_be_name =
        stack_offset == text.size && text.size > 0 && is_alnum(span_end(text)[-1]);
    return may_be_name ? stack_offset - 1 : stack_offset;
}

/* A board has one stack per peg. A longer row is a list, which may be unbounded, so the rest of it
 * is consumed one stack at a time. */
static size_t replace_boards(struct preprocessor *preprocessor, char *text, size_t size,
                             bool is_line_complete) {
    const uint32_t peg_count = preprocessor->peg_count;
    size_t offset = 0;
    for (;;) {
        if (!preprocessor->is_in_list)
            offset += find_stack_row((struct span){text + offset, size - offset});
        const struct span rest =
            span_truncate((struct span){text + offset, size - offset}, MAX_LOOKAHEAD);
        const struct stack_row row =
            measure_stack_row(rest, preprocessor->is_in_list ? 1 : peg_count + 1);
        if (offset == size || (row.is_incomplete && !is_line_complete && rest.size < MAX_LOOKAHEAD))
            return offset;
        if (preprocessor->is_in_list)
            preprocessor->is_in_list = row.stack_count > 0;
        else if (row.stack_count > peg_count)
            preprocessor->is_in_list = true;
        else if (row.stack_count == peg_count && has_distinct_disks(span_truncate(rest, row.size)))
            replace_board(text + offset, row.size);
        offset += row.size > 0 ? row.size : 1;
    }
}

size_t preprocess_text(struct preprocessor *preprocessor, char *text, size_t size,
                       bool is_line_complete) {
    const size_t plain_size = remove_markup(preprocessor, text, size, is_line_complete);
    const size_t final_size =
        preprocessor->keeps_boards
            ? plain_size
            : replace_boards(preprocessor, text, plain_size, is_line_complete);
    preprocessor->pending_size = plain_size - final_size;
    return final_size;
}
