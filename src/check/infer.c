#include "check/infer.h"
#include "check/columns.h"
#include "check/input.h"
#include "util/alloc.h"

/* The rank of a candidate, most significant member first. */
struct score {
    size_t confirmed_move_count; /* its legal moves if they confirm it, or else 0 */
    size_t field_count;          /* in all its matches */
    bool is_usable;              /* it is not CONFIDENCE_SUGGEST_ONLY */
    size_t peg_index_sum;        /* the pegs are usually the last columns */
    bool has_high_confidence;    /* so that a single final row does not outrank the others */
};

/* Once a candidate has this many legal moves, a better one must be another reading of their text.
 * So only that text proposes further candidates, which are still scored on the whole sample. */
constexpr size_t PROPOSAL_MOVE_COUNT = 256;

struct selection {
    struct span sample;
    struct span proposal_text; /* a prefix of `sample` */
    struct pattern *best;
    struct score best_score;
    struct row_group groups[MAX_GROUP_COUNT];
    struct table table;
};

/* The outcome of replaying a candidate up to its first illegal move. */
struct replay_result {
    size_t legal_count;
    bool is_conclusive; /* the moves solve the puzzle, or are legal throughout a full sample */
    struct span rest;   /* after the last legal move */
    struct span proposal_text;
};

/* ---- Scoring ---- */

/* The single move "S -> T" uses the default names S, T, D. It must not pass as a solution with the
 * names S, H, T. */
static bool has_unshared_alias(const struct name_set *names, const struct match *match) {
    return !lexer_match_alias(names, match->fields[FIELD_FROM])->is_shared ||
           !lexer_match_alias(names, match->fields[FIELD_TO])->is_shared;
}

static struct replay_result replay_candidate(const struct pattern *pattern, struct span sample) {
    struct hanoi_replay replay;
    (void)hanoi_replay_start(&replay, &pattern->names->puzzle);
    struct replay_result result = {.rest = sample, .proposal_text = sample};
    bool identifies_names = false;
    for (struct match match; match_find_next(pattern, &result.rest, &match); result.legal_count++) {
        const struct hanoi_move move = {.from = match.from, .to = match.to};
        if (hanoi_replay_move(&replay, move) != HANOI_LEGAL) {
            result.rest = span_between(match.text.text, span_end(sample));
            return result;
        }
        if (result.legal_count == PROPOSAL_MOVE_COUNT)
            result.proposal_text = span_between(sample.text, match.text.text);
        identifies_names = identifies_names || has_unshared_alias(pattern->names, &match);
    }
    result.is_conclusive =
        identifies_names && (hanoi_is_solved(&replay.rest) || sample.size == SAMPLE_SIZE);
    return result;
}

static bool is_better_score(struct score a, struct score b) {
    if (a.confirmed_move_count != b.confirmed_move_count)
        return a.confirmed_move_count > b.confirmed_move_count;
    if (a.field_count != b.field_count)
        return a.field_count > b.field_count;
    if (a.is_usable != b.is_usable)
        return a.is_usable;
    if (a.peg_index_sum != b.peg_index_sum)
        return a.peg_index_sum > b.peg_index_sum;
    return a.has_high_confidence && !b.has_high_confidence;
}

/* A candidate that can only be suggested must be conclusive. The earlier candidate wins a tie. */
static void score_candidate(struct selection *selection, const struct pattern *pattern,
                            size_t fields_per_move, size_t peg_index_sum) {
    const struct replay_result result = replay_candidate(pattern, selection->sample);
    struct score score = {.is_usable = pattern->confidence != CONFIDENCE_SUGGEST_ONLY,
                          .peg_index_sum = peg_index_sum,
                          .has_high_confidence = pattern->confidence == CONFIDENCE_HIGH};
    if (result.is_conclusive || (result.legal_count >= CONFIRMATION_MOVE_COUNT && score.is_usable))
        score.confirmed_move_count = result.legal_count;
    /* Counting the remaining matches is slow, so skip it if the score cannot be the best. */
    if (score.confirmed_move_count < selection->best_score.confirmed_move_count ||
        (score.confirmed_move_count == 0 && !score.is_usable))
        return;
    score.field_count = fields_per_move * (result.legal_count +
                                           match_count_occurrences(pattern, result.rest, SIZE_MAX));
    if (score.field_count > 0 && is_better_score(score, selection->best_score)) {
        selection->best_score = score;
        *selection->best = *pattern;
        selection->proposal_text = result.proposal_text;
    }
}

/* ---- Candidates ---- */

/* In a short list, 1 2 3 2 4 may be the disks with one error, rather than the steps. */
static bool is_short_with_unordered_steps(const struct pattern *pattern, struct span sample) {
    bool is_ordered = true;
    uint64_t previous_step = 0;
    size_t count = 0;
    for (struct match match; match_find_next(pattern, &sample, &match);) {
        if (++count == CONFIRMATION_MOVE_COUNT)
            return false;
        const uint64_t step = parse_wrapping_uint64(match.fields[FIELD_STEP]);
        if (count > 1 && step <= previous_step)
            is_ordered = false;
        previous_step = step;
    }
    return !is_ordered;
}

/* As in '[{from} {to}'. */
static bool has_unclosed_bracket(const char *literals) {
    bool is_open = false;
    for (const char *c = literals; *c; c++)
        if (is_open_bracket(*c) || is_close_bracket(*c))
            is_open = is_open_bracket(*c);
    return is_open;
}

/* A template lacks its close bracket if the moves do, or if only the last one is truncated. */
static bool has_unclosed_moves(const struct pattern *pattern, struct span sample) {
    struct match first;
    return has_unclosed_bracket(pattern->format.literals) &&
           match_find_next(pattern, &sample, &first) &&
           !span_contains_any(span_until(sample, '\n'), ")]}") &&
           match_count_occurrences(pattern, sample, 1) > 0;
}

/* The bullet is optional in a match, but the reported template must be valid for --input-format. */
static bool build_pattern(struct pattern *pattern, const struct table *table,
                          const enum role roles[]) {
    char template[MAX_TEMPLATE_SIZE + 1];
    struct format format;
    if (!table_build_template(table, table->prototype.text, roles, template) ||
        format_parse(&format, template).failed ||
        !table_build_template(table, table->bullet.text, roles, template))
        return false;
    match_init_pattern(pattern, template, &format, table->names);
    return true;
}

/* Count the fields in the first `column_count` columns. The "a" in "de S a D" is a field only in a
 * name set with a peg A, which must not gain from it. */
static size_t count_fields(const struct table *table, const enum role roles[],
                           size_t column_count) {
    size_t count = 0;
    for (size_t i = 0; i < column_count; i++)
        if (roles[i] != ROLE_LITERAL || table->columns[i].cells[0].is_number)
            count++;
    return count;
}

static void try_columns(struct selection *selection, size_t from_index, size_t to_index) {
    const struct table *table = &selection->table;
    struct column_mapping mapping;
    struct pattern pattern;
    if (!columns_map_roles(&mapping, table, from_index, to_index) ||
        !build_pattern(&pattern, table, mapping.roles))
        return;
    pattern.confidence = mapping.confidence;
    pattern.anomaly = mapping.anomaly;
    if (mapping.step_may_be_disk && is_short_with_unordered_steps(&pattern, selection->sample)) {
        pattern.confidence = CONFIDENCE_SUGGEST_ONLY;
        pattern.anomaly = REASON_AMBIGUOUS_FIELDS;
    }
    if (has_unclosed_moves(&pattern, selection->sample))
        pattern.open_bracket = '\0';
    score_candidate(selection, &pattern, count_fields(table, mapping.roles, table->column_count),
                    count_fields(table, mapping.roles, from_index) +
                        count_fields(table, mapping.roles, to_index));
}

static void try_delimiter(struct selection *selection, const struct name_set *names,
                          char delimiter) {
    struct table *table = &selection->table;
    const size_t count =
        rows_find_groups(selection->groups, selection->proposal_text, names, delimiter);
    for (size_t i = 0; i < count; i++) {
        table_init(table, &selection->groups[i], selection->sample, names);
        for (size_t from_index = 0; from_index < table->column_count; from_index++)
            for (size_t to_index = 0; to_index < table->column_count; to_index++)
                try_columns(selection, from_index, to_index);
    }
}

/* A move has two pegs. Most name sets occur too rarely in the sample to confirm as many moves as
 * the best candidate, and counting their aliases is much faster than trying them. */
static bool has_enough_aliases(const struct selection *selection, const struct name_set *names) {
    const struct span sample = selection->proposal_text;
    const size_t move_count = selection->best_score.confirmed_move_count;
    const size_t min_count =
        2 * (move_count < PROPOSAL_MOVE_COUNT ? move_count : PROPOSAL_MOVE_COUNT);
    size_t count = 0;
    for (size_t i = 0; i < sample.size; i++) {
        if (!name_set_get_aliases(names, sample.text[i]) ||
            lexer_is_inside_word(sample, sample.text + i))
            continue;
        if (lexer_match_alias(names, span_skip(sample, i)) && ++count >= min_count)
            return true;
    }
    return false;
}

/* A move may be a line, a bracketed item, or one of several on a line. */
static void try_all_delimiters(struct selection *selection, const struct name_set *names) {
    try_delimiter(selection, names, '\n');
    try_delimiter(selection, names, DELIMITER_BRACKETS);
    for (const char *delimiter = ",;.:?|/\t "; *delimiter; delimiter++)
        if (span_contains(selection->proposal_text, *delimiter))
            try_delimiter(selection, names, *delimiter);
}

static void try_explicit_template(struct selection *selection, const struct name_set *names,
                                  const struct pattern_options *options) {
    struct pattern pattern;
    match_init_pattern(&pattern, options->template, options->format, names);
    pattern.is_strict = options->is_strict;
    if (has_unclosed_bracket(pattern.format.literals))
        pattern.open_bracket = '\0';
    score_candidate(selection, &pattern, 1, 0); /* the candidates differ only in their names */
}

bool infer_pattern(struct pattern *pattern, struct span text,
                   const struct pattern_options *options) {
    struct selection *selection = xcalloc(1, sizeof *selection);
    selection->sample = selection->proposal_text = span_truncate(text, SAMPLE_SIZE);
    selection->best = pattern;
    for (size_t i = 0; i < options->name_sets.count; i++) {
        const struct name_set *names = &options->name_sets.sets[i];
        if (options->template)
            try_explicit_template(selection, names, options);
        else if (has_enough_aliases(selection, names))
            try_all_delimiters(selection, names);
    }
    const bool is_found = selection->best_score.field_count > 0;
    free(selection);
    return is_found;
}
