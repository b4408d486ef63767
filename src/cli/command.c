#include "cli/command.h"
#include "output/stream.h"
#include "util/alloc.h"

#include <assert.h>

static const struct command *const commands[] = {
    &print_command,   &count_command, &position_command, &show_command,
    &animate_command, &tree_command,  &check_command,
};

constexpr size_t COMMAND_COUNT = sizeof commands / sizeof *commands;

/* If the first operand names a command, remove it and return the command. Otherwise return null. */
static const struct command *take_command(struct arguments *arguments) {
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (arguments_take_operand(arguments, commands[i]->syntax.name))
            return commands[i];
    return nullptr;
}

[[noreturn]] static void die_unknown_command(const char *name) {
    char names[128];
    char *out = stpcpy(names, commands[0]->syntax.name);
    for (size_t i = 1; i < COMMAND_COUNT; i++) {
        out = stpcpy(out, i + 1 < COMMAND_COUNT ? ", " : " or ");
        out = stpcpy(out, commands[i]->syntax.name);
    }
    assert(out < names + sizeof names);
    die("unknown command %s: expected %s", quote_string(name).text, names);
}

static const struct command *select_command(struct arguments *arguments) {
    const struct command *command = take_command(arguments);
    if (command)
        return command;
    if (arguments->operands.count > 0 && is_letter(*arguments->operands.items[0]))
        die_unknown_command(arguments->operands.items[0]);
    return &print_command;
}

enum exit_status command_run(struct arguments *arguments) {
    const struct command *command = select_command(arguments);
    struct options *options = xcalloc(1, sizeof *options);
    options_parse(options, arguments, &command->syntax);
    const enum exit_status status = command->run(options);
    free(options);
    return status;
}

/* ---- Help. Each page fits in 80 columns and 23 rows. ---- */

constexpr int LEFT_COLUMN_WIDTH = 28;

static const char *const operand_usages[] = {
    [OPERANDS_ONE_COUNT] = "[N]",
    [OPERANDS_MANY_COUNTS] = "[N]...",
    [OPERANDS_OPTIONAL_FILE] = "[N [FILE]]",
    [OPERANDS_MANY_FILES] = "N [FILE]...",
};

/* `prefix`, `name` and `argument` form the left column, and `description` the right one. */
static void print_row(const char *prefix, const char *name, const char *argument,
                      const char *description) {
    const int argument_width = LEFT_COLUMN_WIDTH - (int)(strlen(prefix) + strlen(name) + 1);
    output_printf("%s%s %-*s%s\n", prefix, name, argument_width, argument, description);
}

static void print_options(uint32_t option_mask) {
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_spec *spec = &option_specs[id];
        if (option_mask & OPTION_BIT(id))
            print_row("  --", spec->name, spec->argument_name, spec->description);
    }
}

static void print_overview(void) {
    output_write_string(
        "Usage: hanoi [COMMAND] [OPTION]... [N] [FILE]...\n"
        "Solve the Towers of Hanoi: move N disks (0 to 1000; default: standard input)\n"
        "from peg S via peg T to peg D, one at a time and never onto a smaller disk.\n\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        print_row("  hanoi ", commands[i]->example, "", commands[i]->summary);
    print_options(print_command.syntax.option_mask);
    output_write_string(
        "FORMAT is text, csv, tsv, jsonl, json, or a template such as '{from} {to}'.\n"
        "POSITION lists the disks on each peg from bottom to top, as in 3,2/1/.\n");
}

static void print_command_help(const struct command *command) {
    const struct syntax *syntax = &command->syntax;
    output_printf("Usage: hanoi %s [OPTION]... %s\n%s\n", syntax->name,
                  operand_usages[syntax->operands], command->description);
    print_options(syntax->option_mask);
    output_printf("\nExamples:\n%s", command->examples);
}

void command_print_help(struct arguments *arguments) {
    (void)arguments_take_operand(arguments, "help"); /* `hanoi help help` prints the overview */
    const struct command *command = take_command(arguments);
    /* --help ignores other operands, but the operand of `hanoi help` must be a command. */
    if (command)
        print_command_help(command);
    else if (arguments->values[OPTION_HELP] || arguments->operands.count == 0)
        print_overview();
    else
        die_unknown_command(arguments->operands.items[0]);
    output_write_string(
        "See also 'hanoi COMMAND --help' (-h), 'hanoi --version' (-V) and 'man hanoi'.\n");
}
