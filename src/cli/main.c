#include "cli/commands.h"
#include "cli/shell.h"
#include "os/system.h"

int main(int count, char **words)
{
    process_prepare();
    if (count < 1)
        return EXIT_USAGE;
    Invocation invocation;
    invocation_init(&invocation, words[0], COMMANDS);
    ExitStatus status = dispatch_command(&invocation, words + 1);
    if (invocation.wants_prompt && !prompt_run(&invocation))
        status = EXIT_REFUSED;
    if (!invocation_flush(&invocation) && status == EXIT_DONE) {
        faults_error(invocation.faults, NOWHERE,
                     "the command was carried out, but its answer could not be written");
        invocation_flush(&invocation);
        status = EXIT_REFUSED;
    }
    invocation_clear(&invocation);
    return (int)status;
}
