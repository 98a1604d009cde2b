/* The header and footer of a page. */
#pragma once

#include "print/document.h"

/* The height that a header or footer takes at this width. */
double margins_measure(const Document *document, Section section, double width);

/* Lays a header or footer out on a page. */
void margins_lay_out(const Document *document, Section section, Flow *page, int number, int count,
                     Area area);
