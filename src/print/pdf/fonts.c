#include "print/pdf/fonts.h"

#include "os/files.h"

#include <hpdf_doc.h>
#include <hpdf_font.h>

#include "print/pdf/typefaces.h"
#include <string.h>

enum { CHARACTERS = 0x10000, REPLACEMENT = 0xFFFD, DEEPEST_COMPOSITE = 8 };

/* The text's own typeface, and then DejaVu Sans for any character that it lacks. */
enum { FAMILY_COUNT = 2 };

struct Fonts {
    HPDF_Doc document;
    Faults *faults;
    bool failed;
    bool sought[FAMILY_COUNT][FACE_COUNT];
    HPDF_Font usual[FAMILY_COUNT][FACE_COUNT];
    const Typeface *typeface;  /* NULL if none is installed */
    GArray *used;              /* Glyph */
    GPtrArray *loaded;         /* HPDF_Font */
    GPtrArray *own;            /* HPDF_Font: the player's, each for all faces */
    Glyph *glyphs[FACE_COUNT]; /* by character */
    GHashTable *lacking;       /* characters already warned of */
};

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

/* libharu looks up all 65,536 characters for the lists that fonts_trim replaces. That is quick
 * while the font's map holds only its last range, which is empty. */
static HPDF_Font get_font(HPDF_Doc document, const char *name)
{
    enum { MAP_OF_RANGES = 4 };
    HPDF_TTF_CmapRange *map = &((HPDF_TTFontDefAttr)HPDF_GetFontDef(document, name)->attr)->cmap;
    const HPDF_TTF_CmapRange whole = *map;
    const int last = whole.seg_count_x2 / 2 - 1;
    if (whole.format == MAP_OF_RANGES && last > 0 && whole.end_count[last] == CHARACTERS - 1) {
        map->seg_count_x2 = 2;
        map->end_count += last;
        map->start_count += last;
        map->id_delta += last;
        map->id_range_offset += last;
    }
    HPDF_Font font = HPDF_GetFont(document, name, "UTF-8");
    *map = whole;
    return font;
}

static HPDF_Font load(const Fonts *fonts, const char *path, bool collection)
{
    const char *name = collection ? HPDF_LoadTTFontFromFile2(fonts->document, path, 0, HPDF_TRUE)
                                  : HPDF_LoadTTFontFromFile(fonts->document, path, HPDF_TRUE);
    HPDF_Font font = name ? get_font(fonts->document, name) : NULL;
    if (font && !g_ptr_array_find(fonts->loaded, font, NULL)) {
        mend_text_map(font);
        g_ptr_array_add(fonts->loaded, font);
    }
    return font;
}

static void load_own(Fonts *fonts, const char *path)
{
    g_autoptr(GBytes) bytes = files_read(path, fonts->faults);
    gsize size = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    HPDF_Font font = data ? load(fonts, path, size >= 4 && memcmp(data, "ttcf", 4) == 0) : NULL;
    fonts->failed = !font;
    if (font) {
        g_ptr_array_add(fonts->own, font);
    } else if (bytes) {
        faults_error(fonts->faults, IN_FILE(path),
                     "this is not a TrueType font that may be embedded");
        faults_help(fonts->faults,
                    "give a .ttf file; OpenType fonts with PostScript outlines cannot be used");
    }
}

Fonts *fonts_new(HPDF_Doc document, const char *const *own_fonts, Faults *faults)
{
    Fonts *fonts = g_new0(Fonts, 1);
    *fonts = (Fonts){document,
                     faults,
                     .typeface = typefaces_choose(own_fonts ? own_fonts[0] : NULL, faults),
                     .used = g_array_new(FALSE, FALSE, sizeof(Glyph)),
                     .loaded = g_ptr_array_new(),
                     .own = g_ptr_array_new(),
                     .lacking = g_hash_table_new(NULL, NULL)};
    fonts->failed = !fonts->typeface && !(own_fonts && own_fonts[0]);
    for (int i = 0; own_fonts && own_fonts[i] && !fonts->failed; i++)
        load_own(fonts, own_fonts[i]);
    return fonts;
}

void fonts_free(Fonts *fonts)
{
    for (int face = 0; face < FACE_COUNT; face++)
        g_free(fonts->glyphs[face]);
    g_ptr_array_unref(fonts->own);
    g_ptr_array_unref(fonts->loaded);
    g_array_unref(fonts->used);
    g_hash_table_unref(fonts->lacking);
    g_free(fonts);
}

bool fonts_has_failed(const Fonts *fonts)
{
    return fonts->failed;
}

/* Each face costs time and bytes, so none is loaded until a character needs it. */
static HPDF_Font usual_font(Fonts *fonts, int family, Face face)
{
    if (fonts->sought[family][face])
        return fonts->usual[family][face];
    fonts->sought[family][face] = true;
    const Typeface *typeface = family == 0 ? fonts->typeface : &TYPEFACE_FOR_RARE_LETTERS;
    g_autofree char *path = typeface ? typefaces_file(typeface, face) : NULL;
    HPDF_Font font = path ? load(fonts, path, false) : NULL;
    if (!font && path && !fonts->failed) {
        fonts->failed = true;
        faults_error(fonts->faults, IN_FILE(path), "this font cannot be read");
        faults_help(fonts->faults, "install it again, or remove it");
    }
    return fonts->usual[family][face] = font;
}

/* The big-endian 16-bit number at `offset`; 0 past the end. */
static guint read_uint16(HPDF_Stream stream, guint offset)
{
    HPDF_BYTE bytes[2] = {0};
    HPDF_UINT size = sizeof bytes;
    if (HPDF_Stream_Seek(stream, (HPDF_INT)offset, HPDF_SEEK_SET) == HPDF_OK)
        HPDF_Stream_Read(stream, bytes, &size);
    return (guint)(bytes[0] << 8 | bytes[1]);
}

/* libharu before 2.4.6 embeds the parts of a composite glyph, but not their parts, so that in many
 * fonts a letter with two accents loses one. */
static void keep_parts(HPDF_TTFontDefAttr font, guint glyph, int depth)
{
    enum {
        COMPOSITE = 0xFFFF,
        HEADER = 10,
        WORDS = 1,
        SCALE = 8,
        MORE = 0x20,
        XY_SCALE = 0x40,
        MATRIX = 0x80
    };
    if (glyph >= font->num_glyphs || depth > DEEPEST_COMPOSITE)
        return;
    font->glyph_tbl.flgs[glyph] = 1;
    const guint unit = font->header.index_to_loc_format == 0 ? 2 : 1;
    guint at = font->glyph_tbl.base_offset + unit * font->glyph_tbl.offsets[glyph];
    const guint end = font->glyph_tbl.base_offset + unit * font->glyph_tbl.offsets[glyph + 1];
    if (at >= end || read_uint16(font->stream, at) != COMPOSITE)
        return;
    at += HEADER;
    for (guint flags = MORE; (flags & MORE) && at < end;) {
        flags = read_uint16(font->stream, at);
        keep_parts(font, read_uint16(font->stream, at + 2), depth + 1);
        at += 6U + (flags & WORDS ? 2 : 0) + (flags & SCALE ? 2 : 0) + (flags & XY_SCALE ? 4 : 0) +
              (flags & MATRIX ? 8 : 0);
    }
}

/* False if the font lacks the character, for which libharu would draw nonsense and not say so. */
static bool take_from(HPDF_Font font, gunichar character, Glyph *glyph)
{
    HPDF_FontDef definition =
        font && character < CHARACTERS ? ((HPDF_FontAttr)font->attr)->fontdef : NULL;
    const guint number =
        definition ? HPDF_TTFontDef_GetGlyphid(definition, (HPDF_UINT16)character) : 0;
    if (number == 0)
        return false;
    *glyph =
        (Glyph){font, character, HPDF_TTFontDef_GetCharWidth(definition, (HPDF_UINT16)character)};
    keep_parts(definition->attr, number, 0);
    return true;
}

/* Tries Gentium, then the player's own fonts, then DejaVu. */
static bool find_glyph(Fonts *fonts, Face face, gunichar character, Glyph *glyph)
{
    bool found = take_from(usual_font(fonts, 0, face), character, glyph);
    for (guint i = 0; !found && i < fonts->own->len; i++)
        found = take_from(fonts->own->pdata[i], character, glyph);
    for (int family = 1; !found && family < FAMILY_COUNT; family++)
        found = take_from(usual_font(fonts, family, face), character, glyph);
    if (found)
        g_array_append_val(fonts->used, *glyph);
    return found;
}

static void warn_of_lack(Fonts *fonts, gunichar character)
{
    if (fonts->failed || !g_hash_table_add(fonts->lacking, GUINT_TO_POINTER(character)))
        return;
    char letter[8] = {0};
    g_unichar_to_utf8(character, letter);
    faults_warn(fonts->faults, NOWHERE, "no font has the character %s (U+%04X)", letter, character);
    faults_help(fonts->faults, "a question mark stands in for it: %s",
                character < CHARACTERS ? "give a TrueType font that has it, with --font FILE"
                                       : "spell the name another way");
}

Glyph fonts_glyph(Fonts *fonts, Face face, gunichar character)
{
    if (!fonts->glyphs[face])
        fonts->glyphs[face] = g_new0(Glyph, CHARACTERS);
    Glyph uncached = {0};
    Glyph *glyph = character < CHARACTERS ? &fonts->glyphs[face][character] : &uncached;
    if (glyph->font || fonts->failed || find_glyph(fonts, face, character, glyph))
        return *glyph;
    if (!find_glyph(fonts, face, REPLACEMENT, glyph))
        find_glyph(fonts, face, '?', glyph);
    warn_of_lack(fonts, character);
    return *glyph;
}

static HPDF_TTFTable *find_table(HPDF_TTFontDefAttr file, const char *tag)
{
    for (int i = 0; i < file->offset_tbl.num_tables; i++)
        if (memcmp(file->offset_tbl.table[i].tag, tag, strlen(tag)) == 0)
            return &file->offset_tbl.table[i];
    return NULL;
}

/* A PDF has no use for the glyphs' names, nor for the font's own map of characters, and libharu
 * copies whatever its list of tables points at. Four zero bytes are a map with nothing in it. */
static void trim_tables(HPDF_TTFontDefAttr file)
{
    enum { POST_HEADER = 32, POST_MEMORY_HINT = 16, EMPTY_MAP = 4 };
    HPDF_TTFTable *names = find_table(file, "post");
    HPDF_TTFTable *map = find_table(file, "cmap");
    if (!names || !map || names->length < POST_HEADER)
        return;
    names->length = POST_HEADER;
    const guint zeros = names->offset + POST_MEMORY_HINT;
    if (read_uint16(file->stream, zeros) == 0 && read_uint16(file->stream, zeros + 2) == 0) {
        map->offset = zeros;
        map->length = EMPTY_MAP;
    }
}

/* libharu lists the width and number of every glyph in the font. */
static void trim(HPDF_Font font, const Fonts *fonts)
{
    HPDF_FontAttr parts = font->attr;

    g_autofree guint8 *numbers = g_malloc0_n(CHARACTERS, 2);
    HPDF_Array widths = HPDF_Array_New(fonts->document->mmgr);
    guint end = 1;
    for (guint i = 0; i < fonts->used->len; i++) {
        const Glyph glyph = g_array_index(fonts->used, Glyph, i);
        const guint number =
            glyph.font == font
                ? HPDF_TTFontDef_GetGlyphid(parts->fontdef, (HPDF_UINT16)glyph.character)
                : 0;
        if (number == 0)
            continue;
        numbers[2 * (gsize)glyph.character] = (guint8)(number >> 8);
        numbers[2 * (gsize)glyph.character + 1] = (guint8)number;
        end = MAX(end, glyph.character + 1);
        HPDF_Array_AddNumber(widths, (HPDF_INT32)glyph.character);
        HPDF_Array_AddNumber(widths, (HPDF_INT32)glyph.character);
        HPDF_Array_AddNumber(widths, glyph.width);
    }
    HPDF_Dict_Add(parts->descendant_font, "W", widths);
    if (parts->map_stream) {
        HPDF_MemStream_FreeData(parts->map_stream->stream);
        HPDF_Stream_Write(parts->map_stream->stream, numbers, 2 * end);
    }
    trim_tables(parts->fontdef->attr);
}

void fonts_trim(const Fonts *fonts)
{
    for (guint i = 0; i < fonts->loaded->len; i++)
        trim(fonts->loaded->pdata[i], fonts);
}
