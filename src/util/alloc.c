#include "util/alloc.h"
#include "util/error.h"

void *check_allocation(void *memory) {
    if (!memory)
        die("out of memory");
    return memory;
}
