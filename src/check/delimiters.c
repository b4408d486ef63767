#include "check/delimiters.h"
#include "check/lexer.h"

#include <stdlib.h>

#define OPEN_TAG "<answer>"
#define CLOSE_TAG "</answer>"
#define WHITESPACE " \t\n\v\f\r"

/* Order by start, then by size. */
static int compare_blocks(const void *left, const void *right) {
    const struct span *a = &((const struct delimited_block *)left)->span;
    const struct span *b = &((const struct delimited_block *)right)->span;
    if (a->text != b->text)
        return a->text < b->text ? -1 : 1;
    if (a->size != b->size)
        return a->size < b->size ? -1 : 1;
    return 0;
}

/* Sort `blocks`, and discard all but the last MAX_BLOCK_COUNT. */
static void keep_last_blocks(struct delimited_blocks *blocks) {
    qsort(blocks->items, blocks->count, sizeof *blocks->items, compare_blocks);
    if (blocks->count <= MAX_BLOCK_COUNT)
        return;
    memmove(blocks->items, &blocks->items[blocks->count - MAX_BLOCK_COUNT],
            MAX_BLOCK_COUNT * sizeof *blocks->items);
    blocks->count = MAX_BLOCK_COUNT;
    blocks->is_truncated = true;
}

static void add_block(struct delimited_blocks *blocks, struct span span, enum block_kind kind) {
    if (blocks->count == sizeof blocks->items / sizeof *blocks->items)
        keep_last_blocks(blocks);
    blocks->items[blocks->count++] = (struct delimited_block){span, kind};
}

/* Return the suffix of `text` that starts at the first `marker`. Without one it is empty. */
static struct span skip_to(struct span text, const char *marker) {
    text = span_skip(text, span_until(text, *marker).size); /* memchr is faster than memmem */
    const char *found = memmem(text.text, text.size, marker, strlen(marker));
    return span_between(found ? found : span_end(text), span_end(text));
}

static struct span skip_past_last(struct span text, const char *marker) {
    for (struct span rest; (rest = skip_to(text, marker)).size > 0;)
        text = span_skip(rest, strlen(marker));
    return text;
}

static bool is_programming_language(struct span name) {
    struct span languages = span_from_string("c c++ cpp c# csharp go haskell java javascript js "
                                             "kotlin php py python ruby rust swift ts typescript");
    while (languages.size > 0)
        if (span_equal_ignore_case(name, span_take_item(&languages, ' ')))
            return true;
    return false;
}

/* The line of an opening fence may name a language. The last fence may be unclosed. */
static void add_fenced_blocks(struct delimited_blocks *blocks, struct span text) {
    while (span_contains(text = skip_to(text, FENCE), '\n')) {
        const struct span language = span_skip(span_take_item(&text, '\n'), strlen(FENCE));
        const struct span rest = skip_to(text, FENCE);
        add_block(blocks, span_between(text.text, rest.text),
                  is_programming_language(span_trim(language)) ? BLOCK_SOURCE_CODE : BLOCK_PLAIN);
        text = span_skip_clamped(rest, strlen(FENCE));
    }
}

/* An open tag without a close tag is a mention of the tag, or starts a truncated answer. Either way
 * the rest is undelimited text. */
static void add_tagged_blocks(struct delimited_blocks *blocks, struct span text) {
    for (struct span rest; (rest = skip_to(text, CLOSE_TAG)).size > 0;) {
        const struct span content = skip_past_last(span_between(text.text, rest.text), OPEN_TAG);
        if (content.text > text.text)
            add_block(blocks, content, BLOCK_ANSWER);
        text = span_skip(rest, strlen(CLOSE_TAG));
    }
}

struct span delimiters_skip_tags(struct span text) {
    return skip_past_last(skip_past_last(text, OPEN_TAG), CLOSE_TAG);
}

/* Return the end of the list whose first item starts before `rest`: after "], ]", or at a fence, a
 * tag or the end of the text if it is truncated. */
static const char *find_list_end(struct span rest) {
    bool follows_item = false;
    for (; rest.size > 0 && !span_starts_with(rest, FENCE) && !span_starts_with(rest, CLOSE_TAG);
         rest = span_skip(rest, 1)) {
        const char c = *rest.text;
        if (c == ']' && follows_item)
            return rest.text + 1;
        if (!is_space(c) && c != ',' && c != '.')
            follows_item = is_close_bracket(c);
    }
    return rest.text;
}

/* A list starts with "[" and the bracket of an item: "[[1, 0, 2], ..." or "[('A', 'C'), ...". */
static void add_bracketed_blocks(struct delimited_blocks *blocks, struct span text) {
    while ((text = span_skip(text, span_until(text, '[').size)).size > 0) {
        const char *start = text.text;
        text = span_trim_start(span_skip(text, 1));
        if (text.size > 0 && is_open_bracket(*text.text)) {
            const char *end = find_list_end(span_skip(text, 1));
            add_block(blocks, span_between(start, end), BLOCK_PLAIN);
            text = span_between(end, span_end(text));
        }
    }
}

void delimiters_find_blocks(struct delimited_blocks *blocks, struct span text) {
    blocks->count = 0;
    blocks->is_truncated = false;
    add_fenced_blocks(blocks, text);
    add_tagged_blocks(blocks, text);
    add_bracketed_blocks(blocks, text);
    keep_last_blocks(blocks);
}

/* ---- Empty lists ---- */

/* As "Final answer:" or an opening fence does. */
static bool introduces_list(struct span text) {
    const struct span line = span_trim(span_get_last_line(span_trim_end_any(text, WHITESPACE "*")));
    return span_ends_with(line, ":") || span_ends_with(line, "=") ||
           span_starts_with(line, FENCE) || span_ends_with(line, OPEN_TAG);
}

bool delimiters_ends_with_empty_list(struct span text) {
    text = span_trim_end_any(text, WHITESPACE);
    if (span_ends_with(text, CLOSE_TAG))
        text.size -= strlen(CLOSE_TAG);
    text = span_trim_end_any(text, WHITESPACE "}`");
    if (!span_ends_with(text, "]"))
        return false;
    text = span_trim_end_any(span_truncate(text, text.size - 1), WHITESPACE);
    if (!span_ends_with(text, "["))
        return false;
    text.size--;
    const struct span prefix = span_trim(span_get_last_line(text));
    if (prefix.size == 0 || span_ends_with(prefix, OPEN_TAG))
        return introduces_list(text);
    const struct span name = span_trim_end_any(prefix, WHITESPACE "=:");
    const struct span expected = span_from_string("moves");
    const bool is_named_moves =
        name.size >= expected.size &&
        span_equal_ignore_case(span_skip(name, name.size - expected.size), expected);
    return is_named_moves && name.size < prefix.size;
}
