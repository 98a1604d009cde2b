/* Work that several threads share. */
#pragma once

#include <glib.h>

/* Calls `work` once on each of so many threads, of which this is the first, and waits for them all.
 * Thread N is given `data` + N * `stride` bytes. One that cannot be started is left out, so each
 * must go on until no work is left. */
void threads_run(int count, GThreadFunc work, void *data, size_t stride);
