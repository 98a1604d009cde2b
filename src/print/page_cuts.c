#include "print/page_cuts.h"

#define TOUCHING 0.001  /* spans that overlap by less are merely neighbours */
#define MOST_WISHES 32U /* for a new page, since each is tried by cutting all the pages */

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

/* A table ends after those inside it, so the outer ones come later in the flow's list. */
static void find_headings(const Flow *flow, PageCut *cut, double room)
{
    int count = 0;
    double height = 0;
    for (guint i = flow->headings->len; count < MOST_HEADINGS && i-- > 0;) {
        const Heading heading = g_array_index(flow->headings, Heading, i);
        if (cut->top > heading.bottom - TOUCHING && cut->top < heading.end - TOUCHING &&
            height + heading.bottom - heading.top < room / 2) {
            cut->headings[count++] = heading;
            height += heading.bottom - heading.top;
        }
    }
}

/* How far down the page's body a place on the flow falls. */
static double depth_on(const PageCut *cut, double y)
{
    for (int i = 0; i < MOST_HEADINGS; i++)
        y += cut->headings[i].bottom - cut->headings[i].top;
    return y - cut->top;
}

double page_cut_height(const PageCut *cut)
{
    return depth_on(cut, cut->bottom);
}

static void page_cut_clear(gpointer cut)
{
    g_array_unref(((PageCut *)cut)->marks);
}

static PageCut *add_cut(GArray *cuts, const Flow *flow, double top, double room)
{
    PageCut cut = {top, top, .marks = g_array_new(FALSE, FALSE, sizeof(guint))};
    find_headings(flow, &cut, room);
    g_array_append_val(cuts, cut);
    return &g_array_index(cuts, PageCut, cuts->len - 1);
}

/* A page also begins at each of `starts` (double), which are in order. */
static GArray *cut_pages(const Flow *flow, const GArray *blocks, const GArray *starts, double room)
{
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(PageCut));
    g_array_set_clear_func(cuts, page_cut_clear);
    PageCut *cut = add_cut(cuts, flow, 0, room);
    for (guint i = 0, next = 0; i < blocks->len; i++) {
        const Span block = g_array_index(blocks, Span, i);
        bool wanted = false;
        for (; next < starts->len && g_array_index(starts, double, next) < block.top + TOUCHING;
             next++)
            wanted = g_array_index(starts, double, next) > block.top - TOUCHING;
        if ((wanted || depth_on(cut, block.bottom) > room + TOUCHING) && block.top > cut->top)
            cut = add_cut(cuts, flow, block.top, room);
        cut->bottom = MAX(cut->bottom, block.bottom);
    }
    return cuts;
}

/* Grants each wish for a new page in turn, unless it would add one. */
static GArray *cut_as_wished(Flow *flow, double room)
{
    g_autoptr(GArray) blocks = find_blocks(flow, room);
    g_autoptr(GArray) granted = g_array_new(FALSE, FALSE, sizeof(double));
    GArray *cuts = cut_pages(flow, blocks, granted, room);
    for (guint i = 0; i < MIN(flow->page_starts->len, MOST_WISHES); i++) {
        g_array_append_vals(granted, &g_array_index(flow->page_starts, double, i), 1);
        GArray *tried = cut_pages(flow, blocks, granted, room);
        const bool fits = tried->len <= cuts->len;
        g_array_unref(fits ? cuts : tried);
        cuts = fits ? tried : cuts;
        g_array_set_size(granted, granted->len - !fits);
    }
    return cuts;
}

/* The y on the flow that decides which page a mark goes on. */
static double anchor_of(const Mark *mark)
{
    return mark->kind == MARK_TEXT ? mark->area.y : mark->area.y + mark->area.height / 2;
}

static PageCut *cut_at(const GArray *cuts, double y)
{
    guint first = 0;
    for (guint last = cuts->len - 1; first < last;) {
        const guint middle = (first + last + 1) / 2;
        if (g_array_index(cuts, PageCut, middle).top <= y + TOUCHING)
            first = middle;
        else
            last = middle - 1;
    }
    return &g_array_index(cuts, PageCut, first);
}

GArray *page_cuts(Flow *flow, double room)
{
    GArray *cuts = cut_as_wished(flow, room);
    for (guint i = 0; i < flow->marks->len; i++)
        g_array_append_val(cut_at(cuts, anchor_of(flow_mark(flow, i)))->marks, i);
    return cuts;
}

double page_cuts_needed(Flow *flow, double room)
{
    g_autoptr(GArray) blocks = find_blocks(flow, room);
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) cuts = cut_pages(flow, blocks, none, room);
    return cuts->len - 1 +
           MIN(page_cut_height(&g_array_index(cuts, PageCut, cuts->len - 1)) / room, 1);
}

static void copy_heading(const Flow *flow, const GArray *cuts, Heading heading, Flow *page,
                         double top)
{
    const GArray *headed = cut_at(cuts, heading.top)->marks;
    for (guint i = 0; heading.bottom > heading.top && i < headed->len; i++) {
        const Mark *mark = flow_mark(flow, g_array_index(headed, guint, i));
        if (anchor_of(mark) >= heading.top && anchor_of(mark) < heading.bottom)
            flow_copy(page, mark, top - heading.top);
    }
}

void page_cut_copy(const Flow *flow, const GArray *cuts, guint index, Flow *page, double top)
{
    const PageCut *cut = &g_array_index(cuts, PageCut, index);
    for (int i = 0; i < MOST_HEADINGS; i++) {
        copy_heading(flow, cuts, cut->headings[i], page, top);
        top += cut->headings[i].bottom - cut->headings[i].top;
    }
    for (guint i = 0; i < cut->marks->len; i++)
        flow_copy(page, flow_mark(flow, g_array_index(cut->marks, guint, i)), top - cut->top);
}
