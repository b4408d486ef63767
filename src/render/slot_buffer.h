/* Text that is written repeatedly with small changes. A move affects only two pegs, so editing the
 * previous board is several times as fast as rendering the next. Each slot has its own spare
 * capacity, so an edit in one never shifts the others. */
#ifndef RENDER_SLOT_BUFFER_H
#define RENDER_SLOT_BUFFER_H

#include <stddef.h>

/* To edit a slot, write at or after `start`, and set `end`. */
struct slot {
    char *start, *end;
};

struct slot_buffer {
    size_t slot_count;
    size_t stride; /* the bytes from the start of one slot to the start of the next */
    struct slot slots[];
};

/* Allocate `slot_count` empty slots of `slot_capacity` bytes. The caller frees the result. */
[[nodiscard]] struct slot_buffer *slot_buffer_create(size_t slot_count, size_t slot_capacity);
/* Write the concatenated slots of `buffer` to standard output. */
void slot_buffer_write(const struct slot_buffer *buffer);

#endif
