/* Putting a new game's files on the disk: all of them, or none. */
#pragma once

#include "base/faults.h"

enum { FOLDER_FILES = 3 };

typedef struct {
    const char *of[FOLDER_FILES]; /* the scenario, the rules and the journal */
} FolderTexts;

/* Never overwrites a game. */
bool folder_make(const char *folder, FolderTexts texts, Faults *faults);

/* Warns of each other copy of the journal in the folder, such as a syncing service leaves. */
void folder_warn_of_copies(const char *folder, Faults *faults);
