/* Growable buffers. */
#include "support/support.h"

#include <unistd.h>

void *xrealloc(void *memory, size_t size) {
    void *resized = realloc(memory, size);
    if (!resized)
        abort();
    return resized;
}

void append_bytes(struct buffer *buffer, const char *bytes, size_t size) {
    if (!buffer->bytes || buffer->size + size >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->size + size) + 1;
        buffer->bytes = xrealloc(buffer->bytes, buffer->capacity);
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void append_printf(struct buffer *buffer, const char *format, ...) {
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    assert_between(size, 0, sizeof line - 1);
    append_bytes(buffer, line, (size_t)size);
}

void append_file(struct buffer *buffer, int fd) {
    char chunk[50000];
    append_bytes(buffer, "", 0);
    for (ssize_t size; (size = read(fd, chunk, sizeof chunk)) > 0;) {
        append_bytes(buffer, chunk, (size_t)size);
        assert_true(buffer->size < 200000000);
    }
}

void assert_buffers_equal(struct buffer actual, struct buffer expected, const char *command) {
    if (actual.size != expected.size ||
        (actual.size > 0 && memcmp(actual.bytes, expected.bytes, actual.size) != 0))
        fail_msg("output differs (%zu bytes, expected %zu) for: %s", actual.size, expected.size,
                 command);
}

void write_file(const char *path, struct buffer buffer) {
    FILE *file = fopen(path, "w");
    assert_true(file && fwrite(buffer.bytes, 1, buffer.size, file) == buffer.size &&
                fclose(file) == 0);
}
