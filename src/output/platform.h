/* Pipe and memory features that differ between systems. Outside Linux, or with -DHANOI_PORTABLE,
 * there is no zero-copy transfer and there are no huge pages. */
#ifndef OUTPUT_PLATFORM_H
#define OUTPUT_PLATFORM_H

#include <sys/types.h>
#include <sys/uio.h>

/* Enlarge the buffer of the pipe `fd`. A failure only costs speed, and is ignored. */
void pipe_grow_buffer(int fd);
/* Like writev(), but pass the pages of `iovecs` to the pipe `fd` by reference. After any error but
 * EINTR and EAGAIN, the caller should fall back to writev(). */
[[nodiscard]] ssize_t pipe_splice_pages(int fd, const struct iovec *iovecs, size_t iovec_count);

/* A region is an anonymous mapping for bytes that are passed to pipe_splice_pages(). The reader may
 * reference its pages indefinitely, so they must never be reused, as malloc() would do. */
constexpr size_t REGION_SIZE = 2 << 20; /* one huge page */

/* Map a zeroed region of ordinary pages. Return null on failure. */
[[nodiscard]] char *region_map(void);
/* Map a zeroed region as one huge page. Return null if the kernel provides none. A pipe transfers
 * huge pages 1.3 to 1.8 times as fast, but zeroing one takes longer than a short run. */
[[nodiscard]] char *region_map_huge(void);
/* Replace the huge page of `region` with a zeroed one; a pipe that references the old page keeps
 * it. On failure, return false: `region` may then only be unmapped. */
[[nodiscard]] bool region_replace_huge_page(char *region);
/* Unmap `region`. The pages that a pipe references keep their contents. */
void region_unmap(char *region);

#endif
