/* Writing the moves of a solution, one line each. */
#ifndef RENDER_MOVES_H
#define RENDER_MOVES_H

#include "format/template.h"

struct line_style {
    const struct format *format;
    const struct peg_names *pegs;
    uint32_t disk_count;
};

/* Return a lower bound on the size of a line in `style`, excluding its step numbers. */
size_t moves_get_min_line_size(const struct line_style *style);
/* Write the moves in `range` of `solution` to standard output, in `style`. */
void moves_write(const struct hanoi_solution *solution, const struct hanoi_range *range,
                 struct line_style style);

#endif
