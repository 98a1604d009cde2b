/* Laying out a form's nodes, filled with a view's fields, on a flow. */
#pragma once

#include "print/form.h"
#include "print/marks/layout_context.h"
#include "print/marks/scope.h"

/* Lays a node out from the top of the area, and returns the height that its content takes. The
 * area's height is used only by height="rest". */
double layout_node(const LayoutContext *context, const Node *node, const Scope *scope, Area area);
