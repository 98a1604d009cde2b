#include "print/pdf/draw.h"

#include "print/pdf/repeated_marks.h"

#include <hpdf_pages.h>

#if HPDF_MAJOR_VERSION == 2 && HPDF_MINOR_VERSION < 4
typedef HPDF_UINT16 DashLength;
#else
typedef HPDF_REAL DashLength;
#endif

struct Painter {
    HPDF_Doc document;
    Fonts *fonts;
    bool in_colour;
    RepeatedMarks *repeated;
    GHashTable *xobjects; /* a MarkRun's look -> its HPDF_XObject */
};

/* What is set in the stream being written, so that nothing is set twice. */
typedef struct {
    HPDF_Page page;
    Point origin;    /* of the PDF's axes, in the marks' coordinates; the PDF's y runs upwards */
    HPDF_Dict fonts; /* of an XObject that is being made; or NULL */
    Pen pen;         /* this and the rest hold no valid value until they are set */
    int fill;
    HPDF_LineJoin join;
    HPDF_Font font;
    double size;
} GraphicsState;

static GraphicsState graphics_for(HPDF_Page page, Point origin)
{
    return (GraphicsState){page, origin, .fill = NO_SHADE, .join = HPDF_LINEJOIN_EOF};
}

Painter *painter_new(HPDF_Doc document, Fonts *fonts, bool in_colour)
{
    const Painter painter = {document, fonts, in_colour, repeated_marks_new(),
                             g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    return g_memdup2(&painter, sizeof painter);
}

void painter_free(Painter *painter)
{
    repeated_marks_free(painter->repeated);
    g_hash_table_unref(painter->xobjects);
    g_free(painter);
}

static void set_shade(const Painter *painter, HPDF_Page page, int shade, bool of_pen)
{
    const int rgb = shade_rgb(shade, painter->in_colour);
    const HPDF_REAL red = (HPDF_REAL)(rgb >> 16) / G_MAXUINT8;
    const HPDF_REAL green = (HPDF_REAL)(rgb >> 8 & G_MAXUINT8) / G_MAXUINT8;
    const HPDF_REAL blue = (HPDF_REAL)(rgb & G_MAXUINT8) / G_MAXUINT8;
    if (red == green && green == blue)
        (of_pen ? HPDF_Page_SetGrayStroke : HPDF_Page_SetGrayFill)(page, red);
    else
        (of_pen ? HPDF_Page_SetRGBStroke : HPDF_Page_SetRGBFill)(page, red, green, blue);
}

static void draw_picture(const Painter *painter, HPDF_Page page, const Mark *mark, HPDF_REAL x,
                         HPDF_REAL y)
{
    gsize size = 0;
    g_autofree guchar *jpeg = g_base64_decode(mark->text, &size);
    HPDF_Image image = HPDF_LoadJpegImageFromMem(painter->document, jpeg, (HPDF_UINT)size);
    if (image)
        HPDF_Page_DrawImage(page, image, x, y - (HPDF_REAL)mark->area.height,
                            (HPDF_REAL)mark->area.width, (HPDF_REAL)mark->area.height);
}

static void set_font(GraphicsState *graphics, HPDF_Font font, double size)
{
    if (font == graphics->font && size == graphics->size)
        return;
    HPDF_Page_SetFontAndSize(graphics->page, font, (HPDF_REAL)size);
    if (graphics->fonts && font)
        HPDF_Dict_Add(graphics->fonts, HPDF_Page_GetLocalFontName(graphics->page, font), font);
    graphics->font = font;
    graphics->size = size;
}

static void draw_text(const Painter *painter, GraphicsState *graphics, const Mark *mark,
                      HPDF_REAL x, HPDF_REAL y)
{
    HPDF_Page_BeginText(graphics->page);
    HPDF_Page_MoveTextPos(graphics->page, x, y);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = mark->text; *at;) {
        HPDF_Font font = fonts_glyph(painter->fonts, mark->face, g_utf8_get_char(at)).font;
        for (g_string_truncate(letters, 0); *at; at = g_utf8_next_char(at)) {
            const Glyph glyph = fonts_glyph(painter->fonts, mark->face, g_utf8_get_char(at));
            if (glyph.font != font)
                break;
            g_string_append_unichar(letters, glyph.character);
        }
        set_font(graphics, font, mark->area.height);
        HPDF_Page_ShowText(graphics->page, letters->str);
    }
    HPDF_Page_EndText(graphics->page);
}

static void set_pen(const Painter *painter, HPDF_Page page, Pen pen, Pen *held)
{
    static const DashLength dashes[] = {3, 2};
    if (pen.weight != held->weight)
        HPDF_Page_SetLineWidth(page, (HPDF_REAL)pen.weight);
    if (pen.shade != held->shade || held->weight == 0)
        set_shade(painter, page, pen.shade, true);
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

static void draw_shape(GraphicsState *graphics, const Mark *mark, HPDF_REAL x, HPDF_REAL y)
{
    HPDF_Page page = graphics->page;
    const HPDF_REAL width = (HPDF_REAL)mark->area.width;
    const HPDF_REAL height = (HPDF_REAL)mark->area.height;
    const HPDF_LineJoin join = mark->kind == MARK_PATH ? HPDF_ROUND_JOIN : HPDF_MITER_JOIN;
    if (graphics->join != join)
        HPDF_Page_SetLineJoin(page, graphics->join = join);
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

static void draw_marks(const Painter *painter, GraphicsState *graphics, const Flow *marks,
                       MarkRun run)
{
    for (guint i = run.from; i < run.to; i++) {
        const Mark *mark = flow_mark(marks, i);
        const HPDF_REAL x = (HPDF_REAL)(mark->area.x - graphics->origin.x);
        const HPDF_REAL y = (HPDF_REAL)(graphics->origin.y - mark->area.y);
        if (mark->fill != NO_SHADE && mark->fill != graphics->fill)
            set_shade(painter, graphics->page, graphics->fill = mark->fill, false);
        if (mark->pen.weight > 0)
            set_pen(painter, graphics->page, mark->pen, &graphics->pen);
        if (mark->kind == MARK_TEXT)
            draw_text(painter, graphics, mark, x, y);
        else if (mark->kind == MARK_PICTURE)
            draw_picture(painter, graphics->page, mark, x, y);
        else if (mark->kind != MARK_LINK)
            draw_shape(graphics, mark, x, y);
    }
}

/* libharu cannot draw in a form XObject, so the page's stream is swapped for the XObject's. */
static HPDF_XObject make_xobject(const Painter *painter, HPDF_Page page, const Flow *marks,
                                 MarkRun run)
{
    const HPDF_REAL reach = MAX(HPDF_Page_GetWidth(page), HPDF_Page_GetHeight(page));
    HPDF_MMgr memory = painter->document->mmgr;
    HPDF_XObject xobject = HPDF_DictStream_New(memory, painter->document->xref);
    xobject->header.obj_class |= HPDF_OSUBCLASS_XOBJECT;
    xobject->filter = HPDF_STREAM_FILTER_FLATE_DECODE;
    HPDF_Dict_AddName(xobject, "Type", "XObject");
    HPDF_Dict_AddName(xobject, "Subtype", "Form");
    HPDF_Dict_Add(xobject, "BBox",
                  HPDF_Box_Array_New(memory, (HPDF_Box){-reach, -reach, reach, reach}));
    GraphicsState graphics = graphics_for(page, run.corner);
    graphics.fonts = HPDF_Dict_New(memory);
    HPDF_Dict resources = HPDF_Dict_New(memory);
    HPDF_Dict_Add(resources, "Font", graphics.fonts);
    HPDF_Dict_Add(xobject, "Resources", resources);

    HPDF_PageAttr inside = page->attr;
    HPDF_Stream own = inside->stream;
    inside->stream = xobject->stream;
    HPDF_Page_GSave(page);
    draw_marks(painter, &graphics, marks, run);
    HPDF_Page_GRestore(page);
    inside->stream = own;
    return xobject;
}

static void draw_xobject(Painter *painter, const GraphicsState *graphics, const Flow *marks,
                         MarkRun run)
{
    HPDF_XObject xobject = g_hash_table_lookup(painter->xobjects, &run.hash);
    if (!xobject) {
        xobject = make_xobject(painter, graphics->page, marks, run);
        g_hash_table_insert(painter->xobjects, g_memdup2(&run.hash, sizeof run.hash), xobject);
    }
    HPDF_Page_ExecuteXObject(graphics->page, xobject);
}

/* Moves the PDF's axes to this corner, so that all the XObjects of one frame need no move of their
 * own. */
static void move_origin(GraphicsState *graphics, Point corner, double height)
{
    HPDF_Page_GRestore(graphics->page);
    HPDF_Page_GSave(graphics->page);
    HPDF_Page_Concat(graphics->page, 1, 0, 0, 1, (HPDF_REAL)corner.x,
                     (HPDF_REAL)(height - corner.y));
    *graphics = graphics_for(graphics->page, corner);
}

void painter_draw_page(Painter *painter, HPDF_Page page, const Flow *marks)
{
    const double height = HPDF_Page_GetHeight(page);
    GraphicsState graphics = graphics_for(page, (Point){0, height});
    g_autoptr(GArray) runs = repeated_marks_divide(painter->repeated, marks);
    HPDF_Page_GSave(page);
    for (guint i = 0; i < runs->len; i++) {
        const MarkRun run = g_array_index(runs, MarkRun, i);
        if (run.hash && point_distance(run.corner, graphics.origin) > 0)
            move_origin(&graphics, run.corner, height);
        if (run.hash)
            draw_xobject(painter, &graphics, marks, run);
        else
            draw_marks(painter, &graphics, marks, run);
    }
    HPDF_Page_GRestore(page);
}
