#include "base/threads.h"

void threads_run(int count, GThreadFunc work, void *data, size_t stride)
{
    g_autofree GThread **running = g_new0(GThread *, (gsize)MAX(count, 1));
    for (int i = 1; i < count; i++)
        running[i] = g_thread_try_new("worker", work, (char *)data + (size_t)i * stride, NULL);
    work(data);
    for (int i = 1; i < count; i++)
        if (running[i])
            g_thread_join(running[i]);
}
