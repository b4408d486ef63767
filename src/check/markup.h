/* Markup: ECMA-48 escape sequences, JSON's \uXXXX escapes, double quotes and no-break spaces. */
#ifndef CHECK_MARKUP_H
#define CHECK_MARKUP_H

#include "util/span.h"

/* If markup starts the `size` bytes at `text`, decode it or replace it with spaces, in place.
 * Return the number of bytes that are then final: the markup, or else the first character. */
size_t markup_replace(char *text, size_t size);
/* Return true if bytes after the nonempty `text` could change the effect of markup_replace(). */
bool markup_is_incomplete(struct span text);

#endif
