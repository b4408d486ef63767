#include "check/columns.h"

/* ---- One column ---- */

static bool has_number_label(const struct column *column) {
    return column->label == KEYWORD_STEP || column->label == KEYWORD_DISK;
}

/* At least half of the cells must be pegs. In a row with only two fields, even the number after
 * "disk" may be a peg: "Move disk 1 to 3". */
static bool may_be_peg_column(const struct table *table, const struct column *column) {
    if (has_number_label(column) && column->cells[0].is_number && table->column_count > 2)
        return false;
    size_t peg_count = 0;
    for (size_t i = 0; i < table->row_count; i++)
        if (is_peg(&column->cells[i]))
            peg_count++;
    return 2 * peg_count >= table->row_count;
}

static bool is_numeric(const struct table *table, const struct column *column) {
    for (size_t i = 0; i < table->row_count; i++)
        if (!column->cells[i].is_number)
            return false;
    return true;
}

static bool has_constant_text(const struct table *table, const struct column *column,
                              struct span text) {
    for (size_t i = 0; i < table->row_count; i++)
        if (!span_equal_ignore_case(column->cells[i].text, text))
            return false;
    return true;
}

/* Disks go 1, 2, 1, 3, so they increase in half of the rows. Steps do in more than two thirds. Only
 * the last digits of a long step change, so the values may wrap. */
static bool is_increasing(const struct table *table, const struct column *column) {
    size_t increase_count = 0;
    for (size_t i = 1; i < table->row_count; i++)
        if (parse_wrapping_uint64(column->cells[i].text) >
            parse_wrapping_uint64(column->cells[i - 1].text))
            increase_count++;
    return 3 * increase_count > 2 * (table->row_count - 1);
}

/* Return the role of a column that is neither peg. The "a" in "de A a C" is a word. */
static enum role infer_role(const struct table *table, const struct column *column) {
    if (!is_numeric(table, column)) {
        const bool is_word =
            table->has_words && has_constant_text(table, column, span_from_string("a"));
        return is_word ? ROLE_LITERAL : ROLE_INVALID;
    }
    if (has_number_label(column))
        return column->label == KEYWORD_STEP ? ROLE_STEP : ROLE_DISK;
    if (table->row_count > 1 && has_constant_text(table, column, column->cells[0].text))
        return ROLE_LITERAL;
    return is_increasing(table, column) ? ROLE_STEP : ROLE_DISK;
}

/* A label can only exclude a role: in "to A from C", A is never the source. */
static bool contradicts_label(const struct column *column, enum role role) {
    if (role == ROLE_LITERAL)
        return false;
    return (column->label == KEYWORD_FROM && role != ROLE_FROM) ||
           (column->label == KEYWORD_TO && role != ROLE_TO);
}

/* In "1. disk 1 from A to C" either number may be the disk. Choose the labeled one, or else the
 * last, and make the others steps. Return the chosen column, or null. */
static const struct column *choose_disk_column(const struct table *table, enum role roles[]) {
    const struct column *disk = nullptr;
    for (size_t i = 0; i < table->column_count; i++) {
        const struct column *column = &table->columns[i];
        if (roles[i] != ROLE_DISK)
            continue;
        roles[i] = ROLE_STEP;
        if (!disk || disk->label != KEYWORD_DISK || column->label == KEYWORD_DISK)
            disk = column;
    }
    if (disk)
        roles[disk - table->columns] = ROLE_DISK;
    return disk;
}

/* ---- Anomalies: mappings that are only suggested ---- */

/* "C A" for a move from A to C, with no label that states the order. */
static bool has_swapped_pegs(const struct table *table, const struct column_mapping *mapping) {
    return mapping->from_index > mapping->to_index &&
           table->columns[mapping->from_index].label != KEYWORD_FROM &&
           table->columns[mapping->to_index].label != KEYWORD_TO;
}

/* "3: A -> C" in every row of a list for 3 disks: the program may print N instead of the disk. */
static bool has_disk_count_literal(const struct table *table,
                                   const struct column_mapping *mapping) {
    const uint32_t disk_count = table->names->puzzle.disks;
    for (size_t i = 0; i < table->column_count; i++) {
        const struct token *cell = &table->columns[i].cells[0];
        if (mapping->roles[i] == ROLE_LITERAL && cell->is_number &&
            parse_wrapping_uint64(cell->text) == disk_count)
            return disk_count > 1;
    }
    return false;
}

/* A single line of words with two numbers, such as "Error 1 at line 3". */
static bool is_isolated_sentence(const struct table *table, const struct column_mapping *mapping) {
    const enum keyword label = table->columns[mapping->to_index].label;
    return table->row_count == 1 && table->has_words && table->names->is_numeric &&
           label != KEYWORD_TO && label != KEYWORD_ARROW;
}

/* In a single row of unlabeled numbers, some pair always forms the expected move: the 1 and the
 * last 0 of "1. 0 to 0", or the second half of "(2, 1) (2, 1)". */
static bool is_arbitrary_pair(const struct table *table, const struct column_mapping *mapping,
                              const struct column *disk) {
    const bool is_unlabeled = table->names->is_numeric && disk && disk->label != KEYWORD_DISK &&
                              table->columns[mapping->from_index].label != KEYWORD_FROM;
    /* Conventionally the pegs come last, after only the 1 of the first step and of the disk. */
    bool is_conventional = mapping->from_index + 2 == table->column_count;
    for (size_t i = 0; i < mapping->from_index && table->column_count != 3; i++)
        if (parse_wrapping_uint64(table->columns[i].cells[0].text) != 1)
            is_conventional = false;
    return table->row_count == 1 && is_unlabeled && !is_conventional;
}

/* The minus in "A -2-> C" is part of the arrow. */
static bool has_negative_field(const struct table *table, const struct column_mapping *mapping) {
    for (size_t i = 0; i < table->column_count; i++) {
        const struct token *cell = &table->columns[i].cells[0];
        if (cell->is_number && mapping->roles[i] != ROLE_LITERAL &&
            lexer_is_negative(table->bullet.text, cell->text.text) &&
            !span_starts_with(span_between(span_end(cell->text), span_end(table->prototype)), "-"))
            return true;
    }
    return false;
}

static enum unreadable_reason find_anomaly(const struct table *table,
                                           const struct column_mapping *mapping,
                                           const struct column *disk) {
    if (is_isolated_sentence(table, mapping) || is_arbitrary_pair(table, mapping, disk))
        return REASON_AMBIGUOUS_FIELDS;
    if (has_negative_field(table, mapping))
        return REASON_NEGATIVE_NUMBER;
    if (table->has_invalid_disk)
        return REASON_PLACEHOLDER_DISK;
    if (has_swapped_pegs(table, mapping))
        return REASON_SWAPPED_PEGS;
    return !disk && has_disk_count_literal(table, mapping) ? REASON_CONSTANT_DISK : REASON_NONE;
}

/* ---- Confidence ---- */

/* The numbers may be disks, as in "Put disk 1 on 3", or a board, whose columns are often equal. */
static bool has_ambiguous_pegs(const struct table *table, const struct column_mapping *mapping) {
    const struct column *from = &table->columns[mapping->from_index];
    const struct column *to = &table->columns[mapping->to_index];
    if (!table->names->is_numeric || from->label == KEYWORD_FROM)
        return false;
    size_t equal_count = 0;
    for (size_t i = 0; i < table->row_count; i++)
        if (span_equal(from->cells[i].text, to->cells[i].text))
            equal_count++;
    return from->label == KEYWORD_DISK || (equal_count > 1 && 4 * equal_count > table->row_count);
}

/* An unlabeled number may be the step in a single row, "1. A -> C". In "hanoi(1, 0, 2, 1)" another
 * number may be the disk. */
static bool has_ambiguous_disk(const struct table *table, const struct column_mapping *mapping,
                               const struct column *disk) {
    if (!disk || disk->label == KEYWORD_DISK)
        return false;
    for (size_t i = 0; i < table->column_count; i++)
        if (mapping->roles[i] == ROLE_STEP && infer_role(table, &table->columns[i]) == ROLE_DISK)
            return true;
    return table->row_count == 1;
}

static enum confidence rate_mapping(const struct table *table, const struct column_mapping *mapping,
                                    const struct column *disk) {
    if (mapping->anomaly != REASON_NONE)
        return CONFIDENCE_SUGGEST_ONLY;
    if (has_ambiguous_pegs(table, mapping) || has_ambiguous_disk(table, mapping, disk))
        return CONFIDENCE_LOW;
    return CONFIDENCE_HIGH;
}

/* ---- The mapping ---- */

static bool has_unlabeled_step(const struct table *table, const struct column_mapping *mapping) {
    for (size_t i = 0; i < table->column_count; i++)
        if (mapping->roles[i] == ROLE_STEP && table->columns[i].label != KEYWORD_STEP)
            return true;
    return false;
}

/* In "from source 1 to destination 3", a word that every row has introduces the peg. */
static bool introduces_number(const struct table *table, const struct column *column) {
    const struct span word = column->cells[0].text;
    if (column + 1 == table->columns + table->column_count || table->row_count == 1)
        return false;
    const struct token *next = &column[1].cells[0];
    return next->is_number && span_trim(span_between(span_end(word), next->text.text)).size == 0 &&
           is_direction_keyword(lexer_find_keyword(word)) && has_constant_text(table, column, word);
}

static bool may_be_moves(const struct table *table, const struct column *from,
                         const struct column *to) {
    const struct span first = from->cells[0].text;
    const bool has_one_peg =
        has_constant_text(table, from, first) && has_constant_text(table, to, first);
    return from != to && may_be_peg_column(table, from) && may_be_peg_column(table, to) &&
           !has_one_peg && !introduces_number(table, from) && !introduces_number(table, to);
}

bool columns_map_roles(struct column_mapping *mapping, const struct table *table, size_t from_index,
                       size_t to_index) {
    if (!may_be_moves(table, &table->columns[from_index], &table->columns[to_index]))
        return false;
    *mapping = (struct column_mapping){.from_index = from_index, .to_index = to_index};
    enum role *roles = mapping->roles;
    roles[from_index] = ROLE_FROM;
    roles[to_index] = ROLE_TO;
    for (size_t i = 0; i < table->column_count; i++) {
        if (i != from_index && i != to_index)
            roles[i] = infer_role(table, &table->columns[i]);
        if (roles[i] == ROLE_INVALID || contradicts_label(&table->columns[i], roles[i]))
            return false;
    }
    const struct column *disk = choose_disk_column(table, roles);
    mapping->anomaly = find_anomaly(table, mapping, disk);
    mapping->confidence = rate_mapping(table, mapping, disk);
    mapping->step_may_be_disk = !disk && has_unlabeled_step(table, mapping);
    return true;
}
