#include "check/check.h"
#include "check/delimiters.h"
#include "check/locate.h"
#include "check/starts.h"

#include <stdlib.h>

constexpr size_t MAX_TEXT_SIZE = 1 << 30; /* for --last, which keeps the text in memory */

/* One call of check_input(). */
struct check_context {
    const struct check_options *options;
    struct input input;
    struct text text;              /* with --last all of the input, and otherwise the sample */
    struct quoted first_line_text; /* before preprocessing */
};

static uint64_t count_lines(struct span text) {
    return span_count(text, '\n') + (span_get_last_line(text).size > 0 ? 1 : 0);
}

/* Without --last, numbers before a "[]" may be unrecognized moves. */
static void check_text_without_moves(struct verdict *verdict, const struct check_context *context) {
    const struct pattern_options *options = &context->options->pattern;
    const struct span text = text_get_span(&context->text);
    const bool may_ignore_prefix = context->options->checks_last_list || !span_contains_digit(text);
    if (classify_is_list_syntax(text, &options->name_sets.sets[0]) ||
        (delimiters_ends_with_empty_list(text) && may_ignore_prefix))
        explain_empty_list(verdict, context->text.first_line - 1 + count_lines(text), options);
    else
        explain_no_pattern(verdict, text, context->first_line_text.text, options);
}

/* ---- The last list in a text ---- */

/* Replay the text of `list` again, for `visitor`. */
static void visit_moves(const struct located_list *list, const struct hanoi_visitor *visitor) {
    struct input input = input_from_text(list->state.text, list->state.first_line);
    struct replay_state state;
    state_init(&state, &list->pattern, list->state.first_line);
    state.visitor = visitor;
    replay_input(&state, &input, false);
}

static uint64_t count_lines_after(const struct text *text, struct span list) {
    const struct span suffix = span_between(span_end(list), text->bytes + text->size);
    const size_t same_line_size = span_ends_with(list, "\n") ? 0 : span_through(suffix, '\n').size;
    return count_lines(span_skip(suffix, same_line_size));
}

static void check_last_list(struct verdict *verdict, const struct check_context *context) {
    const struct check_options *options = context->options;
    enum unreadable_reason reason = REASON_NONE;
    struct located_list *list = nullptr;
    if (!delimiters_ends_with_empty_list(text_get_span(&context->text)))
        list = locate_last_list(&context->text, &options->pattern, options->uses_cache, &reason);
    if (list) {
        explain_state(verdict, &list->state, &options->pattern);
        verdict->ignored_line_count += count_lines_after(&context->text, list->state.text);
        if (options->visitor)
            visit_moves(list, options->visitor);
        free(list);
    } else if (reason != REASON_NONE) {
        explain_unreadable(verdict, reason, 0, nullptr);
    } else {
        check_text_without_moves(verdict, context);
    }
}

/* ---- The only list in a text ---- */

/* Return the start of a delimited list that follows a match of `pattern`, or null. */
static const char *find_second_list(const struct check_context *context,
                                    const struct pattern *pattern) {
    const struct pattern_options *options = &context->options->pattern;
    struct span rest = text_get_span(&context->text);
    struct match first;
    if (options->template || !match_find_next(pattern, &rest, &first))
        return nullptr;
    return locate_delimited_list(&context->text, rest.text, options);
}

/* Make the failing `verdict` unreadable if the last list in the text solves the puzzle. */
static void compare_with_last_list(struct verdict *verdict, const struct check_context *context) {
    const struct check_options *options = context->options;
    enum unreadable_reason reason;
    struct located_list *last =
        locate_last_list(&context->text, &options->pattern, options->uses_cache, &reason);
    if (!last)
        return;
    const bool is_solved = verdict_get_outcome(&last->state) == OUTCOME_SOLVED;
    if (last->state.stop_reason == REASON_AMBIGUOUS_START)
        explain_unreadable(verdict, REASON_AMBIGUOUS_START, 0, nullptr);
    else if (is_solved && verdict->outcome != OUTCOME_UNREADABLE)
        explain_unreadable(verdict, REASON_ONLY_LAST_LIST_SOLVES, 0, nullptr);
    else if (is_solved)
        stpcpy(verdict->hint, HINT_LAST);
    free(last);
}

static void replay_only_list(struct verdict *verdict, struct check_context *context,
                             const struct pattern *pattern) {
    const struct check_options *options = context->options;
    struct replay_state state;
    state_init(&state, pattern, context->input.first_line);
    state.text = text_get_span(&context->text);
    state.visitor = options->visitor;
    replay_input(&state, &context->input, options->uses_cache && !options->visitor);
    starts_check_prompt(&state);
    explain_state(verdict, &state, &options->pattern);
}

static void check_only_list(struct verdict *verdict, struct check_context *context) {
    const struct pattern_options *options = &context->options->pattern;
    const bool is_complete = context->text.size < SAMPLE_SIZE;
    struct pattern pattern;
    if (infer_pattern(&pattern, text_get_span(&context->text), options)) {
        replay_only_list(verdict, context, &pattern);
        /* A preceding draft must neither fail a correct list nor pass an incorrect one. */
        const char *second = find_second_list(context, &pattern);
        if (second)
            explain_unreadable(verdict, REASON_SECOND_LIST, text_get_line(&context->text, second),
                               nullptr);
        else if (verdict->outcome != OUTCOME_SOLVED && is_complete)
            compare_with_last_list(verdict, context);
    } else if (is_complete) {
        check_text_without_moves(verdict, context);
    } else {
        explain_no_pattern(verdict, text_get_span(&context->text), context->first_line_text.text,
                           options);
        explain_add_hint(verdict, "if the moves start after the first 64 KiB, use --last");
    }
}

/* ---- The input ---- */

/* An explicit template may itself resemble a board, "({disk}) ({from}) ({to})", or a comment. */
static struct preprocessor make_preprocessor(const struct check_options *check_options) {
    const struct pattern_options *options = &check_options->pattern;
    return (struct preprocessor){
        .peg_count = options->name_sets.sets[0].pegs.count,
        .keeps_boards = options->is_strict,
        .keeps_comments = options->template && strpbrk(options->template, "#/"),
        .keeps_headings = check_options->checks_last_list,
    };
}

/* Copy and preprocess context->text. Return REASON_NONE, or why it is incomplete. */
static enum unreadable_reason load_text(struct check_context *context) {
    struct text *text = &context->text;
    const size_t max_size = context->options->checks_last_list ? MAX_TEXT_SIZE + 1 : SAMPLE_SIZE;
    text->first_line = context->input.first_line;
    text->bytes = input_copy(&context->input, max_size, &text->size);
    if (text->size > MAX_TEXT_SIZE)
        return REASON_INPUT_TOO_LARGE;
    context->first_line_text =
        quote_span(span_until_any(span_truncate(text_get_span(text), SAMPLE_SIZE), "\r\n"));
    struct preprocessor preprocessor = context->input.preprocessor;
    (void)preprocess_text(&preprocessor, text->bytes, text->size, true);
    return text->size < max_size ? context->input.error : REASON_NONE;
}

void check_input(struct verdict *verdict, int fd, const struct check_options *options) {
    struct check_context context = {.options = options};
    input_open(&context.input, fd, make_preprocessor(options));
    const enum unreadable_reason error = load_text(&context);
    const struct text *text = &context.text;
    *verdict = (struct verdict){.puzzle = &options->pattern.name_sets.sets[0].puzzle};
    if (error == REASON_INPUT_TOO_LARGE || error == REASON_OUT_OF_MEMORY)
        explain_unreadable(verdict, error, 0, nullptr);
    else if (error != REASON_NONE)
        explain_unreadable(verdict, error, text_get_line(text, text->bytes + text->size),
                           strerror(context.input.error_number));
    else if (options->checks_last_list)
        check_last_list(verdict, &context);
    else
        check_only_list(verdict, &context);
    free(text->bytes);
    input_close(&context.input);
}
