/* Putting marks on a page of libharu's. */
#pragma once

#include "print/marks/flow.h"
#include "print/pdf/fonts.h"

typedef struct Painter Painter;

Painter *painter_new(HPDF_Doc document, Fonts *fonts, bool in_colour);
void painter_free(Painter *painter);

/* Draws all but the links. */
void painter_draw_page(Painter *painter, HPDF_Page page, const Flow *marks);
