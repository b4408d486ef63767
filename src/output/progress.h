/* Support for long output to a regular file: a free-space check before it starts, and a progress
 * line on the terminal while it runs. For any other standard output, both are disabled. */
#ifndef OUTPUT_PROGRESS_H
#define OUTPUT_PROGRESS_H

#include "format/units.h"

#include <stddef.h>
#include <stdint.h>

/* Return true if standard output is a regular file. */
bool output_is_file(void);

/* Exit with an error if `min_size` bytes do not fit the file system; `option_hint` names the
 * options that reduce the output. Then start tracking progress toward `item_count` items. */
void begin_output(struct scaled_double min_size, double item_count, const char *option_hint);
/* Like begin_output(), for the moves in `range`. The output for each move has at least
 * `min_move_size` bytes, plus `step_field_count` copies of its step number. */
void begin_move_output(const struct hanoi_range *range, size_t min_move_size,
                       size_t step_field_count);

/* Count `item_count` more items as written. This may draw the progress line, which
 * terminal_restore() erases. */
void progress_add(uint64_t item_count);

#endif
