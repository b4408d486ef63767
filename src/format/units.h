/* Human-readable durations and sizes, to three significant digits. */
#ifndef FORMAT_UNITS_H
#define FORMAT_UNITS_H

#include "hanoi.h"

/* value * 10^exponent, because 3^1000 overflows a double. */
struct scaled_double {
    double value;
    int exponent;
};

struct unit_text {
    char text[48];
};

/* Convert `number`, keeping its DBL_DIG leading digits. */
struct scaled_double scaled_double_from_number(const struct hanoi_number *number);
/* Convert `scaled` to a double. The result saturates at about 10^100. */
double scaled_double_to_double(struct scaled_double scaled);
/* Format `seconds`, as in "17.1 minutes". */
struct unit_text format_duration(struct scaled_double seconds);
/* Format `bytes`, as in "18.4 EB". */
struct unit_text format_size(struct scaled_double bytes);

#endif
