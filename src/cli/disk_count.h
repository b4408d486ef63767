/* N, the disk count, from an operand or from standard input. An invalid one is a fatal error. */
#ifndef CLI_DISK_COUNT_H
#define CLI_DISK_COUNT_H

#include "util/span.h"

/* What standard input may contain. */
enum count_mode { SINGLE_COUNT, COUNT_PER_LINE };

struct count_reader;

/* Return the disk count in `text`. */
uint32_t disk_count_parse(struct span text);

/* Allocate a reader of standard input in `mode`. The caller frees it. */
[[nodiscard]] struct count_reader *disk_count_create_reader(enum count_mode mode);
/* Read the next disk count of `reader` into `*disk_count`, or return false at the end. The first is
 * required. A terminal gets a prompt, and supplies only one. Standard output is flushed before
 * each read() and before an error. */
bool disk_count_read(struct count_reader *reader, uint32_t *disk_count);

#endif
