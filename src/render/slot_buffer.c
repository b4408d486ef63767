#include "render/slot_buffer.h"
#include "output/stream.h"
#include "util/alloc.h"
#include "util/append.h"

#include <assert.h>

/* The text follows the array of slots, in the same allocation. */
struct slot_buffer *slot_buffer_create(size_t slot_count, size_t slot_capacity) {
    const size_t stride = slot_capacity + COPY_PADDING;
    assert(stride < OUTPUT_CAPACITY);
    struct slot_buffer *buffer =
        xcalloc(1, sizeof *buffer + slot_count * (sizeof(struct slot) + stride));
    buffer->slot_count = slot_count;
    buffer->stride = stride;
    char *text = (char *)&buffer->slots[slot_count];
    for (size_t i = 0; i < slot_count; i++)
        buffer->slots[i].start = buffer->slots[i].end = text + i * stride;
    return buffer;
}

/* The total size can exceed OUTPUT_CAPACITY, and then takes several reservations. */
void slot_buffer_write(const struct slot_buffer *buffer) {
    const struct slot *slot = buffer->slots;
    const struct slot *const slots_end = slot + buffer->slot_count;
    while (slot < slots_end) {
        char *out = output_reserve();
        const char *const limit = out + OUTPUT_CAPACITY - buffer->stride;
        for (; slot < slots_end && out < limit; slot++)
            out = append_padded(out, span_between(slot->start, slot->end));
        output_commit(out);
    }
}
