/* The interface to check/check.h: from the options and a file to a report. */
#ifndef CLI_CHECKER_H
#define CLI_CHECKER_H

#include "cli/options.h"
#include "cli/report.h"

struct checker;

/* Allocate a checker for `options`, or exit if they are invalid. The caller frees it. Unless
 * `visitor` is null, it receives the legal moves of each list. */
[[nodiscard]] struct checker *checker_create(const struct options *options,
                                             const struct hanoi_visitor *visitor);
/* Check the move list in the file `path`, or on standard input if `path` is "-". The result is
 * valid until the next call on `checker`. */
const struct report *checker_check_file(struct checker *checker, const char *path);

#endif
