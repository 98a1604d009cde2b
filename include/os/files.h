/* Reading and writing whole files so that a failure never leaves half of one. */
#pragma once

#include "base/faults.h"

#include <stdio.h>

enum { FILE_MOST_MEGABYTES = 64, FILE_MOST_BYTES = FILE_MOST_MEGABYTES << 20 };

GBytes *files_read(const char *path, Faults *faults);
GBytes *files_read_stream(FILE *stream, const char *name, Faults *faults);

/* Writes aside, syncs and renames, keeping the file's permissions and any symbolic link to it.
 * With `expected`, refuses if the file no longer holds those bytes. */
bool files_write(const char *path, GBytes *bytes, GBytes *expected, Faults *faults);

/* A hidden name in the same folder, to write under before renaming to `path`. */
char *files_temporary_name(const char *path, const char *ending);

/* Renames, and syncs the folder. `shown` is the path to name in an error. */
bool files_rename(const char *from, const char *to, const char *shown, Faults *faults);

/* The path with its symbolic links followed, or as it is if nothing is there. */
char *files_resolve(const char *path);

/* Appends letters and dashes that differ after the file is written, replaced or removed. */
void files_append_stamp(GString *stamp, const char *path);

/* Makes a folder and those above it, if need be. */
bool files_make_folder(const char *path, Faults *faults);

/* Waits until no other Halfbound is writing the file, and keeps them out until files_unlock is
 * given the result. -1 on failure. */
int files_lock(const char *path, Faults *faults);
void files_unlock(int lock);

/* Each does nothing if the file, or the empty folder, is not there. */
void files_remove(const char *path);
void files_remove_folder(const char *path);

/* For a library that reads only from a path: calls `reader` with the path of a pipe that holds this
 * text, and returns its result, or NULL. A pipe works even on a full disk. */
void *files_pipe_to(const GString *text, void *(*reader)(const char *path));
