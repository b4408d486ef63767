/* The interface that libFuzzer calls. It has no C header of its own. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>

/* Run the selected target on the `size` bytes at `data`, and return 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
