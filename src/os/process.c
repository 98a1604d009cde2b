#include "os/system.h"

#include <signal.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

void process_prepare(void)
{
    /* A limit on file size then fails a write, which is reported, instead of killing us. */
    signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    enum { HEAP_STEP = 4 << 20 }; /* the usual small steps cost a thousand calls to the system */
    mallopt(M_TOP_PAD, HEAP_STEP);
#endif
}
