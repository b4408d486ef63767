#include "check/table.h"

constexpr size_t MAX_HEADER_DISTANCE = 23; /* lines above the first row */

/* ---- Cells ---- */

/* Store the fields of `row` at `row_index`, and return a lexer over the text after the last. */
static struct lexer read_cells(struct table *table, size_t row_index, struct span row) {
    struct lexer lexer = lexer_make(row, table->names);
    struct lexer suffix = lexer;
    table->column_count = 0;
    for (struct token token; lexer_read_token(&lexer, &token);) {
        if (is_field(&token)) {
            table->columns[table->column_count++].cells[row_index] = token;
            suffix = lexer;
        }
    }
    return suffix;
}

/* Return `a`, truncated before the first token in which `b` differs. */
static struct lexer get_common_prefix(struct lexer a, struct lexer b) {
    struct lexer prefix = a;
    struct token a_token;
    struct token b_token;
    prefix.rest.size = 0;
    while (lexer_read_token(&a, &a_token) && lexer_read_token(&b, &b_token) &&
           span_equal(a_token.text, b_token.text))
        prefix.rest = span_between(prefix.rest.text, span_end(a_token.text));
    return prefix;
}

static void summarize_row(struct table *table, struct span row) {
    struct lexer lexer = lexer_make(row, table->names);
    table->has_words = false;
    for (struct token token; lexer_read_token(&lexer, &token);)
        if (token.is_word)
            table->has_words = true;
    table->has_invalid_disk = lexer.has_invalid_disk;
}

/* ---- Labels ---- */

static bool has_label(const enum keyword labels[], size_t count, enum keyword label) {
    for (size_t i = 0; i < count; i++)
        if (labels[i] == label)
            return true;
    return false;
}

/* In "Next to move: A -> C", the "to" does not label A. */
static void remove_superseded_labels(enum keyword labels[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        const enum keyword *later = &labels[i + 1];
        const size_t later_count = count - i - 1;
        if (labels[i] == KEYWORD_TO && (has_label(later, later_count, KEYWORD_TO) ||
                                        has_label(later, later_count, KEYWORD_ARROW)))
            labels[i] = KEYWORD_NONE;
    }
}

/* Store the first field keyword of `cell`, as in "Source peg", in `*label`. Return false if `cell`
 * has a number or a labeled peg, as the legend "Source: A, Target: C" does. */
static bool parse_header_cell(enum keyword *label, struct span cell, const struct name_set *names) {
    struct lexer lexer = lexer_make(cell, names);
    *label = KEYWORD_NONE;
    for (struct token token; lexer_read_token(&lexer, &token);) {
        if (is_field(&token) && (token.is_number || *label != KEYWORD_NONE))
            return false;
        if (*label == KEYWORD_NONE && token.is_word && is_field_keyword(token.keyword))
            *label = token.keyword;
    }
    return true;
}

/* A header has one cell per column, and labels both pegs: "to,disk,from". */
static bool parse_header(enum keyword labels[], const struct table *table, struct span line) {
    const char *separators = span_contains_any(line, ",;|\t") ? ",;|\t" : " ";
    size_t count = 0;
    while (line.size > 0) {
        const struct span cell = span_until_any(line, separators);
        line = span_skip_clamped(line, cell.size + 1);
        if (span_trim(cell).size == 0)
            continue;
        if (count == table->column_count || !parse_header_cell(&labels[count], cell, table->names))
            return false;
        count++;
    }
    return count == table->column_count && has_label(labels, count, KEYWORD_FROM) &&
           has_label(labels, count, KEYWORD_TO);
}

/* Replace `labels` with those of the last header among the complete lines of `preceding`. */
static void apply_header(enum keyword labels[], const struct table *table, struct span preceding) {
    enum keyword header[MAX_COLUMN_COUNT];
    for (size_t distance = 0; distance < MAX_HEADER_DISTANCE; distance++) {
        preceding.size -= span_get_last_line(preceding).size;
        if (preceding.size == 0)
            return;
        preceding.size--;
        if (parse_header(header, table, span_get_last_line(preceding))) {
            memcpy(labels, header, table->column_count * sizeof *labels);
            return;
        }
    }
}

/* As in "[1, 0, 2]", where the disk comes first, but not "[1] 0 -> [2]". */
static bool is_triple(const struct table *table, struct span row) {
    const struct span first_cell = table->columns[0].cells[0].text;
    const struct span before = span_trim(span_between(row.text, first_cell.text));
    const struct span after = span_trim(span_between(span_end(first_cell), span_end(row)));
    return table->column_count == 3 && span_ends_with(before, "[") &&
           !span_starts_with(after, "]") && span_ends_with(after, "]");
}

static void assign_labels(struct table *table, struct span row, struct span preceding) {
    const size_t count = table->column_count;
    enum keyword labels[MAX_COLUMN_COUNT] = {};
    for (size_t i = 0; i < count; i++)
        labels[i] = table->columns[i].cells[0].label;
    remove_superseded_labels(labels, count);
    if (!has_label(labels, count, KEYWORD_FROM) && !has_label(labels, count, KEYWORD_TO))
        apply_header(labels, table, preceding);
    if (is_triple(table, row) && !labels[0] && !labels[1] && !labels[2])
        labels[0] = KEYWORD_DISK;
    for (size_t i = 0; i < count; i++)
        table->columns[i].label = labels[i];
}

/* Return the text of `row` before its first significant token. */
static struct span get_bullet(struct span row, const struct name_set *names) {
    struct lexer lexer = lexer_make(row, names);
    struct token token;
    (void)rows_read_first_token(&lexer, &token);
    return span_trim_start(span_between(row.text, token.text.text));
}

/* A single row cannot show whether "How many? " is a prompt. Assume that it is, because a pattern
 * that included it would miss the same move on another line. */
static const char *find_prototype_start(const struct table *table, struct span row) {
    const struct span prefix =
        span_between(span_end(get_bullet(row, table->names)), table->columns[0].cells[0].text.text);
    if (table->row_count > 1 || is_open_bracket(*prefix.text) ||
        !span_contains_any(prefix, PROMPT_TERMINATORS))
        return prefix.text;
    return lexer_skip_prompt(prefix).text;
}

static struct span find_common_bullet(const struct table *table, const struct row_group *group) {
    const struct span bullet = get_bullet(group->rows[0], table->names);
    bool is_common = bullet.size > 0 && span_end(bullet) == table->prototype.text;
    for (size_t i = 1; i < group->count && is_common; i++)
        is_common =
            span_equal(span_trim(get_bullet(group->rows[i], table->names)), span_trim(bullet));
    return is_common ? bullet : span_truncate(table->prototype, 0);
}

void table_init(struct table *table, const struct row_group *group, struct span sample,
                const struct name_set *names) {
    const struct span row = span_trim(group->rows[0]);
    table->names = names;
    table->row_count = group->count;
    summarize_row(table, row);
    struct lexer suffix = read_cells(table, 0, row);
    for (size_t i = 1; i < table->row_count; i++)
        suffix = get_common_prefix(suffix, read_cells(table, i, group->rows[i]));
    table->prototype = span_between(find_prototype_start(table, row), span_end(suffix.rest));
    table->bullet = find_common_bullet(table, group);
    assign_labels(table, row, span_between(sample.text, row.text));
}

/* ---- The template ---- */

struct template_builder {
    char *text;
    size_t size; /* keeps counting past MAX_TEMPLATE_SIZE, where `text` is truncated */
};

static void add_text(struct template_builder *builder, struct span text) {
    if (builder->size + text.size <= MAX_TEMPLATE_SIZE)
        *append_span(builder->text + builder->size, text) = '\0';
    builder->size += text.size;
}

/* Collapse whitespace, and escape what a template would parse as an escape or a field. */
static void add_literal(struct template_builder *builder, struct span text) {
    while (text.size > 0) {
        if (is_space(*text.text)) {
            add_text(builder, span_from_string(" "));
            text = span_trim_start(text);
            continue;
        }
        if (*text.text == '\\' || (*text.text == '{' && text.size > 1 && is_letter(text.text[1])))
            add_text(builder, span_from_string("\\"));
        add_text(builder, span_truncate(text, 1));
        text = span_skip(text, 1);
    }
}

bool table_build_template(const struct table *table, const char *start, const enum role roles[],
                          char template[static MAX_TEMPLATE_SIZE + 1]) {
    static constexpr enum field fields[] = {[ROLE_STEP] = FIELD_STEP,
                                            [ROLE_DISK] = FIELD_DISK,
                                            [ROLE_FROM] = FIELD_FROM,
                                            [ROLE_TO] = FIELD_TO};
    struct template_builder builder = {template, 0};
    const char *cursor = start;
    *template = '\0';
    for (size_t i = 0; i < table->column_count; i++) {
        if (roles[i] == ROLE_LITERAL)
            continue;
        const struct span cell = table->columns[i].cells[0].text;
        add_literal(&builder, span_between(cursor, cell.text));
        add_text(&builder, span_from_string(field_names[fields[roles[i]]]));
        cursor = span_end(cell);
    }
    add_literal(&builder, span_between(cursor, span_end(table->prototype)));
    return builder.size <= MAX_TEMPLATE_SIZE;
}
