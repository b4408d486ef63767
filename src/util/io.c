#include "util/io.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

ssize_t read_with_retry(int fd, char *buffer, size_t capacity) {
    for (;;) {
        const ssize_t size = read(fd, buffer, capacity);
        if (size >= 0 || (errno != EAGAIN && errno != EINTR))
            return size;
        (void)poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, -1);
    }
}
