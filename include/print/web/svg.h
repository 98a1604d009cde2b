/* Marks as SVG, in colour. */
#pragma once

#include "print/marks/flow.h"

/* A drawing of this size, which is scaled to the width that the page gives it. */
void svg_append(GString *out, const Flow *marks, double width, double height, const char *title);

/* Appends text so that it is text in HTML and SVG alike. */
void svg_append_text(GString *out, const char *text);
