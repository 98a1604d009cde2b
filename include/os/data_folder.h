/* Where the scenarios and forms that come with the program are. */
#pragma once

#include "base/faults.h"

/* $HALFBOUND_DATA, else share/halfbound beside the program's bin/, else the source tree that it was
 * built in. NULL, with an error, if there is none. */
char *data_folder_find(const char *program, Faults *faults);
