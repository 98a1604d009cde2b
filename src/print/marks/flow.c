#include "print/marks/flow.h"

enum { STRING_BLOCK = 4096 };

#define OVERLAP 0.5

static void mark_clear(gpointer mark)
{
    g_clear_pointer(&((Mark *)mark)->points, g_array_unref);
}

Flow *flow_new(void)
{
    Flow *flow = g_new0(Flow, 1);
    flow->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    g_array_set_clear_func(flow->marks, mark_clear);
    flow->spans = g_array_new(FALSE, FALSE, sizeof(Span));
    flow->headings = g_array_new(FALSE, FALSE, sizeof(Heading));
    flow->page_starts = g_array_new(FALSE, FALSE, sizeof(double));
    flow->frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    flow->strings = g_string_chunk_new(STRING_BLOCK);
    return flow;
}

void flow_free(Flow *flow)
{
    g_array_unref(flow->marks);
    g_array_unref(flow->spans);
    g_array_unref(flow->headings);
    g_array_unref(flow->page_starts);
    g_array_unref(flow->frames);
    g_string_chunk_free(flow->strings);
    g_free(flow);
}

void flow_copy(Flow *flow, const Mark *mark, double down)
{
    Mark copy = *mark;
    copy.area.y += down;
    if (copy.text)
        copy.text = g_string_chunk_insert(flow->strings, copy.text);
    if (copy.points)
        g_array_ref(copy.points);
    g_array_append_val(flow->marks, copy);
}

void flow_text(Flow *flow, Area area, Face face, int shade, const char *text)
{
    flow_copy(flow, &(Mark){MARK_TEXT, area, NO_PEN, shade, face, .text = text}, 0);
}

void flow_line(Flow *flow, double x1, double y1, double x2, double y2, Pen pen)
{
    flow_copy(flow, &(Mark){MARK_LINE, {x1, y1, x2 - x1, y2 - y1}, pen, .fill = NO_SHADE}, 0);
}

void flow_box(Flow *flow, Area area, Pen pen, int fill)
{
    flow_copy(flow, &(Mark){MARK_BOX, area, pen, .fill = fill}, 0);
}

void flow_disc(Flow *flow, double x, double y, double radius, Pen pen, int fill)
{
    const Area area = {x - radius, y - radius, 2 * radius, 2 * radius};
    flow_copy(flow, &(Mark){MARK_DISC, area, pen, .fill = fill}, 0);
}

void flow_path(Flow *flow, const GArray *shape, Pen pen, int fill)
{
    if (shape->len < 2)
        return;
    Point least;
    Point most;
    shape_bounds(shape, &least, &most);
    g_autoptr(GArray) points = shape_new();
    for (guint i = 0; i < shape->len; i++)
        shape_add(points,
                  (Point){shape_point(shape, i).x - least.x, shape_point(shape, i).y - least.y});
    const Area area = {least.x, least.y, most.x - least.x, most.y - least.y};
    flow_copy(flow, &(Mark){MARK_PATH, area, pen, fill, .points = points}, 0);
}

void flow_points(Flow *flow, const Point *points, guint count, Pen pen, int fill)
{
    g_autoptr(GArray) shape = g_array_append_vals(shape_new(), points, count);
    flow_path(flow, shape, pen, fill);
}

void flow_link(Flow *flow, Area area, int chapter)
{
    flow_copy(flow, &(Mark){MARK_LINK, area, .fill = NO_SHADE, .chapter = chapter}, 0);
}

Mark *flow_mark(const Flow *flow, guint index)
{
    g_assert(index < flow->marks->len);
    return &g_array_index(flow->marks, Mark, index);
}

void flow_hold(Flow *flow, Span span)
{
    if (flow->waiting.bottom > flow->waiting.top && span.top >= flow->waiting.bottom - OVERLAP) {
        flow->waiting.bottom = span.top + OVERLAP;
        g_array_append_val(flow->spans, flow->waiting);
        flow->waiting = (Span){0};
    }
    g_array_append_val(flow->spans, span);
}

void flow_hold_to_next(Flow *flow, double top, double bottom)
{
    flow_hold(flow, (Span){top, bottom, false});
    flow->waiting = (Span){top, bottom, false};
}

void flow_head(Flow *flow, Heading heading)
{
    g_array_append_val(flow->headings, heading);
}

void flow_prefer_page(Flow *flow, double top)
{
    g_array_append_val(flow->page_starts, top);
}

void flow_frame(Flow *flow, Point corner)
{
    g_array_append_vals(flow->frames, &(Frame){flow->marks->len, corner}, 1);
}

FlowPosition flow_position(const Flow *flow)
{
    return (FlowPosition){flow->marks->len, flow->spans->len, flow->headings->len,
                          flow->page_starts->len};
}

void flow_shift(Flow *flow, FlowPosition from, FlowPosition to, double down)
{
    for (guint i = from.marks; i < to.marks; i++)
        flow_mark(flow, i)->area.y += down;
    for (guint i = from.spans; i < to.spans; i++) {
        Span *span = &g_array_index(flow->spans, Span, i);
        *span = (Span){span->top + down, span->bottom + down, span->firm};
    }
    for (guint i = from.headings; i < to.headings; i++) {
        Heading *heading = &g_array_index(flow->headings, Heading, i);
        *heading = (Heading){heading->top + down, heading->bottom + down, heading->end + down};
    }
    for (guint i = from.page_starts; i < to.page_starts; i++)
        g_array_index(flow->page_starts, double, i) += down;
}

static void scale_mark(Mark *mark, double left, double factor)
{
    const Area at = mark->area;
    mark->area =
        (Area){left + (at.x - left) * factor, at.y * factor, at.width * factor, at.height * factor};
    /* Other marks may share its points. */
    g_autoptr(GArray) points = g_steal_pointer(&mark->points);
    mark->points = points ? shape_new() : NULL;
    for (guint i = 0; points && i < points->len; i++)
        shape_add(mark->points,
                  (Point){shape_point(points, i).x * factor, shape_point(points, i).y * factor});
}

void flow_scale(Flow *flow, double left, double factor)
{
    for (guint i = 0; i < flow->marks->len; i++)
        scale_mark(flow_mark(flow, i), left, factor);
    for (guint i = 0; i < flow->spans->len; i++) {
        Span *span = &g_array_index(flow->spans, Span, i);
        *span = (Span){span->top * factor, span->bottom * factor, span->firm};
    }
    for (guint i = 0; i < flow->headings->len; i++) {
        Heading *heading = &g_array_index(flow->headings, Heading, i);
        *heading =
            (Heading){heading->top * factor, heading->bottom * factor, heading->end * factor};
    }
    for (guint i = 0; i < flow->page_starts->len; i++)
        g_array_index(flow->page_starts, double, i) *= factor;
}

bool flow_is_clear(const GArray *taken, Area area)
{
    for (guint i = 0; taken && i < taken->len; i++) {
        const Area other = g_array_index(taken, Area, i);
        if (area.x < other.x + other.width && other.x < area.x + area.width &&
            area.y < other.y + other.height && other.y < area.y + area.height)
            return false;
    }
    return true;
}
