/* From a document to its pages. */
#pragma once

#include "print/document.h"

/* A document laid out page by page, as cards or as running text, whichever its form is. Hands each
 * page to the document's sink. */
void make_pages(const Document *document);

/* Cutting a body, laid out on one long flow, into pages. */
void paginate(const Document *document);

/* The header and footer of a page. */

/* The height that a header or footer takes at this width. */
double margins_measure(const Document *document, Section section, double width);

/* Lays a header or footer out on a page. */
void margins_lay_out(const Document *document, Section section, Flow *page, int number, int count,
                     Area area);

/* Placing cards edge to edge on a page, so that one cut serves two. */
void cards_make(const Document *document);
