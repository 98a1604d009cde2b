/* Finding fonts among the system's. No font is shipped. */
#pragma once

/* The path of the file of this name, or NULL if it is not installed. */
char *font_files_find(const char *name);
