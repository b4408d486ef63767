/* Big integers, against schoolbook arithmetic on decimal text. */
#include "support/support.h"

static struct hanoi_number assert_parse(const char *text) {
    struct hanoi_number number;
    assert_true(hanoi_number_parse(&number, text));
    return number;
}

/* Multiply `digits` by `factor`, then add `carry`. */
static void multiply_add_digits(struct hanoi_digits *digits, uint32_t factor, uint64_t carry) {
    for (size_t i = strlen(digits->text); i-- > 0; carry /= 10) {
        carry += (uint64_t)(digits->text[i] - '0') * factor;
        digits->text[i] = (char)('0' + carry % 10);
    }
    for (; carry > 0; carry /= 10) {
        memmove(digits->text + 1, digits->text, strlen(digits->text) + 1);
        digits->text[0] = (char)('0' + carry % 10);
    }
}

static uint32_t get_random_factor(void) {
    const uint32_t bit_count = 1 + get_random_below(30);
    return 2 + get_random_below(1U << bit_count);
}

static void test_arithmetic_matches_decimal_reference(void **) {
    for (int round = 0; round < 20; round++) {
        struct hanoi_digits expected = {"1"};
        struct hanoi_number number = hanoi_number_of(1);
        while (strlen(expected.text) < HANOI_MAX_DIGITS - 10) {
            const struct hanoi_number previous = number;
            const uint32_t factor = round == 0 ? UINT32_MAX : get_random_factor();
            const uint32_t term = get_random_below(factor);
            multiply_add_digits(&expected, factor, term);
            hanoi_number_multiply_add(&number, factor, term);
            assert_string_equal(hanoi_number_format(&number).text, expected.text);
            assert_true(hanoi_number_compare(&previous, &number) < 0);
            assert_true(hanoi_number_compare(&number, &previous) > 0);

            struct hanoi_number round_trip = assert_parse(expected.text);
            hanoi_number_add(&round_trip, &previous);
            assert_int_equal(hanoi_number_divide(&round_trip, 1), 0);
            hanoi_number_subtract(&round_trip, &previous);
            assert_int_equal(hanoi_number_divide(&round_trip, factor), term);
            assert_int_equal(hanoi_number_compare(&round_trip, &previous), 0);
        }
    }
}

static void test_carry_and_borrow_cross_all_limbs(void **) {
    const struct hanoi_number one = hanoi_number_of(1);
    struct hanoi_number number = {};
    hanoi_number_subtract(&number, &one);
    for (size_t i = 0; i < ARRAY_LENGTH(number.limb); i++)
        assert_int_equal(number.limb[i], UINT32_MAX);
    struct hanoi_digits expected = {"1"}; /* becomes 2^1664 - 1 */
    for (size_t i = 1; i < 32 * ARRAY_LENGTH(number.limb); i++)
        multiply_add_digits(&expected, 2, 1);
    assert_string_equal(hanoi_number_format(&number).text, expected.text);
    hanoi_number_add(&number, &one);
    assert_memory_equal(&number, &(struct hanoi_number){}, sizeof number);
}

static void test_compare_uses_most_significant_difference(void **) {
    struct hanoi_number smaller = {};
    for (size_t i = 0; i < ARRAY_LENGTH(smaller.limb); i++) {
        struct hanoi_number larger = {};
        larger.limb[i] = 1;
        assert_true(hanoi_number_compare(&smaller, &larger) < 0);
        assert_true(hanoi_number_compare(&larger, &smaller) > 0);
        smaller.limb[i] = UINT32_MAX;
    }
}

static void test_clamp_saturates_at_64_bits(void **) {
    const struct hanoi_number below_max = assert_parse("+018446744073709551614");
    const struct hanoi_number above_max = assert_parse("18446744073709551616");
    assert_true(hanoi_number_clamp(&below_max) == UINT64_MAX - 1);
    assert_true(hanoi_number_clamp(&above_max) == UINT64_MAX);
}

static void test_zero_has_one_digit(void **) {
    assert_string_equal(hanoi_number_format(&(struct hanoi_number){}).text, "0");
}

static void test_parse_rejects_invalid_text(void **) {
    static const char *const texts[] = {"", "+", "-1", "++1", " 1", "1 ", "1.0", "1e3", "0x1"};
    struct hanoi_number number;
    for (size_t i = 0; i < ARRAY_LENGTH(texts); i++)
        assert_false(hanoi_number_parse(&number, texts[i]));
    char nines[HANOI_MAX_DIGITS + 2] = "";
    memset(nines, '9', HANOI_MAX_DIGITS + 1);
    assert_false(hanoi_number_parse(&number, nines));
    number = assert_parse(nines + 1);
    assert_string_equal(hanoi_number_format(&number).text, nines + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_arithmetic_matches_decimal_reference),
        cmocka_unit_test(test_carry_and_borrow_cross_all_limbs),
        cmocka_unit_test(test_compare_uses_most_significant_difference),
        cmocka_unit_test(test_clamp_saturates_at_64_bits),
        cmocka_unit_test(test_zero_has_one_digit),
        cmocka_unit_test(test_parse_rejects_invalid_text),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
