/* The fonts of one PDF: which of them prints each character. */
#pragma once

#include "print/flow.h"
#include "text/faults.h"

#include <hpdf.h>

/* How one character of one face is printed. */
typedef struct {
    HPDF_Font font; /* NULL if there is no font at all */
    gunichar character;
    int width; /* in thousandths of the size */
} Glyph;

typedef struct Type Type;

Type *type_new(HPDF_Doc document, const char *const *own_fonts, Faults *faults);
void type_free(Type *type);

/* A character that no font has is warned of, and another stands in for it. */
Glyph type_glyph(Type *type, Face face, gunichar character);

/* Whether a font is missing or cannot be read, which has been reported. */
bool type_has_failed(const Type *type);
