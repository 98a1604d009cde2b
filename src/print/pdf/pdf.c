#include "print/pdf/pdf.h"

#include "base/text.h"
#include "print/pdf/draw.h"

#include <hpdf.h>

enum { PAGES_A_NODE = 1000, UNITS_AN_EM = 1000 };

typedef struct {
    HPDF_Page page;
    HPDF_Rect area;
    int chapter;
} Link;

struct Pdf {
    HPDF_Doc document;
    Faults *faults;
    HPDF_STATUS error; /* the first, since one fault brings several */
    Fonts *fonts;
    Painter *painter;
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

Pdf *pdf_new(const char *title, PdfOptions options, Faults *faults)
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
    if (options.duplex)
        HPDF_Dict_AddName(
            HPDF_Dict_GetItem(pdf->document->catalog, "ViewerPreferences", HPDF_OCLASS_DICT),
            "Duplex", "DuplexFlipLongEdge");
    HPDF_SetInfoAttr(pdf->document, HPDF_INFO_CREATOR, "Halfbound");
    g_autofree char *brief = text_abridge(title, HPDF_LIMIT_MAX_NAME_LEN);
    HPDF_SetInfoAttr(pdf->document, HPDF_INFO_TITLE, brief);
    pdf->fonts = fonts_new(pdf->document, options.fonts, faults);
    pdf->painter = painter_new(pdf->document, pdf->fonts, options.in_colour);
    return pdf;
}

void pdf_free(Pdf *pdf)
{
    HPDF_Free(pdf->document);
    painter_free(pdf->painter);
    fonts_free(pdf->fonts);
    g_array_unref(pdf->links);
    g_hash_table_unref(pdf->chapters);
    g_free(pdf->next_title);
    g_free(pdf);
}

static double advance(void *fonts, Face face, gunichar character)
{
    return (double)fonts_glyph(fonts, face, character).width / UNITS_AN_EM;
}

FontMetrics pdf_metrics(Pdf *pdf)
{
    return (FontMetrics){advance, pdf->fonts};
}

void pdf_begin_chapter(Pdf *pdf, int chapter, const char *title)
{
    g_free(pdf->next_title);
    pdf->next_title = text_abridge(title, HPDF_LIMIT_MAX_NAME_LEN);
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
    HPDF_Page page =
        pdf->error || fonts_has_failed(pdf->fonts) ? NULL : HPDF_AddPage(pdf->document);
    if (!page)
        return;
    HPDF_Page_SetWidth(page, (HPDF_REAL)width);
    HPDF_Page_SetHeight(page, (HPDF_REAL)height);
    if (pdf->next_title)
        add_bookmark(pdf, page);
    painter_draw_page(pdf->painter, page, marks);
    for (guint i = 0; i < marks->marks->len; i++) {
        const Mark *mark = flow_mark(marks, i);
        if (mark->kind == MARK_LINK)
            keep_link(pdf, page, mark, (HPDF_REAL)mark->area.x, (HPDF_REAL)(height - mark->area.y));
    }
}

/* Through memory, because HPDF_SaveToFile does not notice a full disk. */
GBytes *pdf_finish(Pdf *pdf)
{
    if (fonts_has_failed(pdf->fonts))
        return NULL;
    make_links(pdf);
    if (!pdf->error)
        fonts_trim(pdf->fonts);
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
