/* The system calls on standard output. Unlike stdio, they lose no bytes to a signal or O_NONBLOCK.
 * A failed write exits with STATUS_ERROR. */
#ifndef OUTPUT_SINK_H
#define OUTPUT_SINK_H

#include <stddef.h>
#include <stdint.h>
#include <sys/uio.h>

constexpr size_t MAX_IOVEC_COUNT = 128;

enum sink_kind {
    SINK_UNKNOWN,    /* the output so far is too short to gain from detecting it */
    SINK_FILE,       /* anything but a pipe, including a terminal */
    SINK_PIPE,       /* a pipe without vmsplice() */
    SINK_SPLICE_PIPE /* a pipe that accepts pages by reference */
};

enum transfer_mode {
    TRANSFER_COPY,
    TRANSFER_ZERO_COPY /* the bytes must never change; sinks but SINK_SPLICE_PIPE copy them */
};

/* Write all bytes of the `iovec_count` <= MAX_IOVEC_COUNT `iovecs` in `mode`. Modifies `iovecs`. */
void sink_write(struct iovec *iovecs, size_t iovec_count, enum transfer_mode mode);
/* Close standard output, and exit if that reports a write error. */
void sink_close(void);

/* Return the kind of file that standard output is. */
enum sink_kind sink_get_kind(void);
/* Return the number of bytes written so far. */
uint64_t sink_get_written_size(void);

#endif
