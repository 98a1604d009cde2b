/* Linked into a copy of the program, between it and the calls that change the disk, to make the Nth
 * of them go wrong. MISHAP is "kill N", "full N", or "edit N" for an editor that saves the journal
 * just then. The call's name is then written to the file that STRUCK names. */
#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
ssize_t __real_write(int file, const void *bytes, size_t count);
int __real_fsync(int file);
int __real_rename(const char *from, const char *to);
int __real_g_mkstemp_full(char *pattern, int flags, int mode);
int __real_g_mkdir_with_parents(const char *path, int mode);

static void append(const char *path, const char *text)
{
    FILE *file = fopen(path, "a");
    if (!file || fputs(text, file) == EOF || fclose(file) != 0)
        g_error("cannot write %s", path);
}

static bool is_now(void)
{
    static gint64 calls;
    return ++calls == g_ascii_strtoll(strchr(g_getenv("MISHAP"), ' '), NULL, 10);
}

/* True if the call is to fail. */
static bool befall(const char *call)
{
    const char *mishap = g_getenv("MISHAP");
    append(g_getenv("STRUCK"), call);
    if (g_str_has_prefix(mishap, "kill"))
        raise(SIGKILL);
    if (g_str_has_prefix(mishap, "edit"))
        append("journal.txt", "note from the editor\n");
    errno = ENOSPC;
    return g_str_has_prefix(mishap, "full");
}

ssize_t __wrap_write(int file, const void *bytes, size_t count)
{
    if (lseek(file, 0, SEEK_CUR) < 0 || !is_now()) /* a pipe is no disk */
        return __real_write(file, bytes, count);
    const ssize_t half = __real_write(file, bytes, count / 2);
    return befall("write") ? -1 : half;
}

int __wrap_fsync(int file)
{
    return is_now() && befall("fsync") ? -1 : __real_fsync(file);
}

int __wrap_rename(const char *from, const char *to)
{
    return is_now() && befall("rename") ? -1 : __real_rename(from, to);
}

int __wrap_g_mkstemp_full(char *pattern, int flags, int mode)
{
    return is_now() && befall("create") ? -1 : __real_g_mkstemp_full(pattern, flags, mode);
}

int __wrap_g_mkdir_with_parents(const char *path, int mode)
{
    return is_now() && befall("mkdir") ? -1 : __real_g_mkdir_with_parents(path, mode);
}
// NOLINTEND(bugprone-reserved-identifier)
