/* A document as a web page. */
#pragma once

#include "print/binder.h"
#include "print/marks/flow.h"

/* A document as one web page, from the same forms and drawings as its PDF. Every style is on its
 * own element, so that the body can be pasted into a blog. As binder_print. */
GBytes *web_page_print(const Binder *binder, const char *form, json_t *fields, const char *title);

/* Marks as the elements of an SVG drawing, in colour. */
void svg_append_marks(GString *out, const Flow *marks);
void svg_append_number(GString *out, const char *before, double number);

/* Appends text so that it is text in HTML and SVG alike. */
void svg_append_text(GString *out, const char *text);
