/* INI files through iniparser, with each key's line, and errors for what it would silently drop. */
#pragma once

#include "base/value.h"
#include "formats/source.h"

typedef struct {
    Value value; /* its key is "section.key", in lower case */
    Position key_at;
} IniSetting;

typedef struct {
    Source *source;
    GPtrArray *settings; /* IniSetting, in the file's order */
    GHashTable *by_key;
    GStringChunk *strings;
} Ini;

/* Takes the source. Lines at fault are reported and left out. */
Ini *ini_parse(Source *source, Faults *faults);

/* NULL if the file cannot be read. */
Ini *ini_read(const char *path, Faults *faults);
void ini_free(Ini *ini);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ini, ini_free)

const IniSetting *ini_find(const Ini *ini, const char *key);

/* Frees the setting. */
void ini_remove(Ini *ini, const IniSetting *setting);
