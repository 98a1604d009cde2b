#include "print/type.h"

#include "print/fonts.h"
#include "text/files.h"

#include <hpdf_doc.h>
#include <hpdf_font.h>

#include <string.h>

enum { CHARACTERS = 0x10000, REPLACEMENT = 0xFFFD, DEEPEST_COMPOSITE = 8 };

struct Type {
    HPDF_Doc document;
    Faults *faults;
    bool failed;
    bool sought[FAMILY_COUNT][FACE_COUNT];
    HPDF_Font usual[FAMILY_COUNT][FACE_COUNT];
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

static HPDF_Font load(const Type *type, const char *path, bool collection)
{
    const char *name = collection ? HPDF_LoadTTFontFromFile2(type->document, path, 0, HPDF_TRUE)
                                  : HPDF_LoadTTFontFromFile(type->document, path, HPDF_TRUE);
    HPDF_Font font = name ? HPDF_GetFont(type->document, name, "UTF-8") : NULL;
    if (font)
        mend_text_map(font);
    return font;
}

static void load_own(Type *type, const char *path)
{
    g_autoptr(GBytes) bytes = files_read(path, type->faults);
    gsize size = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    HPDF_Font font = data ? load(type, path, size >= 4 && memcmp(data, "ttcf", 4) == 0) : NULL;
    type->failed = !font;
    if (font) {
        g_ptr_array_add(type->own, font);
    } else if (bytes) {
        faults_error(type->faults, IN_FILE(path),
                     "this is not a TrueType font that may be embedded");
        faults_help(type->faults,
                    "give a .ttf file; OpenType fonts with PostScript outlines cannot be used");
    }
}

Type *type_new(HPDF_Doc document, const char *const *own_fonts, Faults *faults)
{
    Type *type = g_new0(Type, 1);
    *type =
        (Type){document, faults, .own = g_ptr_array_new(), .lacking = g_hash_table_new(NULL, NULL)};
    for (int i = 0; own_fonts && own_fonts[i] && !type->failed; i++)
        load_own(type, own_fonts[i]);
    return type;
}

void type_free(Type *type)
{
    for (int face = 0; face < FACE_COUNT; face++)
        g_free(type->glyphs[face]);
    g_ptr_array_unref(type->own);
    g_hash_table_unref(type->lacking);
    g_free(type);
}

bool type_has_failed(const Type *type)
{
    return type->failed;
}

/* Each face costs time and bytes, so none is loaded until a character needs it. */
static HPDF_Font usual_font(Type *type, int family, Face face)
{
    if (type->sought[family][face])
        return type->usual[family][face];
    type->sought[family][face] = true;
    g_autofree char *path = fonts_find(family, face);
    HPDF_Font font = path ? load(type, path, false) : NULL;
    if (!font && (path || family == 0) && !type->failed) {
        type->failed = true;
        faults_error(type->faults, IN_FILE(path), "%s",
                     path ? "this font cannot be read"
                          : "the typeface Gentium Book Plus is not installed");
        faults_help(
            type->faults,
            "run make deps, or install the packages fonts-sil-gentiumplus and fonts-dejavu-core");
    }
    return type->usual[family][face] = font;
}

/* Its next two bytes; 0 past the end. */
static guint read_pair(HPDF_Stream stream, guint offset)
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
    if (at >= end || read_pair(font->stream, at) != COMPOSITE)
        return;
    at += HEADER;
    for (guint flags = MORE; (flags & MORE) && at < end;) {
        flags = read_pair(font->stream, at);
        keep_parts(font, read_pair(font->stream, at + 2), depth + 1);
        at += 6U + (flags & WORDS ? 2 : 0) + (flags & SCALE ? 2 : 0) + (flags & XY_SCALE ? 4 : 0) +
              (flags & MATRIX ? 8 : 0);
    }
}

/* A font draws nothing sensible for a character it lacks, and reports nothing either. */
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

/* The player's own fonts come after the text face, and before the last resort. */
static bool find_glyph(Type *type, Face face, gunichar character, Glyph *glyph)
{
    bool found = take_from(usual_font(type, 0, face), character, glyph);
    for (guint i = 0; !found && i < type->own->len; i++)
        found = take_from(type->own->pdata[i], character, glyph);
    for (int family = 1; !found && family < FAMILY_COUNT; family++)
        found = take_from(usual_font(type, family, face), character, glyph);
    return found;
}

static void warn_of_lack(Type *type, gunichar character)
{
    if (type->failed || !g_hash_table_add(type->lacking, GUINT_TO_POINTER(character)))
        return;
    char letter[8] = {0};
    g_unichar_to_utf8(character, letter);
    faults_warn(type->faults, NOWHERE, "no font has the character %s (U+%04X)", letter, character);
    faults_help(type->faults, "a question mark stands in for it: %s",
                character < CHARACTERS ? "give a TrueType font that has it, with --font FILE"
                                       : "spell the name another way");
}

Glyph type_glyph(Type *type, Face face, gunichar character)
{
    if (!type->glyphs[face])
        type->glyphs[face] = g_new0(Glyph, CHARACTERS);
    Glyph uncached = {0};
    Glyph *glyph = character < CHARACTERS ? &type->glyphs[face][character] : &uncached;
    if (glyph->font || type->failed || find_glyph(type, face, character, glyph))
        return *glyph;
    if (!find_glyph(type, face, REPLACEMENT, glyph))
        find_glyph(type, face, '?', glyph);
    warn_of_lack(type, character);
    return *glyph;
}
