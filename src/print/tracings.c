#include "print/tracings.h"

#include "text/each.h"

enum { MOST_KEPT = 24 }; /* of one node, so that looking among them stays quick */

typedef struct {
    Area area;    /* where it was drawn */
    json_t *read; /* the fields, by name */
    Flow *marks;
    double height;
} Tracing;

struct Tracings {
    GHashTable *by_node; /* GPtrArray of Tracing */
};

static void tracing_free(gpointer data)
{
    Tracing *tracing = data;
    json_decref(tracing->read);
    flow_free(tracing->marks);
    g_free(tracing);
}

Tracings *tracings_new(void)
{
    Tracings *tracings = g_new(Tracings, 1);
    tracings->by_node = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    return tracings;
}

void tracings_free(Tracings *tracings)
{
    g_hash_table_unref(tracings->by_node);
    g_free(tracings);
}

static bool suits(const Tracing *tracing, const Drawing *drawing)
{
    enum { STEPS_A_POINT = 1000000 }; /* sums in another order differ in their last bits */
    if (ABS(tracing->area.width - drawing->area.width) * STEPS_A_POINT > 1 ||
        ABS(tracing->area.height - drawing->area.height) * STEPS_A_POINT > 1)
        return false;
    const char *name = NULL;
    json_t *then = NULL;
    json_object_foreach (tracing->read, name, then) {
        const json_t *now = scope_find(drawing->scope, name);
        if (!json_equal(then, now ? now : json_null()))
            return false;
    }
    return true;
}

static Tracing *make_tracing(const Node *node, const Drawing *drawing)
{
    Tracing tracing = {drawing->area, json_object(), flow_new(), 0};
    Press press = *drawing->press;
    press.flow = tracing.marks;
    tracing.height = node->part->draw(&(Drawing){
        &press, &(Scope){NULL, drawing->scope, tracing.read}, drawing->style, drawing->area});
    return g_memdup2(&tracing, sizeof tracing);
}

static double trace(const Tracing *tracing, const Drawing *drawing)
{
    for (guint i = 0; i < tracing->marks->marks->len; i++) {
        Mark mark = *flow_mark(tracing->marks, i);
        mark.area.x += drawing->area.x - tracing->area.x;
        flow_copy(drawing->press->flow, &mark, drawing->area.y - tracing->area.y);
    }
    return tracing->height;
}

double tracings_draw(Tracings *tracings, const Node *node, const Drawing *drawing)
{
    GPtrArray *kept = g_hash_table_lookup(tracings->by_node, node);
    if (!kept)
        g_hash_table_insert(tracings->by_node, (Node *)node,
                            kept = g_ptr_array_new_with_free_func(tracing_free));
    FOR_EACH (const Tracing, tracing, kept)
        if (suits(tracing, drawing))
            return trace(tracing, drawing);
    if (kept->len == MOST_KEPT)
        return node->part->draw(drawing);
    g_ptr_array_add(kept, make_tracing(node, drawing));
    return trace(kept->pdata[kept->len - 1], drawing);
}
