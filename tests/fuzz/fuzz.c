/* libFuzzer targets for the parsers; FUZZ_TARGET names one. Besides passing the sanitizers,
 * accepted input must round-trip, and messages must have no control characters. */
#include "fuzz.h"
#include "check/check.h"
#include "check/preprocess.h"
#include "format/puzzle.h"
#include "util/utf8.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static bool is_safe(const char *text) {
    while (*text && !iscntrl((unsigned char)*text))
        text++;
    return !*text;
}

static bool is_accepted(struct parse_error error) {
    assert(is_safe(error.text));
    return !*error.text;
}

static void fuzz_number(struct span input) {
    struct hanoi_number number;
    if (!hanoi_number_parse(&number, input.text))
        return;
    const struct hanoi_digits digits = hanoi_number_format(&number);
    const char *significant = input.text + strspn(input.text, "+0");
    assert(strcmp(digits.text, *significant ? significant : "0") == 0);
}

static void fuzz_pegs(struct span input) {
    struct peg_names pegs = {0};
    if (!is_accepted(peg_names_parse(&pegs, input.text)))
        return;
    assert(pegs.count >= 3);
    for (hanoi_peg peg = 0; peg < pegs.count; peg++) {
        assert(peg_names_find(&pegs, span_from_string(pegs.names[peg])) == peg);
        assert(is_safe(pegs.names[peg]) && !strpbrk(pegs.names[peg], "\"\\,=/ "));
        assert(utf8_get_width(peg_names_get(&pegs, peg)) <= MAX_NAME_SIZE);
    }
}

static void fuzz_position(struct span input) {
    struct hanoi_board board;
    struct hanoi_board reparsed;
    uint32_t disks;
    uint32_t reparsed_disk_count;
    if (!is_accepted(position_parse(&board, &disks, input.text, 3)))
        return;
    assert(is_accepted(position_parse(&reparsed, &reparsed_disk_count,
                                      position_format(&board, disks, 3).text, 3)));
    assert(disks == reparsed_disk_count && memcmp(&board, &reparsed, disks) == 0);
}

/* A template without steps must match its own output, unless a field can complete its markup. */
static void fuzz_template(struct span input) {
    static struct name_sets sets;
    struct format format;
    struct peg_names pegs = {0};
    if (!is_accepted(format_parse(&format, input.text)))
        return;
    (void)peg_names_parse(&pegs, "P,Q,a_name_that_has_all_of_32_bytes_");
    (void)name_sets_init(&sets, &pegs, &(struct puzzle_options){0}, 9);
    struct pattern pattern;
    match_init_pattern(&pattern, input.text, &format, &sets.sets[0]);
    char line[MAX_LINE_SIZE];
    const size_t size =
        (size_t)(format_append_move(line, &format, &pegs, (struct hanoi_move){7, 1, 2}) - line);
    (void)preprocess_text(&(struct preprocessor){.keeps_boards = true, .keeps_comments = true},
                          line, size, true);
    assert(match_count_occurrences(&pattern, (struct span){line, size}, 1) == 1 ||
           strchr(input.text, '\033') || strchr(input.text, '\xc2') || strstr(input.text, "\\u") ||
           format.field_counts[FIELD_STEP] > 0);
}

/* The bits of `option_bits` select the options. */
static void choose_options(struct check_options *options, uint8_t option_bits) {
    static const char *const names[] = {"3", "3", "12", "左,1,P1"};
    static const char *const templates[] = {
        nullptr, nullptr, nullptr, nullptr, nullptr, "json", "csv", "{disk}0{from}\\n{to}1{step}"};
    static struct format format;
    struct peg_names pegs = {0};
    (void)peg_names_parse(&pegs, names[option_bits >> 3 & 3]);
    (void)name_sets_init(&options->pattern.name_sets, &pegs, &(struct puzzle_options){0}, 3);
    options->checks_last_list = option_bits >> 5 & 1;
    options->pattern.template = templates[option_bits & 7];
    options->pattern.format = &format;
    options->pattern.is_strict = options->pattern.template && !options->checks_last_list;
    if (options->pattern.template)
        (void)format_parse(&format, options->pattern.template);
}

/* Create a file of `size` bytes that repeats `text`. */
static int create_file(struct span text, size_t size) {
    const int fd = memfd_create("list", 0);
    char *list = malloc(size);
    assert(list);
    for (size_t i = 0; i < size; i++)
        list[i] = text.text[i % text.size];
    const ssize_t written = pwrite(fd, list, size, 0);
    assert(written == (ssize_t)size);
    free(list);
    return fd;
}

/* The first byte selects the options. Occasionally the rest is repeated to exceed a buffer. */
static void fuzz_reader(struct span input) {
    static struct check_options options;

    static struct verdict verdict;
    if (input.size < 2)
        return;
    const uint8_t option_bits = (uint8_t)*input.text;
    choose_options(&options, option_bits);
    options.uses_cache = true;
    const bool is_repeated = option_bits % 0x20 == 0 && option_bits >= 0xc0 && input.size % 64 == 0;
    const int fd = create_file(span_skip(input, 1), is_repeated ? 300000 : input.size - 1);
    check_input(&verdict, fd, &options);
    close(fd);
    assert(is_safe(verdict.reason) && is_safe(verdict.hint));
    assert((verdict.outcome == OUTCOME_SOLVED) == !*verdict.reason);
    assert(!*verdict.template || is_accepted(format_parse(&(struct format){0}, verdict.template)));
    assert(verdict.outcome != OUTCOME_SOLVED ||
           verdict.move_count >= (verdict.puzzle->pegs == 3 ? 7 : 5));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const struct {
        const char *name;
        void (*run)(struct span input);
    } targets[] = {{"number", fuzz_number},
                   {"pegs", fuzz_pegs},
                   {"position", fuzz_position},
                   {"template", fuzz_template},
                   {"reader", fuzz_reader}};
    const char *name = getenv("FUZZ_TARGET");
    char *text = calloc(size + 1, 1);
    assert(name && text);
    memcpy(text, data, size);
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++)
        if (strcmp(name, targets[i].name) == 0)
            targets[i].run((struct span){text, size});
    free(text);
    return 0;
}
