#include "print/pdf.h"

#include "print/type.h"
#include "text/plain.h"

#include <hpdf.h>

enum { PAGES_A_NODE = 1000, UNITS_AN_EM = 1000 };

#if HPDF_MAJOR_VERSION == 2 && HPDF_MINOR_VERSION < 4
typedef HPDF_UINT16 DashLength;
#else
typedef HPDF_REAL DashLength;
#endif

typedef struct {
    HPDF_Page page;
    HPDF_Rect area;
    int chapter;
} Link;

struct Pdf {
    HPDF_Doc document;
    Faults *faults;
    HPDF_STATUS error; /* the first, since one fault brings several */
    Type *type;
    GArray *links;        /* Link; they are made last, when the pages that they lead to exist */
    GHashTable *chapters; /* number -> HPDF_Destination */
    int next_chapter;
    char *next_title; /* NULL unless the next page begins that chapter */
};

static void on_error(HPDF_STATUS error, G_GNUC_UNUSED HPDF_STATUS detail, void *data)
{
    Pdf *pdf = data;
    if (!pdf->error)
        pdf->error = error;
}

Pdf *pdf_new(const char *title, const char *const *fonts, Faults *faults)
{
    Pdf *pdf = g_new0(Pdf, 1);
    pdf->faults = faults;

    pdf->links = g_array_new(FALSE, FALSE, sizeof(Link));
    pdf->chapters = g_hash_table_new(NULL, NULL);
    pdf->document = HPDF_New(on_error, pdf);
    HPDF_UseUTFEncodings(pdf->document);
    HPDF_SetCurrentEncoder(pdf->document, "UTF-8");
    HPDF_SetCompressionMode(pdf->document, HPDF_COMP_ALL);
    HPDF_SetPagesConfiguration(pdf->document, PAGES_A_NODE);
    HPDF_SetViewerPreference(pdf->document, HPDF_PRINT_SCALING_NONE);
    HPDF_SetInfoAttr(pdf->document, HPDF_INFO_CREATOR, "Halfbound");
    g_autofree char *brief = plain_abridge(title, HPDF_LIMIT_MAX_NAME_LEN);
    HPDF_SetInfoAttr(pdf->document, HPDF_INFO_TITLE, brief);
    pdf->type = type_new(pdf->document, fonts, faults);
    return pdf;
}

void pdf_free(Pdf *pdf)
{
    HPDF_Free(pdf->document);
    type_free(pdf->type);
    g_array_unref(pdf->links);
    g_hash_table_unref(pdf->chapters);
    g_free(pdf->next_title);
    g_free(pdf);
}

double pdf_advance(Pdf *pdf, Face face, gunichar character)
{
    return (double)type_glyph(pdf->type, face, character).width / UNITS_AN_EM;
}

static HPDF_REAL gray_of(int shade)
{
    return (HPDF_REAL)(BLACK - shade) / BLACK;
}

static void draw_text(Pdf *pdf, HPDF_Page page, const Mark *mark, HPDF_REAL x, HPDF_REAL y)
{
    HPDF_Page_BeginText(page);
    HPDF_Page_MoveTextPos(page, x, y);
    g_autoptr(GString) run = g_string_new(NULL);
    for (const char *at = mark->text; *at;) {
        HPDF_Font font = type_glyph(pdf->type, mark->face, g_utf8_get_char(at)).font;
        for (g_string_truncate(run, 0); *at; at = g_utf8_next_char(at)) {
            const Glyph glyph = type_glyph(pdf->type, mark->face, g_utf8_get_char(at));
            if (glyph.font != font)
                break;
            g_string_append_unichar(run, glyph.character);
        }
        HPDF_Page_SetFontAndSize(page, font, (HPDF_REAL)mark->area.height);
        HPDF_Page_ShowText(page, run->str);
    }
    HPDF_Page_EndText(page);
}

static void take_up_pen(HPDF_Page page, Pen pen, Pen *held)
{
    static const DashLength dashes[] = {3, 2};
    if (pen.weight != held->weight)
        HPDF_Page_SetLineWidth(page, (HPDF_REAL)pen.weight);
    if (pen.shade != held->shade)
        HPDF_Page_SetGrayStroke(page, gray_of(pen.shade));
    if (pen.dashed != held->dashed)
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

static void draw_shape(HPDF_Page page, const Mark *mark, HPDF_REAL x, HPDF_REAL y)
{
    const HPDF_REAL width = (HPDF_REAL)mark->area.width;
    const HPDF_REAL height = (HPDF_REAL)mark->area.height;
    const HPDF_LineJoin join = mark->kind == MARK_PATH ? HPDF_ROUND_JOIN : HPDF_MITER_JOIN;
    if (HPDF_Page_GetLineJoin(page) != join)
        HPDF_Page_SetLineJoin(page, join);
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

void pdf_begin_chapter(Pdf *pdf, int chapter, const char *title)
{
    g_free(pdf->next_title);
    pdf->next_title = plain_abridge(title, HPDF_LIMIT_MAX_NAME_LEN);
    pdf->next_chapter = chapter;
}

static void add_bookmark(Pdf *pdf, HPDF_Page page)
{
    g_autofree char *title = g_steal_pointer(&pdf->next_title);
    HPDF_Destination start = HPDF_Page_CreateDestination(page);
    HPDF_Outline bookmark =
        HPDF_CreateOutline(pdf->document, NULL, title, HPDF_GetCurrentEncoder(pdf->document));
    if (!start || !bookmark)
        return;
    HPDF_Outline_SetDestination(bookmark, start);
    HPDF_SetPageMode(pdf->document, HPDF_PAGE_MODE_USE_OUTLINE);
    g_hash_table_insert(pdf->chapters, GINT_TO_POINTER(pdf->next_chapter), start);
}

static void keep_link(Pdf *pdf, HPDF_Page page, const Mark *mark, HPDF_REAL x, HPDF_REAL y)
{
    const Link link = {page,
                       {x, y - (HPDF_REAL)mark->area.height, x + (HPDF_REAL)mark->area.width, y},
                       mark->chapter};
    g_array_append_val(pdf->links, link);
}

static void make_links(const Pdf *pdf)
{
    for (guint i = 0; i < pdf->links->len && !pdf->error; i++) {
        const Link *link = &g_array_index(pdf->links, Link, i);
        HPDF_Destination start = g_hash_table_lookup(pdf->chapters, GINT_TO_POINTER(link->chapter));
        if (start)
            HPDF_LinkAnnot_SetBorderStyle(HPDF_Page_CreateLinkAnnot(link->page, link->area, start),
                                          0, 0, 0);
    }
}

void pdf_add_page(Pdf *pdf, double width, double height, const Flow *marks)
{
    HPDF_Page page = pdf->error || type_has_failed(pdf->type) ? NULL : HPDF_AddPage(pdf->document);
    if (!page)
        return;
    HPDF_Page_SetWidth(page, (HPDF_REAL)width);
    HPDF_Page_SetHeight(page, (HPDF_REAL)height);
    if (pdf->next_title)
        add_bookmark(pdf, page);
    Pen pen = {1, BLACK, false};
    int fill = BLACK;
    for (guint i = 0; i < marks->marks->len; i++) {
        const Mark *mark = flow_mark(marks, i);
        const HPDF_REAL x = (HPDF_REAL)mark->area.x;
        const HPDF_REAL y = (HPDF_REAL)(height - mark->area.y);
        if (mark->fill != NO_SHADE && mark->fill != fill)
            HPDF_Page_SetGrayFill(page, gray_of(fill = mark->fill));
        if (mark->pen.weight > 0)
            take_up_pen(page, mark->pen, &pen);
        if (mark->kind == MARK_TEXT)
            draw_text(pdf, page, mark, x, y);
        else if (mark->kind == MARK_LINK)
            keep_link(pdf, page, mark, x, y);
        else
            draw_shape(page, mark, x, y);
    }
}

/* Through memory, because HPDF_SaveToFile does not notice a full disk. */
GBytes *pdf_finish(Pdf *pdf)
{
    if (type_has_failed(pdf->type))
        return NULL;
    make_links(pdf);
    if (!pdf->error)
        HPDF_SaveToStream(pdf->document);
    HPDF_UINT32 size = pdf->error ? 0 : HPDF_GetStreamSize(pdf->document);
    g_autofree HPDF_BYTE *bytes = g_malloc(size);
    if (!pdf->error)
        HPDF_ReadFromStream(pdf->document, bytes, &size);
    if (!pdf->error)
        return g_bytes_new_take(g_steal_pointer(&bytes), size);
    faults_error(pdf->faults, NOWHERE, "the PDF could not be made (libharu error 0x%04X)",
                 (unsigned)pdf->error);
    faults_help(
        pdf->faults,
        "nothing was written; if you changed the form, look for a size out of all proportion");
    return NULL;
}
