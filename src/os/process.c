#include "os/files.h"
#include "os/system.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>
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
    /* Each arena reserves 64 MB, and the screen has a thread for each connection. */
    mallopt(M_ARENA_MAX, (int)g_get_num_processors() + 1);
#endif
}

char *process_path(const char *program)
{
    g_autofree char *path = g_file_read_link("/proc/self/exe", NULL);
    if (!path)
        path = g_find_program_in_path(program);
    return files_resolve(path ? path : program);
}

void process_become(const char *program, const char *name, const char *const *arguments,
                    Faults *faults)
{
    g_autofree char *own = process_path(program);
    g_autofree char *folder = g_path_get_dirname(own);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    g_ptr_array_add(words, path);
    for (int i = 0; arguments[i]; i++)
        g_ptr_array_add(words, (char *)arguments[i]);
    execv(path, (char **)words->pdata);
    faults_error(faults, IN_FILE(path), "cannot run it: %s", g_strerror(errno));
    faults_help(faults, "it comes with Halfbound: install that again");
}

static sigset_t stops(void)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGINT);
    sigaddset(&set, SIGTERM);
    sigaddset(&set, SIGHUP);
    return set;
}

void process_hold_stops(void)
{
    const sigset_t set = stops();
    pthread_sigmask(SIG_BLOCK, &set, NULL);
    /* A shell has a job in the background ignore it, and then it would never come. */
    signal(SIGINT, SIG_DFL);
}

void process_await_stop(void)
{
    const sigset_t set = stops();
    int which = 0;
    sigwait(&set, &which);
    pthread_sigmask(SIG_UNBLOCK, &set, NULL);
}
