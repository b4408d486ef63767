/* Exit statuses and error messages. */
#ifndef UTIL_ERROR_H
#define UTIL_ERROR_H

#include "util/escape.h"

/* As with grep and cmp, 1 is a negative result and 2 is an error. */
enum exit_status { STATUS_OK, STATUS_CHECK_FAILED, STATUS_ERROR };

/* The result of a parser. */
struct [[nodiscard]] parse_error {
    bool failed;
    char text[512]; /* one line, with the user's text escaped; empty unless `failed` */
};

#define NO_PARSE_ERROR ((struct parse_error){})

/* Return a failure whose text is the printf-style `format` with its arguments. */
[[gnu::format(printf, 1, 2)]] struct parse_error make_parse_error(const char *format, ...);

/* Make die() call `hook` before it prints. atexit() would run too late: the message would appear on
 * the terminal's alternate screen. */
void set_fatal_hook(void (*hook)(void));
/* Print "hanoi: " and the printf-style `format` on standard error, and exit with STATUS_ERROR. */
[[noreturn, gnu::format(printf, 1, 2)]] void die(const char *format, ...);
/* Call die() with the text of `error` if it is a failure. */
void die_on_error(struct parse_error error);

/* Return the suffix of a regular English noun for `count` items. */
static inline const char *get_plural_suffix(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
