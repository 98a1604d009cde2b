#include "os/progress.h"

#define INTERVAL (G_USEC_PER_SEC / 5)
#define RUB_OUT "\r\033[K"

Progress progress_begin(FILE *terminal, gint64 delay)
{
    return (Progress){terminal, g_get_monotonic_time() + delay, false};
}

void progress_step(Progress *progress, const char *what, guint done, guint total)
{
    if (!progress || !progress->terminal || g_get_monotonic_time() < progress->due)
        return;
    fprintf(progress->terminal, RUB_OUT "%s: %u of %u", what, done, total);
    fflush(progress->terminal);
    progress->due = g_get_monotonic_time() + INTERVAL;
    progress->shown = true;
}

void progress_end(Progress *progress)
{
    if (progress->shown)
        fputs(RUB_OUT, progress->terminal);
    *progress = (Progress){0};
}
