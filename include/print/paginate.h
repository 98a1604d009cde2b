/* Cutting a body, laid out on one long flow, into pages. */
#pragma once

#include "print/document.h"

void paginate(const Document *document);
