/* A PDF being made: measuring type and drawing pages. Only this folder knows libharu. */
#pragma once

#include "base/faults.h"
#include "print/marks/flow.h"
#include "print/marks/layout_context.h"

typedef struct Pdf Pdf;

typedef struct {
    const char *const *fonts; /* the player's own files, NULL-terminated; or NULL */
    bool in_colour;
    bool duplex; /* it is to be printed on both sides */
} PdfOptions;

/* Missing fonts and letters are reported to `faults` for as long as the Pdf lasts. */
Pdf *pdf_new(const char *title, PdfOptions options, Faults *faults);
void pdf_free(Pdf *pdf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pdf, pdf_free)

/* The metrics of the PDF's fonts, valid for as long as the Pdf lasts. */
FontMetrics pdf_metrics(Pdf *pdf);

void pdf_add_page(Pdf *pdf, double width, double height, const Flow *marks);

/* Makes the next page the start of a chapter: it gets a bookmark, and links lead to it. */
void pdf_begin_chapter(Pdf *pdf, int chapter, const char *title);

/* The file's bytes, or NULL after any failure. */
GBytes *pdf_finish(Pdf *pdf);
