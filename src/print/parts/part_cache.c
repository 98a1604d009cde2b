#include "print/parts/part_cache.h"

#include "base/each.h"

enum { MOST_KEPT = 24 }; /* drawings of one node, so that searching them stays quick */

typedef struct {
    Area area;    /* where it was drawn */
    json_t *read; /* the fields that the part read, by name */
    Flow *marks;
    double height;
} CachedPart;

struct PartCache {
    GHashTable *by_node; /* GPtrArray of CachedPart */
};

static void cached_part_free(gpointer data)
{
    CachedPart *cached = data;
    json_decref(cached->read);
    flow_free(cached->marks);
    g_free(cached);
}

PartCache *part_cache_new(void)
{
    PartCache *cache = g_new(PartCache, 1);
    cache->by_node = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    return cache;
}

void part_cache_free(PartCache *cache)
{
    g_hash_table_unref(cache->by_node);
    g_free(cache);
}

static bool matches(const CachedPart *cached, const Drawing *drawing)
{
    enum { STEPS_A_POINT = 1000000 }; /* sizes are compared loosely, for rounding errors */
    if (ABS(cached->area.width - drawing->area.width) * STEPS_A_POINT > 1 ||
        ABS(cached->area.height - drawing->area.height) * STEPS_A_POINT > 1)
        return false;
    const char *name = NULL;
    json_t *then = NULL;
    json_object_foreach (cached->read, name, then) {
        const json_t *now = scope_find(drawing->scope, name);
        if (!json_equal(then, now ? now : json_null()))
            return false;
    }
    return true;
}

static CachedPart *draw_to_cache(const Part *part, const Drawing *drawing)
{
    CachedPart cached = {drawing->area, json_object(), flow_new(), 0};
    LayoutContext context = *drawing->context;
    context.flow = cached.marks;
    cached.height = part->draw(&(Drawing){&context, &(Scope){NULL, drawing->scope, cached.read},
                                          drawing->style, drawing->area});
    return g_memdup2(&cached, sizeof cached);
}

static double copy_cached(const CachedPart *cached, const Drawing *drawing)
{
    for (guint i = 0; i < cached->marks->marks->len; i++) {
        Mark mark = *flow_mark(cached->marks, i);
        mark.area.x += drawing->area.x - cached->area.x;
        flow_copy(drawing->context->flow, &mark, drawing->area.y - cached->area.y);
    }
    return cached->height;
}

double part_cache_draw(PartCache *cache, const void *node, const Part *part, const Drawing *drawing)
{
    GPtrArray *kept = g_hash_table_lookup(cache->by_node, node);
    if (!kept)
        g_hash_table_insert(cache->by_node, (void *)node,
                            kept = g_ptr_array_new_with_free_func(cached_part_free));
    FOR_EACH (const CachedPart, cached, kept)
        if (matches(cached, drawing))
            return copy_cached(cached, drawing);
    if (kept->len == MOST_KEPT)
        return part->draw(drawing);
    g_ptr_array_add(kept, draw_to_cache(part, drawing));
    return copy_cached(kept->pdata[kept->len - 1], drawing);
}
