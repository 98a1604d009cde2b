/* Cutting a body, laid out on one long flow, into pages. */
#include "print/document.h"

#include "text/progress.h"

#define TOUCHING 0.001 /* spans that overlap by less are merely neighbours */
#define LEAST_BODY INCH
#define LEAST_REST (1.5 * INCH)

typedef struct {
    double top;      /* on the flow */
    double bottom;   /* of the last thing on it */
    Heading heading; /* repeated above it; empty if none is */
    GArray *marks;   /* guint: its marks' places in the flow */
} Leaf;

static int by_top(gconstpointer a, gconstpointer b)
{
    const double lead = ((const Span *)a)->top - ((const Span *)b)->top;
    return (lead > 0) - (lead < 0);
}

/* The stretches between which a page may break: the spans, with those that overlap made one. */
static GArray *find_blocks(Flow *flow, double room)
{
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Span));
    g_array_sort(flow->spans, by_top);
    for (guint i = 0; i < flow->spans->len; i++) {
        const Span span = g_array_index(flow->spans, Span, i);
        Span *last = blocks->len > 0 ? &g_array_index(blocks, Span, blocks->len - 1) : NULL;
        if (!span.firm && span.bottom - span.top > room / 2)
            continue;
        if (last && span.top < last->bottom - TOUCHING && span.bottom - last->top <= room)
            last->bottom = MAX(last->bottom, span.bottom);
        else
            g_array_append_val(blocks, span);
    }
    return blocks;
}

static Heading heading_at(const Flow *flow, double y, double room)
{
    for (guint i = 0; i < flow->headings->len; i++) {
        const Heading heading = g_array_index(flow->headings, Heading, i);
        if (y > heading.bottom - TOUCHING && y < heading.end - TOUCHING &&
            heading.bottom - heading.top < room / 2)
            return heading;
    }
    return (Heading){0};
}

/* How far down the page's body a place on the flow falls. */
static double depth_on(const Leaf *leaf, double y)
{
    return y - leaf->top + leaf->heading.bottom - leaf->heading.top;
}

static void leaf_clear(gpointer leaf)
{
    g_array_unref(((Leaf *)leaf)->marks);
}

static Leaf *add_leaf(GArray *leaves, double top, Heading heading)
{
    const Leaf leaf = {top, top, heading, g_array_new(FALSE, FALSE, sizeof(guint))};
    g_array_append_val(leaves, leaf);
    return &g_array_index(leaves, Leaf, leaves->len - 1);
}

static GArray *cut_leaves(Flow *flow, double room)
{
    GArray *leaves = g_array_new(FALSE, FALSE, sizeof(Leaf));
    g_array_set_clear_func(leaves, leaf_clear);
    g_autoptr(GArray) blocks = find_blocks(flow, room);
    Leaf *leaf = add_leaf(leaves, 0, (Heading){0});
    for (guint i = 0; i < blocks->len; i++) {
        const Span block = g_array_index(blocks, Span, i);
        if (depth_on(leaf, block.bottom) > room + TOUCHING && block.top > leaf->top)
            leaf = add_leaf(leaves, block.top, heading_at(flow, block.top, room));
        leaf->bottom = MAX(leaf->bottom, block.bottom);
    }
    return leaves;
}

/* The one height by which a mark belongs to a page. */
static double anchor_of(const Mark *mark)
{
    return mark->kind == MARK_TEXT ? mark->area.y : mark->area.y + mark->area.height / 2;
}

static Leaf *leaf_at(GArray *leaves, double y)
{
    guint first = 0;
    for (guint last = leaves->len - 1; first < last;) {
        const guint middle = (first + last + 1) / 2;
        if (g_array_index(leaves, Leaf, middle).top <= y + TOUCHING)
            first = middle;
        else
            last = middle - 1;
    }
    return &g_array_index(leaves, Leaf, first);
}

static void copy_leaf(const Flow *flow, GArray *leaves, const Leaf *leaf, Flow *page, double top)
{
    const Heading heading = leaf->heading;
    const GArray *headed = leaf_at(leaves, heading.top)->marks;
    for (guint i = 0; heading.bottom > heading.top && i < headed->len; i++) {
        const Mark *mark = flow_mark(flow, g_array_index(headed, guint, i));
        if (anchor_of(mark) >= heading.top && anchor_of(mark) < heading.bottom)
            flow_copy(page, mark, top - heading.top);
    }
    for (guint i = 0; i < leaf->marks->len; i++)
        flow_copy(page, flow_mark(flow, g_array_index(leaf->marks, guint, i)),
                  top + depth_on(leaf, 0));
}

static void finish_page(const Document *document, const Flow *flow, GArray *leaves, guint index,
                        Area body)
{
    const double *margins = document->form->margins;
    const Leaf *leaf = &g_array_index(leaves, Leaf, index);
    const int number = (int)index + 1;
    progress_step("Printing", index + 1, leaves->len);
    const int count = (int)leaves->len;
    g_autoptr(Flow) page = flow_new();
    document_furnish(document, SECTION_HEADER, page, number, count,
                     (Area){body.x, margins[EDGE_TOP], body.width, 0});
    copy_leaf(flow, leaves, leaf, page, body.y);

    const double used = depth_on(leaf, leaf->bottom);
    if (number == count && body.height - used >= LEAST_REST)
        layout_node(&(Press){document->pdf, page, document->faults, document->tracings},
                    document->form->sections[SECTION_REST], &(Scope){.fields = document->fields},
                    (Area){body.x, body.y + used, body.width, body.height - used});
    document_furnish(document, SECTION_FOOTER, page, number, count,
                     (Area){body.x, body.y + body.height, body.width, 0});
    document->sink(document->context, document->paper, page);
}

void paginate(const Document *document)
{
    const Form *form = document->form;
    const double *margins = form->margins;
    Area body = {margins[EDGE_LEFT], margins[EDGE_TOP],
                 document->paper.width - margins[EDGE_LEFT] - margins[EDGE_RIGHT], 0};
    body.y += document_measure(document, SECTION_HEADER, body.width);
    body.height = document->paper.height - margins[EDGE_BOTTOM] - body.y -
                  document_measure(document, SECTION_FOOTER, body.width);
    if (body.width < LEAST_BODY || body.height < LEAST_BODY) {
        faults_error(document->faults, form->sections[SECTION_BODY]->at,
                     "no room is left on this paper for the body");
        faults_help(document->faults, "make the margins, header or footer smaller");
        return;
    }
    g_autoptr(Flow) flow = flow_new();
    layout_node(&(Press){document->pdf, flow, document->faults, document->tracings},
                form->sections[SECTION_BODY], &(Scope){.fields = document->fields},
                (Area){body.x, 0, body.width, body.height});
    g_autoptr(GArray) leaves = cut_leaves(flow, body.height);
    for (guint i = 0; i < flow->marks->len; i++)
        g_array_append_val(leaf_at(leaves, anchor_of(flow_mark(flow, i)))->marks, i);
    for (guint i = 0; i < leaves->len; i++)
        finish_page(document, flow, leaves, i, body);
}
