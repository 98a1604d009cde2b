/* From the words of a command line to the command that they ask for. */
#pragma once

#include "cli/invocation.h"

/* Runs the command or entry that these NULL-terminated words give. */
ExitStatus dispatch_command(Invocation *invocation, char **words);
