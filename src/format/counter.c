#include "format/counter.h"

struct counter counter_from_number(const struct hanoi_number *number) {
    struct counter counter = {};
    if (hanoi_number_clamp(number) > 0) {
        const struct hanoi_digits digits = hanoi_number_format(number);
        counter.size = strlen(digits.text);
        memcpy(counter.digits, digits.text, counter.size);
    }
    return counter;
}

void counter_increment(struct counter *counter) {
    for (size_t end = counter->size; end > 0; end--) {
        char *digit = &counter->digits[end - 1];
        if (*digit < '9') {
            ++*digit;
            return;
        }
        *digit = '0';
    }
    /* The carry left the first digit: 999 is now 000, and becomes 1000. */
    counter->digits[counter->size++] = '0';
    counter->digits[0] = '1';
}
