/* Where the type is. It comes from the system's packages; no font is shipped. */
#pragma once

#include "print/flow.h"

/* Gentium Book Plus first, then DejaVu Sans for any character that it lacks. */
enum { FAMILY_COUNT = 2 };

/* The TrueType file, or NULL if it is not installed. */
char *fonts_find(int family, Face face);
