/* A document as one web page, from the same forms and drawings as its PDF. Every style is on its
 * own element, so that the body can be pasted into a blog. */
#pragma once

#include "print/binder.h"

/* As binder_print. */
GBytes *web_page_print(const Binder *binder, const char *form, json_t *fields, const char *title);
