#include "print/web/web.h"

#include "model/shape.h"

#include <math.h>

void svg_append_text(GString *out, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_string_append(out, escaped);
}

void svg_append_number(GString *out, const char *before, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(g_string_append(out, before),
                    g_ascii_formatd(digits, sizeof digits, "%.6g", round(20 * number) / 20));
}

/* As a style, which a blog's own cannot overrule as it could an attribute. */
static void append_paint(GString *out, const Mark *mark)
{
    if (mark->fill == NO_SHADE)
        g_string_append(out, " style=\"fill:none");
    else
        g_string_append_printf(out, " style=\"fill:#%06x", (unsigned)shade_rgb(mark->fill, true));
    if (mark->pen.weight <= 0) {
        g_string_append(out, ";stroke:none\"");
        return;
    }
    svg_append_number(out, ";stroke-width:", mark->pen.weight);
    g_string_append_printf(out, ";stroke:#%06x%s\"", (unsigned)shade_rgb(mark->pen.shade, true),
                           mark->pen.dashed ? ";stroke-dasharray:3 2" : "");
}

/* The reader's font may be another, so the text is held to the width that it was laid out in. */
static void append_words(GString *out, const Mark *mark)
{
    svg_append_number(out, "<text x=\"", mark->area.x);
    svg_append_number(out, "\" y=\"", mark->area.y);
    svg_append_number(out, "\" font-size=\"", mark->area.height);
    svg_append_number(out, "\" textLength=\"", mark->area.width);
    g_string_append_printf(out, "\" lengthAdjust=\"spacingAndGlyphs\"%s%s",
                           mark->face >= FACE_BOLD ? " font-weight=\"bold\"" : "",
                           mark->face == FACE_ITALIC || mark->face == FACE_BOLD_ITALIC
                               ? " font-style=\"italic\""
                               : "");
    append_paint(out, mark);
    svg_append_text(g_string_append_c(out, '>'), mark->text);
    g_string_append(out, "</text> ");
}

static void append_outline(GString *out, const Mark *mark)
{
    const Area at = mark->area;
    if (mark->kind == MARK_DISC) {
        svg_append_number(out, "<circle cx=\"", at.x + at.width / 2);
        svg_append_number(out, "\" cy=\"", at.y + at.height / 2);
        svg_append_number(out, "\" r=\"", at.width / 2);
        return;
    }
    g_string_append(out, "<path d=\"");
    for (guint i = 0; i < (mark->points ? mark->points->len : 1); i++) {
        const Point point = mark->points ? shape_point(mark->points, i) : (Point){0, 0};
        svg_append_number(out, i == 0 ? "M" : " ", at.x + point.x);
        svg_append_number(out, " ", at.y + point.y);
    }
    if (mark->points)
        return;
    svg_append_number(out, mark->kind == MARK_LINE ? "l" : "h", at.width);
    svg_append_number(out, mark->kind == MARK_LINE ? " " : "v", at.height);
    if (mark->kind == MARK_BOX) {
        svg_append_number(out, "h", -at.width);
        g_string_append_c(out, 'z');
    }
}

void svg_append_marks(GString *out, const Flow *marks)
{
    g_string_append(out, "<g stroke-linejoin=\"round\" style=\"white-space:pre\">");
    for (guint i = 0; i < marks->marks->len; i++) {
        const Mark *mark = flow_mark(marks, i);
        if (mark->kind == MARK_TEXT) {
            append_words(out, mark);
        } else if (mark->kind != MARK_LINK && mark->kind != MARK_PICTURE) {
            append_outline(out, mark);
            append_paint(g_string_append_c(out, '"'), mark);
            g_string_append(out, "/>");
        }
    }
    g_string_append(out, "</g>");
}
