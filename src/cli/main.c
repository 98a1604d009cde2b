#include "cli/commands.h"

#include <signal.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int count, char **words)
{
    /* A limit on file size then fails a write, which is reported, instead of killing us. */
    signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    enum { HEAP_STEP = 4 << 20 }; /* the usual small steps cost a thousand calls to the system */
    mallopt(M_TOP_PAD, HEAP_STEP);
#endif
    if (count < 1)
        return EXIT_USAGE;
    Call call;
    call_init(&call, words[0]);
    ExitStatus status = commands_dispatch(&call, words + 1);
    if (!call_flush(&call) && status == EXIT_DONE) {
        faults_error(call.faults, NOWHERE,
                     "the command was carried out, but its answer could not be written");
        call_flush(&call);
        status = EXIT_REFUSED;
    }
    call_clear(&call);
    return (int)status;
}
