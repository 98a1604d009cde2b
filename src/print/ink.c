#include "print/ink.h"

#include "print/stamps.h"

#include <hpdf_pages.h>

#if HPDF_MAJOR_VERSION == 2 && HPDF_MINOR_VERSION < 4
typedef HPDF_UINT16 DashLength;
#else
typedef HPDF_REAL DashLength;
#endif

struct Ink {
    HPDF_Doc document;
    Type *type;
    Stamps *stamps;
    GHashTable *cut; /* a Stretch's stamp -> its HPDF_XObject */
};

/* What is set in the stream being written, so that nothing is set twice. */
typedef struct {
    HPDF_Page page;
    Point origin;    /* of the PDF's axes, among the marks; its y runs upwards */
    HPDF_Dict fonts; /* of a stamp that is being cut; or NULL */
    Pen pen;         /* none, as are the next three, until one is set */
    int fill;
    HPDF_LineJoin join;
    HPDF_Font font;
    double size;
} Brush;

static Brush brush_for(HPDF_Page page, Point origin)
{
    return (Brush){page, origin, .fill = NO_SHADE, .join = HPDF_LINEJOIN_EOF};
}

Ink *ink_new(HPDF_Doc document, Type *type)
{
    const Ink ink = {document, type, stamps_new(),
                     g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    return g_memdup2(&ink, sizeof ink);
}

void ink_free(Ink *ink)
{
    stamps_free(ink->stamps);
    g_hash_table_unref(ink->cut);
    g_free(ink);
}

static HPDF_REAL gray_of(int shade)
{
    return (HPDF_REAL)(BLACK - shade) / BLACK;
}

static void take_up_font(Brush *brush, HPDF_Font font, double size)
{
    if (font == brush->font && size == brush->size)
        return;
    HPDF_Page_SetFontAndSize(brush->page, font, (HPDF_REAL)size);
    if (brush->fonts && font)
        HPDF_Dict_Add(brush->fonts, HPDF_Page_GetLocalFontName(brush->page, font), font);
    brush->font = font;
    brush->size = size;
}

static void draw_text(const Ink *ink, Brush *brush, const Mark *mark, HPDF_REAL x, HPDF_REAL y)
{
    HPDF_Page_BeginText(brush->page);
    HPDF_Page_MoveTextPos(brush->page, x, y);
    g_autoptr(GString) run = g_string_new(NULL);
    for (const char *at = mark->text; *at;) {
        HPDF_Font font = type_glyph(ink->type, mark->face, g_utf8_get_char(at)).font;
        for (g_string_truncate(run, 0); *at; at = g_utf8_next_char(at)) {
            const Glyph glyph = type_glyph(ink->type, mark->face, g_utf8_get_char(at));
            if (glyph.font != font)
                break;
            g_string_append_unichar(run, glyph.character);
        }
        take_up_font(brush, font, mark->area.height);
        HPDF_Page_ShowText(brush->page, run->str);
    }
    HPDF_Page_EndText(brush->page);
}

static void take_up_pen(HPDF_Page page, Pen pen, Pen *held)
{
    static const DashLength dashes[] = {3, 2};
    if (pen.weight != held->weight)
        HPDF_Page_SetLineWidth(page, (HPDF_REAL)pen.weight);
    if (pen.shade != held->shade || held->weight == 0)
        HPDF_Page_SetGrayStroke(page, gray_of(pen.shade));
    if (pen.dashed != held->dashed || held->weight == 0)
        HPDF_Page_SetDash(page, pen.dashed ? dashes : NULL, pen.dashed ? G_N_ELEMENTS(dashes) : 0,
                          0);
    *held = pen;
}

static void trace_path(HPDF_Page page, const GArray *points, HPDF_REAL x, HPDF_REAL y)
{
    for (guint i = 0; i < points->len; i++) {
        const Point point = shape_point(points, i);
        (i == 0 ? HPDF_Page_MoveTo : HPDF_Page_LineTo)(page, x + (HPDF_REAL)point.x,
                                                       y - (HPDF_REAL)point.y);
    }
    if (point_distance(shape_point(points, 0), shape_point(points, points->len - 1)) == 0)
        HPDF_Page_ClosePath(page);
}

static void draw_shape(Brush *brush, const Mark *mark, HPDF_REAL x, HPDF_REAL y)
{
    HPDF_Page page = brush->page;
    const HPDF_REAL width = (HPDF_REAL)mark->area.width;
    const HPDF_REAL height = (HPDF_REAL)mark->area.height;
    const HPDF_LineJoin join = mark->kind == MARK_PATH ? HPDF_ROUND_JOIN : HPDF_MITER_JOIN;
    if (brush->join != join)
        HPDF_Page_SetLineJoin(page, brush->join = join);
    if (mark->kind == MARK_PATH) {
        trace_path(page, mark->points, x, y);
    } else if (mark->kind == MARK_LINE) {
        HPDF_Page_MoveTo(page, x, y);
        HPDF_Page_LineTo(page, x + width, y - height);
    } else if (mark->kind == MARK_BOX) {
        HPDF_Page_Rectangle(page, x, y - height, width, height);
    } else {
        HPDF_Page_Circle(page, x + width / 2, y - height / 2, width / 2);
    }
    if (mark->fill == NO_SHADE)
        HPDF_Page_Stroke(page);
    else if (mark->pen.weight > 0)
        HPDF_Page_FillStroke(page);
    else
        HPDF_Page_Fill(page);
}

static void draw_marks(const Ink *ink, Brush *brush, const Flow *marks, Stretch stretch)
{
    for (guint i = stretch.from; i < stretch.to; i++) {
        const Mark *mark = flow_mark(marks, i);
        const HPDF_REAL x = (HPDF_REAL)(mark->area.x - brush->origin.x);
        const HPDF_REAL y = (HPDF_REAL)(brush->origin.y - mark->area.y);
        if (mark->fill != NO_SHADE && mark->fill != brush->fill)
            HPDF_Page_SetGrayFill(brush->page, gray_of(brush->fill = mark->fill));
        if (mark->pen.weight > 0)
            take_up_pen(brush->page, mark->pen, &brush->pen);
        if (mark->kind == MARK_TEXT)
            draw_text(ink, brush, mark, x, y);
        else if (mark->kind != MARK_LINK)
            draw_shape(brush, mark, x, y);
    }
}

/* libharu has no call for a form XObject, so the page's own calls are led into its stream. */
static HPDF_XObject cut_stamp(const Ink *ink, HPDF_Page page, const Flow *marks, Stretch stretch)
{
    const HPDF_REAL reach = MAX(HPDF_Page_GetWidth(page), HPDF_Page_GetHeight(page));
    HPDF_MMgr memory = ink->document->mmgr;
    HPDF_XObject stamp = HPDF_DictStream_New(memory, ink->document->xref);
    stamp->header.obj_class |= HPDF_OSUBCLASS_XOBJECT;
    stamp->filter = HPDF_STREAM_FILTER_FLATE_DECODE;
    HPDF_Dict_AddName(stamp, "Type", "XObject");
    HPDF_Dict_AddName(stamp, "Subtype", "Form");
    HPDF_Dict_Add(stamp, "BBox",
                  HPDF_Box_Array_New(memory, (HPDF_Box){-reach, -reach, reach, reach}));
    Brush brush = brush_for(page, stretch.corner);
    brush.fonts = HPDF_Dict_New(memory);
    HPDF_Dict resources = HPDF_Dict_New(memory);
    HPDF_Dict_Add(resources, "Font", brush.fonts);
    HPDF_Dict_Add(stamp, "Resources", resources);

    HPDF_PageAttr inside = page->attr;
    HPDF_Stream own = inside->stream;
    inside->stream = stamp->stream;
    HPDF_Page_GSave(page);
    draw_marks(ink, &brush, marks, stretch);
    HPDF_Page_GRestore(page);
    inside->stream = own;
    return stamp;
}

static void press_stamp(Ink *ink, const Brush *brush, const Flow *marks, Stretch stretch)
{
    HPDF_XObject stamp = g_hash_table_lookup(ink->cut, &stretch.stamp);
    if (!stamp) {
        stamp = cut_stamp(ink, brush->page, marks, stretch);
        g_hash_table_insert(ink->cut, g_memdup2(&stretch.stamp, sizeof stretch.stamp), stamp);
    }
    HPDF_Page_ExecuteXObject(brush->page, stamp);
}

/* Moves the PDF's axes to this corner, so that all the stamps of one frame need no move of their
 * own. */
static void turn_to(Brush *brush, Point corner, double height)
{
    HPDF_Page_GRestore(brush->page);
    HPDF_Page_GSave(brush->page);
    HPDF_Page_Concat(brush->page, 1, 0, 0, 1, (HPDF_REAL)corner.x, (HPDF_REAL)(height - corner.y));
    *brush = brush_for(brush->page, corner);
}

void ink_page(Ink *ink, HPDF_Page page, const Flow *marks)
{
    const double height = HPDF_Page_GetHeight(page);
    Brush brush = brush_for(page, (Point){0, height});
    g_autoptr(GArray) stretches = stamps_divide(ink->stamps, marks);
    HPDF_Page_GSave(page);
    for (guint i = 0; i < stretches->len; i++) {
        const Stretch stretch = g_array_index(stretches, Stretch, i);
        if (stretch.stamp && point_distance(stretch.corner, brush.origin) > 0)
            turn_to(&brush, stretch.corner, height);
        if (stretch.stamp)
            press_stamp(ink, &brush, marks, stretch);
        else
            draw_marks(ink, &brush, marks, stretch);
    }
    HPDF_Page_GRestore(page);
}
