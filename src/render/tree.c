#include "render/tree.h"
#include "format/puzzle.h"
#include "output/progress.h"
#include "output/stream.h"
#include "util/alloc.h"

#include <assert.h>
#include <langinfo.h>
#include <locale.h>

constexpr size_t MAX_TREE_HEIGHT = HANOI_MAX_DISKS + 2;

/* One level of indentation, padded for append_padded(). */
struct glyph {
    char text[COPY_PADDING];
    size_t size;
};

#define GLYPH(text) {text, sizeof(text) - 1}

struct connector {
    struct glyph branch;       /* on the line of a child */
    struct glyph continuation; /* in the same columns, on the lines of its descendants */
};

struct glyph_set {
    struct connector inner_child, last_child;
};

static const struct glyph_set ascii_glyphs = {.inner_child = {GLYPH("|-- "), GLYPH("|   ")},
                                              .last_child = {GLYPH("`-- "), GLYPH("    ")}};
static const struct glyph_set box_glyphs = {.inner_child = {GLYPH("├── "), GLYPH("│   ")},
                                            .last_child = {GLYPH("└── "), GLYPH("    ")}};

struct ancestor {
    size_t remaining_child_count;
    size_t indent_size; /* before the branches of its children */
};

struct tree_writer {
    struct tree tree;
    const struct glyph_set *glyphs;
    size_t depth; /* of the next node; 0 for the root */
    struct ancestor ancestors[MAX_TREE_HEIGHT];
    /* Shared by all ancestors: the indent of each is a prefix of the indent of the next. */
    char indent[MAX_TREE_HEIGHT * sizeof "│   " + COPY_PADDING];
};

/* ---- Counting children, because the last child has a different connector ---- */

struct child_counter {
    bool is_inside_parent;
    size_t child_count;
};

static bool count_move(void *context, struct hanoi_move) {
    struct child_counter *counter = context;
    counter->child_count++;
    return true;
}

static enum hanoi_answer count_task(void *context, const struct hanoi_task *) {
    struct child_counter *counter = context;
    if (!counter->is_inside_parent) {
        counter->is_inside_parent = true;
        return HANOI_DESCEND;
    }
    counter->child_count++;
    return HANOI_SKIP;
}

/* Count the children of `task`, or of the puzzle if `task` is null. */
static size_t count_children(const struct hanoi_solution *solution, const struct hanoi_task *task) {
    struct child_counter counter = {.is_inside_parent = task == nullptr};
    const struct hanoi_visitor visitor = {
        .move = count_move, .enter = count_task, .context = &counter};
    hanoi_walk(solution, task, &visitor);
    return counter.child_count;
}

/* ---- Branches ---- */

static char *append_glyph(char *out, const struct glyph *glyph) {
    return append_padded(out, (struct span){glyph->text, glyph->size});
}

/* Return the connector of the current child of `parent`. */
static const struct connector *get_connector(const struct tree_writer *writer,
                                             const struct ancestor *parent) {
    return parent->remaining_child_count > 0 ? &writer->glyphs->inner_child
                                             : &writer->glyphs->last_child;
}

/* Start the line of the next node, and return the position for its label. */
static char *begin_node(struct tree_writer *writer) {
    progress_add(1);
    char *out = output_reserve();
    if (writer->depth == 0)
        return out;
    struct ancestor *parent = &writer->ancestors[writer->depth - 1];
    parent->remaining_child_count--;
    out = append_padded(out, (struct span){writer->indent, parent->indent_size});
    return append_glyph(out, &get_connector(writer, parent)->branch);
}

/* Make the current node the parent of the next `child_count` nodes of the level below. */
static void push_ancestor(struct tree_writer *writer, size_t child_count) {
    assert(writer->depth < MAX_TREE_HEIGHT);
    char *end = writer->indent;
    if (writer->depth > 0) {
        const struct ancestor *parent = &writer->ancestors[writer->depth - 1];
        end = append_glyph(end + parent->indent_size, &get_connector(writer, parent)->continuation);
    }
    writer->ancestors[writer->depth++] = (struct ancestor){
        .remaining_child_count = child_count, .indent_size = (size_t)(end - writer->indent)};
}

static void pop_ancestor(void *context) {
    struct tree_writer *writer = context;
    writer->depth--;
}

/* ---- Labels ---- */

static char *append_spares(char *out, const struct peg_names *pegs, uint64_t spares) {
    const char *const start = out;
    for (hanoi_peg peg = 0; peg < pegs->count; peg++) {
        const bool is_spare = (spares >> peg) & 1;
        if (!is_spare)
            continue;
        if (out > start)
            *out++ = '+';
        out = append_padded(out, peg_names_get(pegs, peg));
    }
    return out;
}

/* For example, "(S,T,D,3)" or "(S,T1+T2,D,4..6)". */
static char *append_task(char *out, const struct peg_names *pegs, const struct hanoi_task *task) {
    *out++ = '(';
    out = append_padded(out, peg_names_get(pegs, task->src));
    *out++ = ',';
    out = append_spares(out, pegs, task->spares);
    *out++ = ',';
    out = append_padded(out, peg_names_get(pegs, task->dst));
    *out++ = ',';
    if (task->base > 0) {
        out = append_number(out, task->base + 1);
        out = append_span(out, span_from_string(".."));
    }
    out = append_number(out, task->base + task->n);
    *out++ = ')';
    return out;
}

/* For example, "(3//2,1 -> 2,1//3)". */
static char *append_puzzle(char *out, const struct hanoi_puzzle *puzzle) {
    *out++ = '(';
    out = position_append(out, &puzzle->start, puzzle->disks, puzzle->pegs);
    out = stpcpy(out, " -> ");
    out = position_append(out, &puzzle->goal, puzzle->disks, puzzle->pegs);
    *out++ = ')';
    return out;
}

static char *append_move_count(char *out, const struct hanoi_solution *solution,
                               const struct hanoi_task *task) {
    const struct hanoi_number move_count = hanoi_length(solution, task);
    *out++ = ' ';
    out = stpcpy(out, hanoi_number_format(&move_count).text);
    out = stpcpy(out, " move");
    return stpcpy(out, get_plural_suffix(hanoi_number_clamp(&move_count)));
}

/* ---- Nodes ---- */

/* Finish the line of `task`, whose label ends at `out`. Return whether to visit its children. */
static enum hanoi_answer end_inner_node(struct tree_writer *writer, char *out,
                                        const struct hanoi_task *task) {
    const bool is_collapsed = writer->depth == writer->tree.max_depth;
    if (is_collapsed)
        out = append_move_count(out, writer->tree.solution, task);
    *out++ = '\n';
    output_commit(out);
    if (is_collapsed)
        return HANOI_SKIP;
    push_ancestor(writer, count_children(writer->tree.solution, task));
    return HANOI_DESCEND;
}

static enum hanoi_answer write_puzzle(struct tree_writer *writer) {
    return end_inner_node(writer, append_puzzle(begin_node(writer), writer->tree.puzzle), nullptr);
}

static enum hanoi_answer write_task(void *context, const struct hanoi_task *task) {
    struct tree_writer *writer = context;
    return end_inner_node(writer, append_task(begin_node(writer), writer->tree.pegs, task), task);
}

static bool write_move(void *context, struct hanoi_move move) {
    struct tree_writer *writer = context;
    char *out = begin_node(writer);
    output_commit(format_append_move(out, writer->tree.move_format, writer->tree.pegs, move));
    return true;
}

static bool is_utf8_locale(void) {
    return setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

void tree_write(const struct tree *tree) {
    /* Not on the stack: hanoi_walk() may need 104 KiB of the 128 KiB that the program supports. */
    struct tree_writer *writer = xcalloc(1, sizeof *writer);
    writer->tree = *tree;
    writer->glyphs = is_utf8_locale() ? &box_glyphs : &ascii_glyphs;
    const struct hanoi_visitor visitor = {
        .move = write_move, .enter = write_task, .leave = pop_ancestor, .context = writer};
    const enum hanoi_answer answer =
        tree_has_puzzle_root(tree) ? write_puzzle(writer) : HANOI_DESCEND;
    if (answer == HANOI_DESCEND)
        hanoi_walk(tree->solution, nullptr, &visitor);
    free(writer);
}
