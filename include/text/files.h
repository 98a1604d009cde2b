/* Reading and writing whole files so that a failure never leaves half of one. */
#pragma once

#include "text/faults.h"

#include <stdio.h>

enum { FILE_MOST_MEGABYTES = 64, FILE_MOST_BYTES = FILE_MOST_MEGABYTES << 20 };

GBytes *files_read(const char *path, Faults *faults);
GBytes *files_read_stream(FILE *stream, const char *name, Faults *faults);

/* Writes aside, syncs and renames, keeping the file's permissions and any symbolic link to it.
 * With `expected`, refuses if the file no longer holds those bytes. */
bool files_write(const char *path, GBytes *bytes, GBytes *expected, Faults *faults);

/* A hidden name beside this path, under which it is made ready. */
char *files_aside(const char *path, const char *ending);

/* Renames, and syncs the folder. A fault names `shown`. */
bool files_rename(const char *from, const char *to, const char *shown, Faults *faults);

/* The path with its symbolic links followed, or as it is if nothing is there. */
char *files_resolve(const char *path);

/* Makes a folder and those above it, if need be. */
bool files_make_folder(const char *path, Faults *faults);

/* Waits for its turn at the file, and holds it until the descriptor is closed. -1 on failure. */
int files_lock(const char *path, Faults *faults);
