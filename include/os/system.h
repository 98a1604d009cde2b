/* What the program asks of the system that it runs on. */
#pragma once

#include "base/faults.h"

/* Where the scenarios and forms that come with the program are. $HALFBOUND_DATA, else
 * share/halfbound beside the program's bin/, else the source tree that it was built in. NULL, with
 * an error, if there is none. */
char *data_folder_find(const char *program, Faults *faults);

/* Finding fonts among the system's. No font is shipped. The path of the file of this name, or NULL
 * if it is not installed. */
char *font_files_find(const char *name);

/* Settings for the whole process: its signals and its heap. To be called once, before anything
 * else. */
void process_prepare(void);
