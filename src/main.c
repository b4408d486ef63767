/* hanoi: the Towers of Hanoi as a Unix tool. The recursion is in lib/hanoi.c. */
#include "cli/command.h"
#include "output/stream.h"

#include <signal.h>

int main(int argc, char **argv) {
    /* Exceeding the file size limit then causes a write error instead of a core dump. */
    (void)signal(SIGXFSZ, SIG_IGN);

    struct arguments arguments = arguments_read(argc, argv);

    enum exit_status status = STATUS_OK;
    if (arguments_take_operand(&arguments, "help") || arguments.values[OPTION_HELP])
        command_print_help(&arguments);
    else if (arguments.values[OPTION_VERSION])
        output_write_string("hanoi " HANOI_VERSION "\n");
    else
        status = command_run(&arguments);

    output_close();
    return (int)status;
}
