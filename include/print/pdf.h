/* A PDF being made: measuring type and drawing pages. Only it, ink and type know libharu. */
#pragma once

#include "print/flow.h"
#include "text/faults.h"

typedef struct Pdf Pdf;

/* `faults` hears of missing fonts and letters for as long as the Pdf lasts. `fonts` are the
 * NULL-terminated files of the player's own; or NULL. */
Pdf *pdf_new(const char *title, const char *const *fonts, Faults *faults);
void pdf_free(Pdf *pdf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pdf, pdf_free)

/* A character's width in type one point high. */
double pdf_advance(Pdf *pdf, Face face, gunichar character);

void pdf_add_page(Pdf *pdf, double width, double height, const Flow *marks);

/* Makes the next page the start of a chapter: it gets a bookmark, and links lead to it. */
void pdf_begin_chapter(Pdf *pdf, int chapter, const char *title);

/* The file's bytes, or NULL after any failure. */
GBytes *pdf_finish(Pdf *pdf);
