#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define ASIDE_MARK ".halfbound-"

enum { NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777, PERMISSIONS = 07777, ANY_WRITE = 0222 };

static const char *remedy_for(int error)
{
    switch (error) {
    case ENOENT:
    case ENOTDIR:
        return "check the spelling, and that its folder exists";
    case EISDIR:
        return "name a file, not a folder";
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return "nothing was changed: make room on the disk and try again";
    default:
        return "nothing was changed: check the permissions of the file and its folder";
    }
}

static void report(Faults *faults, const char *path, const char *edit, int error)
{
    faults_error(faults, IN_FILE(path), "cannot %s: %s", edit, g_strerror(error));
    faults_help(faults, "%s", remedy_for(error));
}

static void report_size(Faults *faults, const char *path)
{
    faults_error(faults, IN_FILE(path), "over the limit of %d MB a file", FILE_MOST_MEGABYTES);
    faults_help(faults, "check that it is the file you meant, or split it");
}

GBytes *files_read_stream(FILE *stream, const char *name, Faults *faults)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    char block[BUFSIZ];
    for (size_t count = 1; count > 0 && bytes->len <= FILE_MOST_BYTES;) {
        count = fread(block, 1, sizeof block, stream);
        g_string_append_len(bytes, block, (gssize)count);
    }
    if (ferror(stream))
        report(faults, name, "read it", errno);
    else if (bytes->len > FILE_MOST_BYTES)
        report_size(faults, name);
    else
        return g_string_free_to_bytes(g_steal_pointer(&bytes));
    return NULL;
}

GBytes *files_read(const char *path, Faults *faults)
{
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        report(faults, path, "read it", errno);
        return NULL;
    }
    GBytes *bytes = files_read_stream(stream, path, faults);
    fclose(stream);
    return bytes;
}

char *files_resolve(const char *path)
{
    char *real = realpath(path, NULL);
    char *resolved = g_strdup(real ? real : path);
    free(real);
    return resolved;
}

void files_append_stamp(GString *stamp, const char *path)
{
    struct stat file = {0};
    stat(path, &file);
    g_string_append_printf(stamp, "%jx-%jx-%jx-%lx-", (uintmax_t)file.st_ino,
                           (uintmax_t)file.st_size, (uintmax_t)file.st_mtim.tv_sec,
                           (unsigned long)file.st_mtim.tv_nsec);
}

static int open_folder_of(const char *resolved)
{
    g_autofree char *folder = g_path_get_dirname(resolved);
    return open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static bool write_all(int file, GBytes *bytes)
{
    gsize left = 0;
    const char *next = g_bytes_get_data(bytes, &left);
    while (left > 0) {
        const ssize_t written = write(file, next, left);
        if (written < 0)
            return false;
        next += written;
        left -= (gsize)written;
    }
    return true;
}

/* Closes the file. Returns the first error number, or 0. */
static int close_after(int file, bool written)
{
    const int error = written ? 0 : errno;
    return close(file) != 0 && written ? errno : error;
}

static bool write_aside(int file, GBytes *bytes, const struct stat *old)
{
    /* Only root may give a file away, and some disks keep no modes: neither is worth a refusal. */
    if (old) {
        G_GNUC_UNUSED const int owned = fchown(file, old->st_uid, old->st_gid);
        fchmod(file, old->st_mode & PERMISSIONS);
    }
    return write_all(file, bytes) && fsync(file) == 0;
}

char *files_temporary_name(const char *path, const char *ending)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    /* The name is hashed, since it may already be as long as a file's name can be. */
    return g_strdup_printf("%s/" ASIDE_MARK "%08x%s", folder, g_str_hash(name), ending);
}

/* Removes the temporary files that killed writers left beside this file. A writer that is still
 * running holds a lock on its temporary file, which is therefore spared. */
static void remove_stale_temporaries(const char *resolved)
{
    g_autofree char *prefix = files_temporary_name(resolved, "-");
    g_autofree char *folder = g_path_get_dirname(prefix);
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    for (const char *name; names && (name = g_dir_read_name(names));) {
        if (!g_str_has_prefix(name, strrchr(prefix, '/') + 1))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        const int file = open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
        if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0)
            unlink(path);
        if (file >= 0)
            close(file);
    }
}

bool files_rename(const char *from, const char *to, const char *shown, Faults *faults)
{
    if (rename(from, to) != 0) {
        report(faults, shown, "write it", errno);
        return false;
    }
    /* The rename survives a power cut only once the folder is synced too. */
    const int folder = open_folder_of(to);
    if (folder >= 0)
        close_after(folder, fsync(folder) == 0);
    return true;
}

static bool still_holds(const char *path, GBytes *expected, Faults *faults)
{
    g_autoptr(GBytes) now = files_read(path, faults);
    if (now && !g_bytes_equal(now, expected)) {
        faults_error(faults, IN_FILE(path), "another program saved it a moment ago");
        faults_help(faults, "that version stands and nothing was added: give the command again");
        return false;
    }
    return now != NULL;
}

static bool replace(const char *path, GBytes *bytes, GBytes *expected, const struct stat *old,
                    Faults *faults)
{
    g_autofree char *resolved = files_resolve(path);
    g_autofree char *aside = files_temporary_name(resolved, "-XXXXXX");
    remove_stale_temporaries(resolved);
    const int file = g_mkstemp_full(aside, O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
    if (file < 0) {
        report(faults, path, "write it", errno);
        return false;
    }
    flock(file, LOCK_EX);
    const bool written = write_aside(file, bytes, old);
    if (!written)
        report(faults, path, "write it", errno);
    const bool replaced = written && (!expected || still_holds(path, expected, faults)) &&
                          files_rename(aside, resolved, path, faults);
    if (!replaced)
        unlink(aside);
    close(file);
    return replaced;
}

/* A printer, a pipe or standard output must not be renamed over. */
static bool write_in_place(const char *path, GBytes *bytes, Faults *faults)
{
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    const int error = file < 0 ? errno : close_after(file, write_all(file, bytes));
    if (error)
        report(faults, path, "write it", error);
    return !error;
}

bool files_write(const char *path, GBytes *bytes, GBytes *expected, Faults *faults)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return replace(path, bytes, expected, NULL, faults);
    if (!S_ISREG(old.st_mode))
        return write_in_place(path, bytes, faults);
    /* The mode is looked at as well, because access() lets root write anything. */
    if (!(old.st_mode & ANY_WRITE) || access(path, W_OK) != 0) {
        faults_error(faults, IN_FILE(path), "the file is read-only");
        faults_help(faults, "nothing was changed: allow writing to it (chmod u+w) and try again");
        return false;
    }
    return replace(path, bytes, expected, &old, faults);
}

bool files_make_folder(const char *path, Faults *faults)
{
    if (g_mkdir_with_parents(path, NEW_FOLDER_MODE) == 0)
        return true;
    report(faults, path, "make this folder", errno);
    return false;
}

/* The lock is on the folder, because each write replaces the file and would take its lock away. */
int files_lock(const char *path, Faults *faults)
{
    g_autofree char *resolved = files_resolve(path);
    const int folder = open_folder_of(resolved);
    if (folder < 0)
        report(faults, path, "open its folder", errno);
    else /* Where a network disk has no locks, the comparison in files_write is the guard. */
        flock(folder, LOCK_EX);
    return folder;
}

void files_unlock(int lock)
{
    close(lock);
}

void files_remove(const char *path)
{
    unlink(path);
}

void files_remove_folder(const char *path)
{
    rmdir(path);
}

typedef struct {
    const GString *text;
    int end;
} Feed;

static gpointer feed_pipe(gpointer data)
{
    const Feed *feed = data;
    gsize done = 0;
    for (ssize_t count; done < feed->text->len && (count = write(feed->end, feed->text->str + done,
                                                                 feed->text->len - done)) > 0;)
        done += (gsize)count;
    close(feed->end);
    return NULL;
}

void *files_pipe_to(const GString *text, void *(*reader)(const char *path))
{
    enum { PIPE_HOLDS = 4096 }; /* at least, on any system that we know */
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    Feed feed = {text, ends[1]};
    GThread *feeder =
        text->len > PIPE_HOLDS ? g_thread_new("pipe", feed_pipe, &feed) : feed_pipe(&feed);
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", ends[0]);
    void *result = reader(path);
    for (char rest[PIPE_HOLDS]; read(ends[0], rest, sizeof rest) > 0;)
        continue; /* a reader that gave up must not leave the feeder waiting */
    if (feeder)
        g_thread_join(feeder);
    close(ends[0]);
    return result;
}
