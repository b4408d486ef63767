#include "check/rows.h"
#include "util/alloc.h"
#include "util/hash.h"

constexpr size_t MIN_ROW_SIZE = 3; /* two fields and a delimiter */

struct row {
    struct span text;
    uint64_t signature;  /* a hash that identifies its group */
    uint32_t group_size; /* set only in the first row of a group */
    bool is_title;
};

static struct span take_bracketed_row(struct span *rest) {
    const char *open_bracket = nullptr;
    while (rest->size > 0) {
        const char *cursor = rest->text;
        *rest = span_skip(*rest, 1);
        if (is_open_bracket(*cursor))
            open_bracket = cursor;
        else if (is_close_bracket(*cursor) && open_bracket)
            return span_between(open_bracket, rest->text);
    }
    return *rest;
}

static struct span take_row(struct span *rest, char delimiter) {
    if (delimiter == DELIMITER_BRACKETS)
        return take_bracketed_row(rest);
    struct span row = span_truncate(*rest, 0);
    while (row.size < rest->size && row.text[row.size] != delimiter && row.text[row.size] != '\n')
        row.size++;
    *rest = span_skip_clamped(*rest, row.size + 1);
    return row;
}

bool rows_read_first_token(struct lexer *lexer, struct token *token) {
    while (lexer_read_token(lexer, token))
        if (is_field(token) || token->is_word || is_open_bracket(*token->text.text))
            return true;
    return false;
}

/* All fields have the same hash. */
static uint64_t hash_token(uint64_t hash, const struct token *token) {
    for (size_t i = 0; i < token->text.size && !is_field(token); i++)
        hash = (hash + (unsigned char)ascii_to_lower(token->text.text[i])) * HASH_FACTOR;
    return (hash + ' ') * HASH_FACTOR;
}

/* Return true if `text` is a row: it has a peg, and from 2 to MAX_COLUMN_COUNT fields. */
static bool parse_row(struct row *row, struct span text, const struct name_set *names) {
    struct lexer lexer = lexer_make(text, names);
    struct token token;
    uint64_t hash = 0;
    size_t field_count = 0;
    bool has_peg = false;
    *row = (struct row){.text = text};
    for (bool has_token = rows_read_first_token(&lexer, &token); has_token;
         has_token = lexer_read_token(&lexer, &token)) {
        hash = hash_token(hash, &token);
        if (!is_field(&token))
            continue;
        if (++field_count > MAX_COLUMN_COUNT)
            return false;
        row->signature = hash; /* excludes the text after the last field */
        has_peg = has_peg || is_peg(&token);
    }
    row->is_title = lexer_is_title(&lexer);
    return field_count >= 2 && has_peg;
}

/* Parse `rows` until one group is full, and return their number. */
static size_t parse_rows(struct row *rows, struct span sample, const struct name_set *names,
                         char delimiter) {
    size_t row_count = 0;
    while (sample.size > 0) {
        if (!parse_row(&rows[row_count], take_row(&sample, delimiter), names))
            continue;
        struct row *first = rows; /* the new row is the sentinel of this search */
        while (first->signature != rows[row_count].signature)
            first++;
        row_count++;
        if (++first->group_size == MAX_ROW_COUNT)
            break;
    }
    return row_count;
}

/* Return the first row of the largest remaining group, or null. A single title is not a group. */
static struct row *find_largest_group(struct row *rows, size_t row_count) {
    struct row *best = nullptr;
    for (struct row *row = rows; row < rows + row_count; row++) {
        const bool is_group = row->group_size > 1 || (row->group_size == 1 && !row->is_title);
        if (is_group && (!best || row->group_size > best->group_size))
            best = row;
    }
    return best;
}

/* Copy the group that starts at `first` into `group`, and exclude it from later searches. */
static void extract_group(struct row_group *group, struct row *first) {
    group->count = 0;
    for (const struct row *row = first; group->count < first->group_size; row++)
        if (row->signature == first->signature)
            group->rows[group->count++] = row->text;
    first->group_size = 0;
}

size_t rows_find_groups(struct row_group groups[static MAX_GROUP_COUNT], struct span sample,
                        const struct name_set *names, char delimiter) {
    /* The last row may lack its delimiter, and parse_rows() writes one row past its result. */
    const size_t capacity = sample.size / MIN_ROW_SIZE + 2;
    struct row *rows = check_allocation(malloc(capacity * sizeof *rows));
    const size_t row_count = parse_rows(rows, sample, names, delimiter);
    size_t group_count = 0;
    for (; group_count < MAX_GROUP_COUNT; group_count++) {
        struct row *first = find_largest_group(rows, row_count);
        if (!first)
            break;
        extract_group(&groups[group_count], first);
    }
    free(rows);
    return group_count;
}
