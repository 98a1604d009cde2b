/* A text file in memory: decoded, indexed by line, and able to be saved as it was found. */
#pragma once

#include "base/faults.h"
#include "formats/encoding.h"

typedef struct {
    char *path;
    GString *text; /* UTF-8, with the file's own line endings */
    Encoding encoding;
    GBytes *bytes;  /* as last read or saved */
    GArray *starts; /* guint: the offset of each line */
} Source;

Source *source_read(const char *path, Faults *faults);
Source *source_from_bytes(const char *path, GBytes *bytes);
Source *source_from_text(const char *path, const char *text);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

/* Lines count from 1. A position is good until the text is next changed. */
int source_lines(const Source *source);
Position source_line(const Source *source, int line);
char *source_copy_line(const Source *source, int line);
Position source_at(const Source *source, gsize offset, gsize length);

void source_replace_line(Source *source, int line, const char *text);

/* Replaces one line for each of the NULL-terminated `lines`, from `line` on. */
void source_replace_lines(Source *source, int line, const char *const *lines);

/* Puts the NULL-terminated `lines` before `line`, which may be one past the last. */
void source_insert_lines(Source *source, int line, const char *const *lines);

/* Refuses if anything else has changed the file since it was read. */
bool source_save(Source *source, Faults *faults);
