#include "print/marks/paragraph.h"

#define SHRINK_STEP 0.25
#define SLACK 0.01       /* so that text measured to fit still fits */
#define ASCENT_SHARE 0.8 /* of the size, above the baseline */
#define SMALLEST_LABEL 1.0

enum { ELLIPSIS = 0x2026, NO_BREAK_SPACE = 0xA0, USUAL_LETTERS = 32 };

typedef struct {
    gunichar character;
    Face face;
    double advance;
} Letter;

typedef struct {
    guint from, to;
} Line;

Paragraph paragraph_new(void)
{
    return (Paragraph){g_array_sized_new(FALSE, FALSE, sizeof(Letter), USUAL_LETTERS)};
}

void paragraph_clear(Paragraph *paragraph)
{
    g_clear_pointer(&paragraph->letters, g_array_unref);
}

static const Letter *letter_at(const Paragraph *paragraph, guint index)
{
    return &g_array_index(paragraph->letters, Letter, index);
}

static bool is_space(const Paragraph *paragraph, guint index)
{
    return letter_at(paragraph, index)->character == ' ';
}

static double advance(const LayoutContext *context, Face face, gunichar character)
{
    return context->metrics.advance(context->metrics.fonts, face, character);
}

void paragraph_add(Paragraph *paragraph, const LayoutContext *context, Face face, const char *text)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar typed = g_utf8_get_char(at);
        const gunichar character =
            g_unichar_isspace(typed) && typed != NO_BREAK_SPACE ? ' ' : typed;
        const guint count = paragraph->letters->len;
        if (character == ' ' && (count == 0 || is_space(paragraph, count - 1)))
            continue;
        const Letter letter = {character, face, advance(context, face, character)};
        g_array_append_val(paragraph->letters, letter);
    }
}

static Line trimmed(const Paragraph *paragraph, Line line)
{
    while (line.to > line.from && is_space(paragraph, line.to - 1))
        line.to--;
    return line;
}

static double width_of(const Paragraph *paragraph, Line line, double size)
{
    double width = 0;
    for (guint i = line.from; i < line.to; i++)
        width += letter_at(paragraph, i)->advance * size;
    return width;
}

double paragraph_width(const Paragraph *paragraph, double size)
{
    return width_of(paragraph, trimmed(paragraph, (Line){0, paragraph->letters->len}), size);
}

/* As much as fits, ending at a space if there is one, and never less than a letter. */
static Line next_line(const Paragraph *paragraph, guint from, double size, double width)
{
    guint to = from;
    guint after_space = 0;
    for (double used = 0; to < paragraph->letters->len; to++) {
        used += letter_at(paragraph, to)->advance * size;
        if (is_space(paragraph, to))
            after_space = to + 1;
        else if (used > width + SLACK && to > from)
            return (Line){from, after_space ? after_space : to};
    }
    return (Line){from, to};
}

static GArray *break_lines(const Paragraph *paragraph, double size, double width)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    for (Line line = {0, 0}; line.to < paragraph->letters->len;) {
        line = next_line(paragraph, line.to, size, width);
        g_array_append_val(lines, line);
    }
    return lines;
}

static char *text_of(const Paragraph *paragraph, Line line)
{
    GString *text = g_string_new(NULL);
    for (guint i = line.from; i < line.to; i++) {
        const gunichar character = letter_at(paragraph, i)->character;
        g_string_append_unichar(text, character == NO_BREAK_SPACE ? ' ' : character);
    }
    return g_string_free(text, FALSE);
}

static double indent_for(Style style, double spare)
{
    return spare * (int)style.align / (int)ALIGN_RIGHT;
}

/* The area's y is the baseline. */
static void draw_line(const Paragraph *paragraph, const LayoutContext *context, Style style,
                      Line line, Area area)
{
    line = trimmed(paragraph, line);
    const double spare = area.width - width_of(paragraph, line, style.size);
    double x = area.x + indent_for(style, spare);
    for (Line run = {line.from, line.from}; run.to < line.to; run.from = run.to) {
        const Face face = letter_at(paragraph, run.from)->face;
        while (run.to < line.to && letter_at(paragraph, run.to)->face == face)
            run.to++;
        g_autofree char *text = text_of(paragraph, run);
        const double width = width_of(paragraph, run, style.size);
        flow_text(context->flow, (Area){x, area.y, width, style.size}, face, style.shade, text);
        x += width;
    }
}

static void draw_cut_line(const Paragraph *paragraph, const LayoutContext *context, Style style,
                          Line line, Area area)
{
    g_autofree char *whole = text_of(paragraph, (Line){0, paragraph->letters->len});
    faults_warn(context->faults, NOWHERE, "this is too long for its place, and is cut short: %s",
                whole);
    faults_help(context->faults, "shorten it, or give it more room in a form of your own");

    const Face face = letter_at(paragraph, line.from)->face;
    const Letter dots = {ELLIPSIS, face, advance(context, face, ELLIPSIS)};
    line = next_line(paragraph, line.from, style.size, area.width - dots.advance * style.size);
    line = trimmed(paragraph, line);
    g_auto(Paragraph) cut = paragraph_new();
    g_array_append_vals(cut.letters, letter_at(paragraph, line.from), line.to - line.from);
    g_array_append_val(cut.letters, dots);
    draw_line(&cut, context, style, (Line){0, cut.letters->len}, area);
}

static guint lines_allowed(Style style, double height)
{
    const guint lines = (guint)((height + SLACK) / (style.size * style.leading));
    return MAX(lines, 1);
}

/* The type size: shrunk, if the style allows enough, so that the widest word is not broken. */
static double size_for_words(const Paragraph *paragraph, Style style, double width)
{
    double widest = 0;
    double word = 0;
    for (guint i = 0; i < paragraph->letters->len; i++) {
        word = is_space(paragraph, i) ? 0 : word + letter_at(paragraph, i)->advance;
        widest = MAX(widest, word);
    }
    return style.least > 0 && widest * style.size > width + SLACK && widest * style.least <= width
               ? width / widest
               : style.size;
}

double paragraph_set(const Paragraph *paragraph, const LayoutContext *context, Style style,
                     Area area)
{
    style.size = size_for_words(paragraph, style, area.width);
    g_autoptr(GArray) lines = break_lines(paragraph, style.size, area.width);
    while (style.least > 0 && style.size - SHRINK_STEP >= style.least &&
           lines->len > lines_allowed(style, area.height)) {
        style.size -= SHRINK_STEP;
        g_array_unref(lines);
        lines = break_lines(paragraph, style.size, area.width);
    }
    const guint count =
        area.height > 0 ? MIN(lines->len, lines_allowed(style, area.height)) : lines->len;
    const double line_height = style.size * style.leading;
    for (guint i = 0; i < count; i++) {
        const double top = area.y + i * line_height;
        const Area place = {area.x,
                            top + (line_height - style.size) / 2 + style.size * ASCENT_SHARE,
                            area.width, 0};
        flow_hold(context->flow, (Span){top, top + line_height, true});
        if (i + 1 == count && count < lines->len)
            draw_cut_line(paragraph, context, style, g_array_index(lines, Line, i), place);
        else
            draw_line(paragraph, context, style, g_array_index(lines, Line, i), place);
    }
    return count * line_height;
}

double paragraph_set_text(const LayoutContext *context, Style style, Area area, const char *text)
{
    g_auto(Paragraph) paragraph = paragraph_new();
    paragraph_add(&paragraph, context, style.face, text);
    return paragraph_set(&paragraph, context, style, area);
}

/* The width at size 1 of ASCII with no spaces, which needs no Paragraph; -1 for other text. */
static double plain_width_of(const LayoutContext *context, Face face, const char *text)
{
    double width = 0;
    for (const char *at = text; *at; at++) {
        if (!g_ascii_isgraph(*at))
            return -1;
        width += advance(context, face, (gunichar)*at);
    }
    return *text ? width : -1;
}

static void set_label(const LayoutContext *context, Style style, Area area, const char *text)
{
    const double plain = plain_width_of(context, style.face, text) * style.size;
    if (plain >= 0 && plain <= area.width) {
        area.x += indent_for(style, area.width - plain);
        flow_text(context->flow, (Area){area.x, area.y, plain, style.size}, style.face, style.shade,
                  text);
        return;
    }
    g_auto(Paragraph) paragraph = paragraph_new();
    paragraph_add(&paragraph, context, style.face, text);
    const double natural = paragraph_width(&paragraph, style.size);
    if (natural > area.width)
        style.size *= area.width / natural;
    style.size = MAX(style.size, SMALLEST_LABEL);
    draw_line(&paragraph, context, style, (Line){0, paragraph.letters->len}, area);
}

void paragraph_label(const LayoutContext *context, Style style, double x, double baseline,
                     double width, const char *format, ...)
{
    char brief[USUAL_LETTERS];
    va_list arguments;
    va_start(arguments, format);
    const bool fits = g_vsnprintf(brief, sizeof brief, format, arguments) < (int)sizeof brief;
    va_end(arguments);
    va_start(arguments, format);
    g_autofree char *whole = fits ? NULL : g_strdup_vprintf(format, arguments);
    va_end(arguments);
    set_label(context, style, (Area){x, baseline, width, 0}, fits ? brief : whole);
}

Area paragraph_tag_area(const LayoutContext *context, Style style, Point middle, const char *text)
{
    g_auto(Paragraph) paragraph = paragraph_new();
    paragraph_add(&paragraph, context, style.face, text);
    const double width = paragraph_width(&paragraph, style.size) + style.size / 4;
    return (Area){middle.x - width / 2, middle.y - style.size / 2, width, style.size};
}

void paragraph_tag(const LayoutContext *context, Style style, Area area, const char *text)
{
    style.align = ALIGN_CENTER;
    flow_box(context->flow, area, NO_PEN, WHITE);
    paragraph_label(context, style, area.x, area.y + ASCENT_SHARE * area.height, area.width, "%s",
                    text);
}
