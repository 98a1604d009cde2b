/* A document laid out page by page, as cards or as running text, whichever its form is. */
#pragma once

#include "print/document.h"

/* Hands each page to the document's sink. */
void make_pages(const Document *document);
