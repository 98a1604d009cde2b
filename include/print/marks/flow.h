/* Marks laid out on one page of unlimited length, with the spans that a page break must not cut.
 * Lengths are in points, and y runs downwards. */
#pragma once

#include "model/shape.h"
#include "print/marks/shade.h"

#define INCH 72.0
#define MILLIMETRE (INCH / 25.4)
#define PRINTER_EDGE (5 * MILLIMETRE) /* that printers leave blank */

typedef enum { FACE_REGULAR, FACE_ITALIC, FACE_BOLD, FACE_BOLD_ITALIC, FACE_COUNT } Face;

typedef struct {
    double x, y, width, height;
} Area;

typedef struct {
    double weight; /* 0 for no line */
    int shade;
    bool dashed;
} Pen;

#define NO_PEN ((Pen){0})

typedef enum {
    MARK_TEXT,
    MARK_LINE,
    MARK_BOX,
    MARK_DISC,
    MARK_PATH,
    MARK_LINK,
    MARK_PICTURE
} MarkKind;

/* Text starts at (x, y) on its baseline, and its height is its size. A line runs from (x, y) to
 * (x + width, y + height). A disc fills its area, and a path's points are measured from the
 * corner of its area. A link draws nothing. A picture's text is its JPEG in base 64. */
typedef struct {
    MarkKind kind;
    Area area;
    Pen pen;
    int fill;
    Face face;
    const char *text;
    GArray *points; /* of a path; a closed one ends where it began */
    int chapter;    /* that a link leads to */
} Mark;

typedef struct {
    double top, bottom;
    bool firm; /* never cut, whereas other spans may be if they are taller than half a page */
} Span;

/* A table's heading, to be drawn again on each page down to `end`. */
typedef struct {
    double top, bottom, end;
} Heading;

/* A card or the like: the marks from index `from` up to the next frame. Many of them recur in other
 * frames, at the same distance from the corner. */
typedef struct {
    guint from;
    Point corner;
} Frame;

typedef struct {
    GArray *marks;
    GArray *spans;
    GArray *headings;
    GArray *page_starts; /* double: where a new page is wanted, if that adds none */
    GArray *frames;
    GStringChunk *strings;
    Span waiting; /* to be kept on one page with whatever comes next; empty if nothing is */
} Flow;

Flow *flow_new(void);
void flow_free(Flow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Flow, flow_free)

void flow_text(Flow *flow, Area area, Face face, int shade, const char *text);
void flow_line(Flow *flow, double x1, double y1, double x2, double y2, Pen pen);
void flow_box(Flow *flow, Area area, Pen pen, int fill);
void flow_disc(Flow *flow, double x, double y, double radius, Pen pen, int fill);
void flow_path(Flow *flow, const GArray *shape, Pen pen, int fill);
void flow_link(Flow *flow, Area area, int chapter);

/* A path through these points, as in FLOW_PATH(flow, pen, NO_SHADE, {0, 0}, {5, 5}). */
#define FLOW_PATH(flow, pen, fill, ...)             \
    flow_points(flow, (const Point[]){__VA_ARGS__}, \
                sizeof((const Point[]){__VA_ARGS__}) / sizeof(Point), pen, fill)
void flow_points(Flow *flow, const Point *points, guint count, Pen pen, int fill);
Mark *flow_mark(const Flow *flow, guint index);

/* Copies a mark from another flow, `down` points lower. */
void flow_copy(Flow *flow, const Mark *mark, double down);

void flow_hold(Flow *flow, Span span);

/* Keeps a stretch on the same page as whatever is laid out below it next. */
void flow_hold_to_next(Flow *flow, double top, double bottom);
void flow_head(Flow *flow, Heading heading);
void flow_prefer_page(Flow *flow, double top);

/* Begins a frame, such as a card, with its corner here. */
void flow_frame(Flow *flow, Point corner);

/* The lengths of a flow's arrays at one moment. flow_shift moves what was added between two. */
typedef struct {
    guint marks, spans, headings, page_starts;
} FlowPosition;

FlowPosition flow_position(const Flow *flow);
void flow_shift(Flow *flow, FlowPosition from, FlowPosition to, double down);

/* Scales all that it holds about the top, and about this left edge. */
void flow_scale(Flow *flow, double left, double factor);

/* Whether the area touches none of those `taken` (Area), which may be NULL. */
bool flow_is_clear(const GArray *taken, Area area);
