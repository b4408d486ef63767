/* Fixed-width big integers, wide enough for 3^1000 times a 32-bit factor. A limb is a digit in base
 * 2^32, and the least significant limb is first. */
#include "lib/internal.h"

#include <string.h>

static constexpr uint32_t LIMB_BITS = 32;
static constexpr size_t LIMB_COUNT = sizeof(struct hanoi_number) / sizeof(uint32_t);
/* Decimal digits are converted in groups. The base is the largest power of ten in a limb. */
static constexpr uint32_t GROUP_BASE = 1'000'000'000;
static constexpr size_t GROUP_SIZE = 9;

static constexpr struct hanoi_number ZERO = {};

struct hanoi_number hanoi_number_of(uint64_t value) {
    struct hanoi_number number = {};
    number.limb[0] = (uint32_t)value;
    number.limb[1] = (uint32_t)(value >> LIMB_BITS);
    return number;
}

struct hanoi_number hanoi__make_bit_mask(uint32_t bit_count) {
    const size_t full_limb_count = bit_count / LIMB_BITS;
    const uint32_t extra_bit_count = bit_count % LIMB_BITS;
    struct hanoi_number number = {};
    for (size_t i = 0; i < full_limb_count; i++)
        number.limb[i] = UINT32_MAX;
    number.limb[full_limb_count] = (UINT32_C(1) << extra_bit_count) - 1;
    return number;
}

uint64_t hanoi_number_clamp(const struct hanoi_number *number) {
    uint32_t high_bits = 0;
    for (size_t i = 2; i < LIMB_COUNT; i++)
        high_bits |= number->limb[i];
    if (high_bits != 0)
        return UINT64_MAX;
    return ((uint64_t)number->limb[1] << LIMB_BITS) | number->limb[0];
}

/* Return the number of limbs up to the most significant one in which `a` and `b` differ. */
static inline size_t count_unequal_limbs(const struct hanoi_number *a,
                                         const struct hanoi_number *b) {
    constexpr size_t STRIDE = 4; /* most numbers are small, so skip their high limbs in bulk */
    static_assert(LIMB_COUNT % STRIDE == 0);
    size_t count = LIMB_COUNT;
    while (count > 0 && memcmp(&a->limb[count - STRIDE], &b->limb[count - STRIDE],
                               STRIDE * sizeof *a->limb) == 0)
        count -= STRIDE;
    while (count > 0 && a->limb[count - 1] == b->limb[count - 1])
        count--;
    return count;
}

/* Return the number of limbs in `number`, excluding leading zeros. */
static size_t count_limbs(const struct hanoi_number *number) {
    return count_unequal_limbs(number, &ZERO);
}

int hanoi_number_compare(const struct hanoi_number *a, const struct hanoi_number *b) {
    const size_t count = count_unequal_limbs(a, b);
    if (count == 0)
        return 0;
    return a->limb[count - 1] < b->limb[count - 1] ? -1 : 1;
}

/* ---- Schoolbook arithmetic ---- */

void hanoi_number_add(struct hanoi_number *number, const struct hanoi_number *term) {
    const size_t term_limb_count = count_limbs(term);
    uint64_t carry = 0;
    for (size_t i = 0; i < term_limb_count || (carry != 0 && i < LIMB_COUNT); i++) {
        const uint64_t sum = (uint64_t)number->limb[i] + term->limb[i] + carry;
        number->limb[i] = (uint32_t)sum;
        carry = sum >> LIMB_BITS;
    }
}

void hanoi__increment(struct hanoi_number *number) {
    for (size_t i = 0; i < LIMB_COUNT; i++) {
        number->limb[i]++;
        if (number->limb[i] != 0) /* no carry */
            return;
    }
}

void hanoi_number_subtract(struct hanoi_number *number, const struct hanoi_number *term) {
    const size_t term_limb_count = count_limbs(term);
    int64_t borrow = 0;
    for (size_t i = 0; i < term_limb_count || (borrow != 0 && i < LIMB_COUNT); i++) {
        const int64_t difference = (int64_t)number->limb[i] - term->limb[i] - borrow;
        number->limb[i] = (uint32_t)difference;
        borrow = difference < 0 ? 1 : 0;
    }
}

void hanoi_number_multiply_add(struct hanoi_number *number, uint32_t factor, uint32_t term) {
    uint64_t carry = term;
    for (size_t i = 0; i < LIMB_COUNT; i++) {
        const uint64_t product = (uint64_t)number->limb[i] * factor + carry;
        number->limb[i] = (uint32_t)product;
        carry = product >> LIMB_BITS;
    }
}

/* Divide the `limb_count` `limbs` by `divisor`, and return the remainder. */
static inline uint32_t divide_limbs(uint32_t *limbs, size_t limb_count, uint32_t divisor) {
    uint64_t remainder = 0;
    for (size_t i = limb_count; i-- > 0;) {
        const uint64_t dividend = (remainder << LIMB_BITS) | limbs[i];
        limbs[i] = (uint32_t)(dividend / divisor);
        remainder = dividend % divisor;
    }
    return (uint32_t)remainder;
}

uint32_t hanoi_number_divide(struct hanoi_number *number, uint32_t divisor) {
    return divide_limbs(number->limb, count_limbs(number), divisor);
}

/* ---- Decimal text ---- */

bool hanoi_number_parse(struct hanoi_number *number, const char *text) {
    if (*text == '+')
        text++;
    const size_t digit_count = strspn(text, "0123456789");
    if (digit_count == 0 || text[digit_count] != '\0')
        return false;
    const size_t leading_zero_count = strspn(text, "0");
    if (digit_count - leading_zero_count > HANOI_MAX_DIGITS)
        return false;
    *number = hanoi_number_of(0);
    for (size_t i = 0; i < digit_count; i++)
        hanoi_number_multiply_add(number, 10, (uint32_t)(text[i] - '0'));
    return true;
}

/* Write `group` at `text` as exactly GROUP_SIZE digits, with leading zeros. */
static void write_group(char *text, uint32_t group) {
    for (size_t i = GROUP_SIZE; i-- > 0;) {
        text[i] = (char)('0' + group % 10);
        group /= 10;
    }
}

/* Division yields the last digits first, so the text grows from the end and is then moved. */
struct hanoi_digits hanoi_number_format(const struct hanoi_number *number) {
    struct hanoi_digits digits;
    char *const end = &digits.text[sizeof digits.text - 1];
    char *first = end;
    struct hanoi_number quotient = *number;
    size_t limb_count = count_limbs(number);
    do {
        first -= GROUP_SIZE;
        write_group(first, divide_limbs(quotient.limb, limb_count, GROUP_BASE));
        while (limb_count > 0 && quotient.limb[limb_count - 1] == 0)
            limb_count--;
    } while (limb_count > 0);
    while (*first == '0' && first + 1 < end)
        first++;
    *end = '\0';
    memmove(digits.text, first, (size_t)(end - first) + 1);
    return digits;
}
