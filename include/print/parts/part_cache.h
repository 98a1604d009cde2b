/* A part that reads the same fields at the same size draws the same marks, so for all but the first
 * of a thousand cards the marks are copied, and not laid out again. */
#pragma once

#include "print/parts/drawing.h"
#include "print/parts/part_table.h"

PartCache *part_cache_new(void);
void part_cache_free(PartCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PartCache, part_cache_free)

/* Draws as the part would. `node` is its place in the form, and serves only as a key. */
double part_cache_draw(PartCache *cache, const void *node, const Part *part,
                       const Drawing *drawing);
