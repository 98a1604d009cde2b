/* The parts of a form on a web page: drawings, photographs, and the table of hits. */
#pragma once

#include "print/items.h"

#define PIXELS_A_POINT 1.6

/* A blog's own styles would otherwise colour, frame and space these. */
#define WEB_TABLE_START                                                                          \
    "<div style=\"overflow-x:auto\" tabindex=\"0\"><table style=\"width:100%;margin:0;border:0;" \
    "border-collapse:collapse;background:none;font:inherit;overflow-wrap:normal\">"
#define WEB_TABLE_END "</table></div>\n"
#define WEB_CELL_STYLE "border:0;background:none;color:#000;word-break:normal"

/* `width` is what the part would have on paper. `id` is one that no other element has. */
void web_part_append(GString *out, LayoutContext context, Item item, double width, const char *id);

/* Every unit's hits by half-bound, from the fields of the part `hits-grid`. */
void web_hits_append(GString *out, const Scope *scope);
