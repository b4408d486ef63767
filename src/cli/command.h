/* The table of commands, and their help. Each command is defined in cmd_NAME.c. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"

struct command {
    struct syntax syntax;
    enum exit_status (*run)(const struct options *options);
    const char *example, *summary;      /* its line in `hanoi --help` */
    const char *description, *examples; /* for `hanoi NAME --help` */
};

extern const struct command print_command, count_command, position_command, show_command,
    animate_command, tree_command, check_command;

/* Run the command that the first operand of `arguments` names, or else `print`. */
enum exit_status command_run(struct arguments *arguments);
/* Print the help for the command that the first operand of `arguments` names, or else for all. */
void command_print_help(struct arguments *arguments);

#endif
