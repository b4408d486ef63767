/* Blocking reads from any file descriptor. */
#ifndef UTIL_IO_H
#define UTIL_IO_H

#include <sys/types.h>

/* Like read(), but retry after a signal, and wait if `fd` is nonblocking and has no data. */
[[nodiscard]] ssize_t read_with_retry(int fd, char *buffer, size_t capacity);

#endif
