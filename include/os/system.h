/* What the program asks of the system that it runs on. */
#pragma once

#include "base/faults.h"

/* Where the scenarios and forms that come with the program are. $HALFBOUND_DATA, else
 * share/halfbound beside the program's bin/, else the source tree that it was built in. NULL, with
 * an error, if there is none. */
char *data_folder_find(const char *program, Faults *faults);

/* The path of the font of this name, in share/fonts beside the program's bin/ or else among the
 * system's; NULL if there is none. */
char *font_files_find(const char *name);

/* Settings for the whole process: its signals and its heap. To be called once, before anything
 * else. */
void process_prepare(void);
/* The path of the running program, whose first word was `program`, with any links followed. */
char *process_path(const char *program);

/* Runs the program of this name, which is beside this one, in its place. It returns only after an
 * error. The arguments are NULL-terminated. */
void process_become(const char *program, const char *name, const char *const *arguments,
                    Faults *faults);

/* For a program with threads. The first holds back Ctrl-C and its like, and is called before any
 * thread starts. The second waits for one, after which another ends the program at once. */
void process_hold_stops(void);
void process_await_stop(void);
