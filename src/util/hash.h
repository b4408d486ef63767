/* The multiplier of all hash functions. */
#ifndef UTIL_HASH_H
#define UTIL_HASH_H

#include <stdint.h>

/* 2^64 divided by the golden ratio. Multiplying by it mixes every bit into the high bits. */
constexpr uint64_t HASH_FACTOR = 0x9e37'79b9'7f4a'7c15;

#endif
