/* The screen is a program of its own, so that no other command waits for its libraries to load. */
#include "cli/commands.h"

#include "base/text.h"
#include "os/system.h"

enum { USUAL_PORT = 1815, LAST_PORT = 65535 };

bool command_serve(Invocation *invocation)
{
    const char *given = invocation_option(invocation, "--port");
    g_autofree char *text = given ? invocation_clean(given) : NULL;
    int port = USUAL_PORT;
    if (text &&
        !value_number((Value){"--port", text, NOWHERE}, 0, LAST_PORT, &port, invocation->faults))
        return false;
    if (invocation->reveal) {
        faults_error(invocation->faults, NOWHERE, "the screen never lifts the fog of war");
        faults_help(invocation->faults, "leave out --reveal");
        return false;
    }
    g_autofree char *number = g_strdup_printf("%d", port);
    process_become(invocation->program, "halfbound-screen",
                   NAMES(invocation->folder, number,
                         invocation_option(invocation, "--lan") ? "lan" : "loopback",
                         invocation->json ? "json" : "words"),
                   invocation->faults);
    return false;
}
