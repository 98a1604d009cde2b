/* Placing cards edge to edge on a page, so that one cut serves two. */
#pragma once

#include "print/document.h"

void cards_make(const Document *document);
