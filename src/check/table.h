/* A row group as a table, with one labeled column for each field. */
#ifndef CHECK_TABLE_H
#define CHECK_TABLE_H

#include "check/rows.h"
#include "format/template.h"

struct column {
    enum keyword label; /* from the keyword before it, or from a header */
    struct token cells[MAX_ROW_COUNT];
};

struct table {
    const struct name_set *names;
    size_t column_count, row_count;
    struct span prototype; /* the first row, ending where the rows stop agreeing */
    struct span bullet;    /* the symbols before the prototype, if every row has them */
    bool has_words, has_invalid_disk;
    struct column columns[MAX_COLUMN_COUNT];
};

/* The meaning of a column. ROLE_LITERAL is constant, like the 7 in "step 3 of 7". */
enum role { ROLE_STEP, ROLE_DISK, ROLE_FROM, ROLE_TO, ROLE_LITERAL, ROLE_INVALID };

/* Fill `table` from `group`, which was found in `sample` with `names`. */
void table_init(struct table *table, const struct row_group *group, struct span sample,
                const struct name_set *names);
/* Write `table` from `start` to the end of its prototype to `template`, with a field for each
 * column that has one in `roles`. Return false if it is too long. */
bool table_build_template(const struct table *table, const char *start, const enum role roles[],
                          char template[static MAX_TEMPLATE_SIZE + 1]);

#endif
