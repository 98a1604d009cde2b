/* Putting marks on a page of libharu's. */
#pragma once

#include "print/flow.h"
#include "print/type.h"

typedef struct Ink Ink;

Ink *ink_new(HPDF_Doc document, Type *type);
void ink_free(Ink *ink);

/* Draws all but the links. */
void ink_page(Ink *ink, HPDF_Page page, const Flow *marks);
