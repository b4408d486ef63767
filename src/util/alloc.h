/* Memory allocation that exits with an error message on failure. */
#ifndef UTIL_ALLOC_H
#define UTIL_ALLOC_H

#include <stdlib.h>

/* Return `memory`, the result of any allocation function. Exit if it is null. */
[[nodiscard, gnu::returns_nonnull]] void *check_allocation(void *memory);

/* Allocate `count` zeroed objects of `size` bytes. The caller frees them. */
[[nodiscard]] static inline void *xcalloc(size_t count, size_t size) {
    return check_allocation(calloc(count, size));
}

#endif
