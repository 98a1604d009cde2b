/* Running the built program from outside, in the test's scratch folder. */
#pragma once

#include "check.h"

typedef struct {
    int status;
    const char *out;
    const char *err;
} Run;

/* For sh: 500 MB. AddressSanitizer reserves terabytes of addresses, and so has none. */
#ifdef __SANITIZE_ADDRESS__
#define MEMORY_CAP ":"
#else
#define MEMORY_CAP "ulimit -v 500000"
#endif

/* A line for sh, in which `halfbound` is the built program. */
Run shell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Starts a game of tests/files/NAME.xml in the scratch folder itself. */
void begin_game(const char *name);

/* Words for halfbound that must be taken; returns the run. */
#define DO(words) program_do(words, HERE)
Run program_do(const char *words, const char *file, int line);

/* Words that must be refused with this message and a remedy, leaving the journal as it was. */
#define REFUSED(words, message) program_refused(words, message, HERE)
void program_refused(const char *words, const char *message, const char *file, int line);

/* From the JSON answer to `words`, the value at a path such as "events.0.level" or "units.F3.hits",
 * as compact JSON. */
const char *json_at(const char *words, const char *path);

/* The same from `status`, for a path such as "F3.hits" or "battle.bound". */
const char *status_of(const char *path);

/* The text of a PDF in one line, after checking that qpdf and pdftotext have no complaint. */
const char *pdf_text(const char *path);
