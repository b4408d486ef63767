#include "check/name_sets.h"
#include "util/append.h"

/* Space-separated aliases for each of three pegs, with the primary alias first. */
static const char *const three_peg_aliases[][3] = {
    {"X", "Y", "Z"},
    {"L", "M C", "R"},
    {"S", "A H", "D T"},
    {"left", "middle mid center centre", "right"},
    {"I", "II", "III"},
    {"first one", "second two", "third three"},
    {"source src start beg origin origen origem",
     "spare aux auxiliary auxilliary auxillary helper temp tmp temporary via intermediate buffer "
     "middle auxiliar",
     "target destination dest dst tgt end goal destino"},
};

/* The generated sets, which fit any peg count, precede those of the table. */
enum set_index : size_t { SET_DEFAULT, SET_LETTERS, SET_FROM_ONE, SET_FROM_ZERO, SET_TABLE_START };

constexpr size_t SET_COUNT = SET_TABLE_START + sizeof three_peg_aliases / sizeof *three_peg_aliases;
constexpr size_t LETTER_COUNT = 26;

static_assert(SET_COUNT == MAX_NAME_SET_COUNT);

static void add_alias(struct name_set *names, hanoi_peg peg, struct span text) {
    size_t index = names->alias_count++;
    for (; index > 0 && names->aliases[index - 1].text.size < text.size; index--)
        names->aliases[index] = names->aliases[index - 1];
    names->aliases[index] = (struct alias){.text = text, .peg = peg};
}

static void index_aliases(struct name_set *names) {
    for (size_t i = names->alias_count; i > 0; i--) {
        struct alias *alias = &names->aliases[i - 1];
        const int first_byte = (unsigned char)*alias->text.text;
        alias->next = names->by_first_byte[first_byte];
        names->by_first_byte[first_byte] = alias;
        if (!names->pegs.is_explicit) {
            names->by_first_byte[ascii_to_lower(first_byte)] = alias;
            names->by_first_byte[ascii_to_upper(first_byte)] = alias;
        }
    }
}

static void add_generated_alias(struct name_set *names, hanoi_peg peg, size_t set_index) {
    char name[MAX_NAME_SIZE] = "";
    if (set_index == SET_LETTERS)
        *name = (char)('A' + peg);
    else if (set_index != SET_DEFAULT)
        append_number(name, set_index == SET_FROM_ONE ? peg + 1U : peg);
    if (*name)
        peg_names_set(&names->pegs, peg, span_from_string(name));
    add_alias(names, peg, peg_names_get(&names->pegs, peg));
}

static void add_table_aliases(struct name_set *names, hanoi_peg peg, const char *aliases) {
    struct span rest = span_from_string(aliases);
    peg_names_set(&names->pegs, peg, span_until(rest, ' '));
    while (rest.size > 0)
        add_alias(names, peg, span_take_item(&rest, ' '));
}

static bool is_applicable(size_t set_index, const struct peg_names *pegs) {
    if (pegs->is_explicit)
        return set_index == SET_DEFAULT;
    if (set_index == SET_LETTERS)
        return pegs->count <= LETTER_COUNT;
    return set_index < SET_TABLE_START || pegs->count == 3;
}

static void init_name_set(struct name_set *names, size_t set_index, const struct peg_names *pegs) {
    *names = (struct name_set){.pegs = *pegs};
    for (hanoi_peg peg = 0; peg < pegs->count; peg++) {
        if (set_index < SET_TABLE_START)
            add_generated_alias(names, peg, set_index);
        else
            add_table_aliases(names, peg, three_peg_aliases[set_index - SET_TABLE_START][peg]);
    }
    index_aliases(names);
    for (size_t i = 0; i < names->alias_count && set_index != SET_DEFAULT; i++)
        names->aliases[i].is_shared = peg_names_find(pegs, names->aliases[i].text) != NO_PEG;
    const struct span first_name = peg_names_get(&names->pegs, 0);
    names->is_numeric = span_get_digits(first_name).size == first_name.size;
}

/* If `*value`, the argument of --from or --to, is an alias, replace it with the primary alias and
 * return true. */
static bool resolve_alias(const char **value, const struct name_set *names) {
    const hanoi_peg peg = *value ? name_set_find_peg(names, span_from_string(*value)) : NO_PEG;
    if (peg != NO_PEG)
        *value = names->pegs.names[peg];
    return peg != NO_PEG;
}

/* If no set is consistent, the error is that of the first set that contains a name in --from or
 * --to, or else that of the default names. */
struct parse_error name_sets_init(struct name_sets *sets, const struct peg_names *pegs,
                                  const struct puzzle_options *options, uint32_t disk_count) {
    struct parse_error reported_error = NO_PARSE_ERROR;
    sets->is_restricted = false;
    sets->count = 0;
    for (size_t set_index = 0; set_index < SET_COUNT; set_index++) {
        if (!is_applicable(set_index, pegs))
            continue;
        struct name_set *names = &sets->sets[sets->count];
        init_name_set(names, set_index, pegs);
        struct puzzle_options resolved = *options;
        const bool has_start = resolve_alias(&resolved.from, names);
        const bool has_goal = resolve_alias(&resolved.to, names);
        const struct parse_error error =
            puzzle_parse(&names->puzzle, &resolved, &names->pegs, disk_count);
        if (!error.failed)
            sets->count++;
        if (set_index == SET_DEFAULT || ((has_start || has_goal) && !sets->is_restricted))
            reported_error = error;
        if (has_start || has_goal)
            sets->is_restricted = true;
    }
    return sets->count > 0 ? NO_PARSE_ERROR : reported_error;
}

hanoi_peg name_set_find_peg(const struct name_set *names, struct span name) {
    for (size_t i = 0; i < names->alias_count; i++)
        if (name_set_is_same_name(names, name, names->aliases[i].text))
            return names->aliases[i].peg;
    return NO_PEG;
}
