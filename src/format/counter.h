/* A decimal counter stored as text. Incrementing it is much faster than formatting each value. */
#ifndef FORMAT_COUNTER_H
#define FORMAT_COUNTER_H

#include "hanoi.h"
#include "util/append.h"

struct counter {
    size_t size; /* 0 for the value zero */
    char digits[HANOI_MAX_DIGITS + COPY_PADDING];
};

/* Return a counter at `number`, which has at most HANOI_MAX_DIGITS digits. */
struct counter counter_from_number(const struct hanoi_number *number);
/* Add 1 to `counter`. */
void counter_increment(struct counter *counter);

/* Return the digits of `counter`, padded for append_padded(). */
static inline struct span counter_get_text(const struct counter *counter) {
    return (struct span){counter->digits, counter->size};
}

#endif
