/* The fonts of one PDF: which of them prints each character. */
#pragma once

#include "base/faults.h"
#include "print/marks/flow.h"

#include <hpdf.h>

/* How one character of one face is printed. */
typedef struct {
    HPDF_Font font; /* NULL if there is no font at all */
    gunichar character;
    int width; /* in thousandths of the size */
} Glyph;

typedef struct Fonts Fonts;

Fonts *fonts_new(HPDF_Doc document, const char *const *own_fonts, Faults *faults);
void fonts_free(Fonts *fonts);

/* A character that no font has is warned of, and another stands in for it. */
Glyph fonts_glyph(Fonts *fonts, Face face, gunichar character);

/* Whether a font is missing or cannot be read, which has been reported. */
bool fonts_has_failed(const Fonts *fonts);

/* Leaves out of the PDF what the characters that were used do not need. It is called last. */
void fonts_trim(const Fonts *fonts);
