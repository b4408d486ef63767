/* Splitting a sample into rows that may each be one move, and grouping them. The rows of a group
 * differ only in their fields, and in the text after their last field. */
#ifndef CHECK_ROWS_H
#define CHECK_ROWS_H

#include "check/lexer.h"

constexpr size_t MAX_COLUMN_COUNT = 6; /* fields per row */
constexpr size_t MAX_ROW_COUNT = 64;   /* per group; more add no information */
constexpr size_t MAX_GROUP_COUNT = 8;  /* per delimiter */

/* A row ends at a delimiter byte or a newline. With this delimiter, a row is instead the text of an
 * innermost pair of brackets. */
constexpr char DELIMITER_BRACKETS = '[';

struct row_group {
    size_t count;
    struct span rows[MAX_ROW_COUNT];
};

/* Split `sample` at `delimiter`, with the pegs in `names`. Store the largest `groups` in descending
 * order of size, and return their number. */
size_t rows_find_groups(struct row_group groups[static MAX_GROUP_COUNT], struct span sample,
                        const struct name_set *names, char delimiter);
/* Read the first significant `token` of a row from `lexer`, skipping bullets such as "- " and "> ".
 * Return false if there is none. */
bool rows_read_first_token(struct lexer *lexer, struct token *token);

#endif
