/* Setting text: measuring it, shrinking it, and breaking it into lines. */
#pragma once

#include "print/marks/layout_context.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    Face face;
    double size;
    double least;   /* the size that it may shrink to; 0 for none */
    double leading; /* a line's height, as a multiple of `size` */
    int shade;
    Align align;
} Style;

/* Text in several faces. */
typedef struct {
    GArray *letters;
} Paragraph;

Paragraph paragraph_new(void);
void paragraph_clear(Paragraph *paragraph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Paragraph, paragraph_clear)

void paragraph_add(Paragraph *paragraph, const LayoutContext *context, Face face, const char *text);
double paragraph_width(const Paragraph *paragraph, double size);

/* Sets the text from the top of the area, and returns its height. It shrinks to fit the area's
 * height or, if that is 0, one line. Failing that it wraps, and is cut short, with a warning, only
 * if the area has a height. */
double paragraph_set(const Paragraph *paragraph, const LayoutContext *context, Style style,
                     Area area);

/* The same for text in one face. */
double paragraph_set_text(const LayoutContext *context, Style style, Area area, const char *text);

/* One line for a drawing, on this baseline, shrunk as far as it takes to fit the width. */
void paragraph_label(const LayoutContext *context, Style style, double x, double baseline,
                     double width, const char *format, ...) G_GNUC_PRINTF(6, 7);

/* The place that a name on a drawing takes, with its middle at this point. */
Area paragraph_tag_area(const LayoutContext *context, Style style, Point middle, const char *text);

/* Sets the name in the area from paragraph_tag_area, on a white background. */
void paragraph_tag(const LayoutContext *context, Style style, Area area, const char *text);
