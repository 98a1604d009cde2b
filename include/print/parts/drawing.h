/* What every part of a form is given to draw with. */
#pragma once

#include "print/marks/paragraph.h"
#include "print/marks/scope.h"

/* What a part is asked to draw. */
typedef struct {
    const LayoutContext *context;
    const Scope *scope;
    Style style;
    Area area; /* of the height that the form gives it, or else its usual one */
} Drawing;

/* The part's style in another face and alignment, at a share of its size. */
Style drawing_style(const Drawing *drawing, Face face, Align align, double scale);

/* The place nearest to `wanted`, within `bounds`, that is clear of those `taken` (Area), to which
 * it is added. */
Area drawing_find_room(GArray *taken, Area wanted, Area bounds);
void drawing_add_handle(const Drawing *drawing, HandleKind kind, const char *id, Area area);
