#include "util/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

constexpr size_t MESSAGE_CAPACITY = 8192;

static void (*fatal_hook)(void);

struct parse_error make_parse_error(const char *format, ...) {
    struct parse_error error = {.failed = true};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    return error;
}

void set_fatal_hook(void (*hook)(void)) {
    fatal_hook = hook;
}

void die(const char *format, ...) {
    char message[MESSAGE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (fatal_hook)
        fatal_hook();
    (void)fprintf(stderr, "hanoi: %s\n", message);
    exit(STATUS_ERROR);
}

void die_on_error(struct parse_error error) {
    if (error.failed)
        die("%s", error.text);
}
