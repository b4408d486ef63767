#include "format/units.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr double YEAR = 365.25 * 24 * 3600;

/* A unit table is in ascending order. Its last entry has no `singular`: from that size on, values
 * are in scientific notation, in the unit that its `plural` names. */
struct unit {
    double size;
    const char *singular, *plural;
};

static const struct unit time_units[] = {
    {1e-9, "nanosecond", "nanoseconds"},
    {1e-6, "microsecond", "microseconds"},
    {1e-3, "millisecond", "milliseconds"},
    {1, "second", "seconds"},
    {60, "minute", "minutes"},
    {3600, "hour", "hours"},
    {24 * 3600, "day", "days"},
    {YEAR, "year", "years"},
    {1e3 * YEAR, "thousand years", "thousand years"},
    {1e6 * YEAR, "million years", "million years"},
    {1e9 * YEAR, "billion years", "billion years"},
    {1e12 * YEAR, "trillion years", "trillion years"},
    {1e15 * YEAR, nullptr, "years"},
};

static const struct unit size_units[] = {
    {1, "byte", "bytes"}, {1e3, "kB", "kB"},  {1e6, "MB", "MB"},  {1e9, "GB", "GB"},
    {1e12, "TB", "TB"},   {1e15, "PB", "PB"}, {1e18, "EB", "EB"}, {1e21, nullptr, "bytes"},
};

struct scaled_double scaled_double_from_number(const struct hanoi_number *number) {
    struct hanoi_digits digits = hanoi_number_format(number);
    const int digit_count = (int)strlen(digits.text);
    const int dropped_count = digit_count > DBL_DIG ? digit_count - DBL_DIG : 0;
    digits.text[digit_count - dropped_count] = '\0';
    return (struct scaled_double){.value = strtod(digits.text, nullptr), .exponent = dropped_count};
}

/* Move powers of ten from the exponent into the value, well within the range of a double. */
static struct scaled_double reduce_exponent(struct scaled_double scaled) {
    while (scaled.exponent > 0 && scaled.value < 1e100) {
        scaled.value *= 10;
        scaled.exponent--;
    }
    return scaled;
}

double scaled_double_to_double(struct scaled_double scaled) {
    return reduce_exponent(scaled).value;
}

/* For example, "4.02 x 10^22 years". */
static struct unit_text format_scientific(double value, int exponent, const char *name) {
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%.2e", value);
    char *exponent_mark = strchr(digits, 'e');
    const long power = exponent + strtol(exponent_mark + 1, nullptr, 10);
    *exponent_mark = '\0';
    struct unit_text result;
    (void)snprintf(result.text, sizeof result.text, "%s x 10^%ld %s", digits, power, name);
    return result;
}

/* For example, "17.1 minutes". */
static struct unit_text format_in_unit(double value, const struct unit *unit) {
    double count = value / unit->size;
    if (count > 0.99 && count < 1) /* it was rounded up to this unit */
        count = 1;
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%.3g", count);
    const char *name = strcmp(digits, "1") == 0 ? unit->singular : unit->plural;
    struct unit_text result;
    (void)snprintf(result.text, sizeof result.text, "%s %s", digits, name);
    return result;
}

static struct unit_text format_quantity(struct scaled_double scaled, const struct unit *unit,
                                        double scientific_unit_size) {
    const double rounding_threshold = 0.9994; /* three digits round this up to 1 */
    while (unit->singular && scaled.value >= rounding_threshold * unit[1].size)
        unit++;
    if (!unit->singular)
        return format_scientific(scaled.value / scientific_unit_size, scaled.exponent,
                                 unit->plural);
    return format_in_unit(scaled.value, unit);
}

struct unit_text format_duration(struct scaled_double seconds) {
    seconds = reduce_exponent(seconds);
    if (seconds.value <= 0)
        return (struct unit_text){"0 seconds"};
    if (seconds.value < time_units[0].size)
        return format_scientific(seconds.value, 0, "seconds");
    return format_quantity(seconds, time_units, YEAR);
}

struct unit_text format_size(struct scaled_double bytes) {
    return format_quantity(reduce_exponent(bytes), size_units, 1);
}
