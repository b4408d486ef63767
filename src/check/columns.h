/* Assigning a role to every column of a table, given the two columns that hold the pegs. */
#ifndef CHECK_COLUMNS_H
#define CHECK_COLUMNS_H

#include "check/match.h"
#include "check/table.h"

struct column_mapping {
    size_t from_index, to_index;
    enum role roles[MAX_COLUMN_COUNT];
    enum confidence confidence;
    enum unreadable_reason anomaly; /* the cause of CONFIDENCE_SUGGEST_ONLY */
    bool step_may_be_disk;          /* the step has no label, and no column is the disk */
};

/* Fill `mapping` for moves from the column at `from_index` of `table` to the one at `to_index`.
 * Return false if the cells or the labels rule that out. */
bool columns_map_roles(struct column_mapping *mapping, const struct table *table, size_t from_index,
                       size_t to_index);

#endif
