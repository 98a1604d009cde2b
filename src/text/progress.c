#include "text/progress.h"

#include <stdbool.h>

#define INTERVAL (G_USEC_PER_SEC / 5)
#define RUB_OUT "\r\033[K"

/* One for the process, as the terminal is, so that no layer need carry it to the next. */
static struct {
    FILE *terminal;
    gint64 due;
    bool shown;
} line;

void progress_begin(FILE *terminal, gint64 delay)
{
    line.terminal = terminal;
    line.due = g_get_monotonic_time() + delay;
}

void progress_step(const char *what, guint done, guint total)
{
    if (!line.terminal || g_get_monotonic_time() < line.due)
        return;
    fprintf(line.terminal, RUB_OUT "%s: %u of %u", what, done, total);
    fflush(line.terminal);
    line.due = g_get_monotonic_time() + INTERVAL;
    line.shown = true;
}

void progress_end(void)
{
    if (line.shown)
        fputs(RUB_OUT, line.terminal);
    line.terminal = NULL;
    line.shown = false;
}
