#include "print/pdf.h"

#include "print/fonts.h"
#include "text/plain.h"

#include <hpdf.h>
#include <hpdf_doc.h>
#include <hpdf_font.h>

enum { CHARACTERS = 0x10000, REPLACEMENT = 0xFFFD, PAGES_A_NODE = 1000, UNITS_AN_EM = 1000 };

#if HPDF_MAJOR_VERSION == 2 && HPDF_MINOR_VERSION < 4
typedef HPDF_UINT16 DashLength;
#else
typedef HPDF_REAL DashLength;
#endif

/* How one character of one face is printed. */
typedef struct {
    HPDF_Font font; /* NULL until it is first asked for, or if there is no font at all */
    gunichar character;
    int width;
} Glyph;

typedef struct {
    HPDF_Page page;
    HPDF_Rect area;
    int chapter;
} Link;

struct Pdf {
    HPDF_Doc document;
    Faults *faults;
    HPDF_STATUS error; /* the first, since one fault brings several */
    bool fontless;
    bool sought[FAMILY_COUNT][FACE_COUNT];
    HPDF_Font fonts[FAMILY_COUNT][FACE_COUNT];
    Glyph *glyphs[FACE_COUNT]; /* by character */
    GHashTable *lacking;       /* characters already warned of */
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

Pdf *pdf_new(const char *title, Faults *faults)
{
    Pdf *pdf = g_new0(Pdf, 1);
    pdf->faults = faults;
    pdf->lacking = g_hash_table_new(NULL, NULL);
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
    return pdf;
}

void pdf_free(Pdf *pdf)
{
    HPDF_Free(pdf->document);
    for (int face = 0; face < FACE_COUNT; face++)
        g_free(pdf->glyphs[face]);
    g_hash_table_unref(pdf->lacking);
    g_array_unref(pdf->links);
    g_hash_table_unref(pdf->chapters);
    g_free(pdf->next_title);
    g_free(pdf);
}

/* libharu's own map from codes back to text is malformed, so that viewers complain and copied
 * text is garbled. The codes are UTF-16 already, and this map says so. */
static void mend_text_map(HPDF_Font font)
{
    enum { RANGES_A_BLOCK = 64, HIGH_BYTES = 256 };
    g_autoptr(GString) map =
        g_string_new("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                     "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n");
    for (unsigned high = 0; high < HIGH_BYTES; high++) {
        if (high % RANGES_A_BLOCK == 0)
            g_string_append_printf(map, "%d beginbfrange\n", RANGES_A_BLOCK);
        g_string_append_printf(map, "<%02X00> <%02XFF> <%02X00>\n", high, high, high);
        if ((high + 1) % RANGES_A_BLOCK == 0)
            g_string_append(map, "endbfrange\n");
    }
    g_string_append(map, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n");

    HPDF_Dict stream = ((HPDF_FontAttr)font->attr)->cmap_stream;
    if (stream) {
        HPDF_MemStream_FreeData(stream->stream);
        HPDF_Stream_WriteStr(stream->stream, map->str);
    }
}

/* Each face costs time and bytes, so none is loaded until a character needs it. */
static HPDF_Font font_for(Pdf *pdf, int family, Face face)
{
    if (pdf->sought[family][face])
        return pdf->fonts[family][face];
    pdf->sought[family][face] = true;
    g_autofree char *path = fonts_find(family, face);
    const char *name = path ? HPDF_LoadTTFontFromFile(pdf->document, path, HPDF_TRUE) : NULL;
    HPDF_Font font = name ? HPDF_GetFont(pdf->document, name, "UTF-8") : NULL;
    if (font) {
        mend_text_map(font);
    } else if ((path || family == 0) && !pdf->fontless) {
        pdf->fontless = true;
        faults_error(pdf->faults, IN_FILE(path), "%s",
                     path ? "this font cannot be read"
                          : "the typeface Gentium Book Plus is not installed");
        faults_help(
            pdf->faults,
            "run make deps, or install the packages fonts-sil-gentiumplus and fonts-dejavu-core");
    }
    return pdf->fonts[family][face] = font;
}

/* A font draws nothing sensible for a character it lacks, and reports nothing either. */
static bool find_glyph(Pdf *pdf, Face face, gunichar character, Glyph *glyph)
{
    for (int family = 0; family < FAMILY_COUNT && character < CHARACTERS; family++) {
        HPDF_Font font = font_for(pdf, family, face);
        HPDF_FontDef definition = font ? ((HPDF_FontAttr)font->attr)->fontdef : NULL;
        if (definition && HPDF_TTFontDef_GetGlyphid(definition, (HPDF_UINT16)character) != 0) {
            *glyph = (Glyph){font, character,
                             HPDF_TTFontDef_GetCharWidth(definition, (HPDF_UINT16)character)};
            return true;
        }
    }
    return false;
}

static Glyph glyph_for(Pdf *pdf, Face face, gunichar character)
{
    if (!pdf->glyphs[face])
        pdf->glyphs[face] = g_new0(Glyph, CHARACTERS);
    Glyph uncached = {0};
    Glyph *glyph = character < CHARACTERS ? &pdf->glyphs[face][character] : &uncached;
    if (glyph->font || pdf->fontless || find_glyph(pdf, face, character, glyph))
        return *glyph;

    if (!find_glyph(pdf, face, REPLACEMENT, glyph))
        find_glyph(pdf, face, '?', glyph);
    if (!pdf->fontless && g_hash_table_add(pdf->lacking, GUINT_TO_POINTER(character))) {
        char letter[8] = {0};
        g_unichar_to_utf8(character, letter);
        faults_warn(pdf->faults, NOWHERE, "no font has the character %s (U+%04X)", letter,
                    character);
        faults_help(pdf->faults,
                    "a question mark stands in for it: spell the name another way to mend that");
    }
    return *glyph;
}

double pdf_advance(Pdf *pdf, Face face, gunichar character)
{
    return (double)glyph_for(pdf, face, character).width / UNITS_AN_EM;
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
        HPDF_Font font = glyph_for(pdf, mark->face, g_utf8_get_char(at)).font;
        for (g_string_truncate(run, 0); *at; at = g_utf8_next_char(at)) {
            const Glyph glyph = glyph_for(pdf, mark->face, g_utf8_get_char(at));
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
    HPDF_Page page = pdf->error || pdf->fontless ? NULL : HPDF_AddPage(pdf->document);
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
    if (pdf->fontless)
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
