#include "check/reader.h"
#include "check/lexer.h"

constexpr size_t MAX_TRUNCATED_MOVE_SIZE = 200;

/* Return the open bracket of a move that is still unclosed at the end of `text`, as in
 * "[1, 0, 2], [2, 0", if it is within `item`, a prefix of `text`. Otherwise return null. */
static const char *find_unclosed_move(const struct pattern *pattern, struct span item,
                                      struct span text) {
    if (!pattern->open_bracket || text.size - item.size > MAX_TRUNCATED_MOVE_SIZE)
        return nullptr;
    for (size_t size = 1; size <= text.size && size <= MAX_TRUNCATED_MOVE_SIZE; size++) {
        const char *cursor = span_end(text) - size;
        if (is_open_bracket(*cursor) || is_close_bracket(*cursor))
            return *cursor == pattern->open_bracket && cursor < span_end(item) ? cursor : nullptr;
    }
    return nullptr;
}

enum item { ITEM_INCOMPLETE, ITEM_MATCH, ITEM_OTHER };

/* Consume `size` unmatched bytes, and the newline after them if there is one. */
static inline enum item consume_line_end(struct reader *reader, size_t size) {
    state_end_line(reader->state, span_truncate(reader->input->unread, size));
    input_consume(reader->input, size);
    if (reader->input->ready_size > 0) {
        input_consume(reader->input, strlen("\n"));
        reader->state->line++;
    }
    return ITEM_OTHER;
}

/* Consume the next match and the text before it, or else the rest of the line. */
static enum item consume_item(struct reader *reader) {
    const struct pattern *pattern = reader->state->pattern;
    const struct span text = input_get_ready(reader->input);
    const bool is_complete = input_is_complete(reader->input);
    struct match *match = &reader->last_match;
    const enum search_result result = match_search_line(pattern, text, is_complete, match);
    const struct span unmatched = span_between(text.text, match->text.text);
    if (reader->input->buffer && unmatched.size > MAX_LOOKAHEAD) {
        state_stop(reader->state, REASON_LONG_LINE, unmatched);
        return ITEM_OTHER;
    }
    if (result == SEARCH_NEEDS_INPUT)
        return ITEM_INCOMPLETE;
    const struct span item = span_between(text.text, span_end(match->text));
    const char *unclosed = find_unclosed_move(pattern, item, text);
    if (unclosed && !is_complete)
        return ITEM_INCOMPLETE;
    if (unclosed) {
        state_end_truncated(reader->state, span_between(text.text, unclosed));
        input_consume(reader->input, text.size);
        return ITEM_OTHER;
    }
    if (result == SEARCH_NOT_FOUND)
        return consume_line_end(reader, unmatched.size);
    reader->last_item = item.text;
    state_add_match(reader->state, unmatched, match);
    input_consume(reader->input, item.size);
    return ITEM_MATCH;
}

bool reader_consume_match(struct reader *reader) {
    enum item item = ITEM_OTHER;
    while (item == ITEM_OTHER && reader->input->ready_size > 0 && state_needs_input(reader->state))
        item = *reader->input->unread.text == '\n' ? consume_line_end(reader, 0)
                                                   : consume_item(reader);
    return item == ITEM_MATCH;
}

bool reader_read_match(struct reader *reader, enum increment increment) {
    while (!reader_consume_match(reader)) {
        if (!reader_has_input(reader))
            return false;
        input_advance(reader->input, increment);
    }
    return true;
}

bool reader_has_input(const struct reader *reader) {
    const bool is_exhausted = reader->input->is_at_eof && reader->input->unread.size == 0;
    return state_needs_input(reader->state) && !is_exhausted;
}
