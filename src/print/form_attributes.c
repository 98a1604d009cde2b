#include "print/form.h"

#include "base/text.h"

#include <string.h>

#define LONGEST_LENGTH 2000.0
#define SMALLEST_TYPE 3.0
#define LARGEST_TYPE 200.0

static bool read_length(Value value, double least, double most, double *length, Faults *faults)
{
    static const char *const units[] = {"", "pt", "mm", "cm", "in", NULL};
    static const double points[] = {1, 1, MILLIMETRE, 10 * MILLIMETRE, INCH};
    if (!value.text)
        return false;
    char *rest = NULL;
    const double number = g_ascii_strtod(value.text, &rest);
    const int unit = rest > value.text ? text_index(rest + strspn(rest, " "), units) : -1;
    if (unit >= 0 && number * points[unit] >= least && number * points[unit] <= most) {
        *length = number * points[unit];
        return true;
    }
    faults_error(faults, value.at, "%s cannot be \"%s\"", value.key, value.text);
    faults_help(faults, "give %g to %g points; a length may also end in mm, cm or in", least, most);
    return false;
}

bool form_read_measure(Value value, const char *word, MeasureKind meaning, Measure *measure,
                       Faults *faults)
{
    if (!value.text || strcmp(value.text, "*") == 0)
        return true;
    const bool worded = g_ascii_strcasecmp(value.text, word) == 0;
    measure->kind = worded ? meaning : MEASURE_FIXED;
    return worded || read_length(value, 0, LONGEST_LENGTH, &measure->points, faults);
}

/* One length for all, two for top and bottom then the sides, or four clockwise from the top. */
void form_read_edges(Value value, double edges[EDGES], Faults *faults)
{
    if (!value.text)
        return;
    g_auto(GStrv) lengths = g_strsplit(value.text, " ", -1);
    const guint count = g_strv_length(lengths);
    if (count == 0 || EDGES % count != 0) {
        faults_error(faults, value.at, "%s takes one, two or four lengths", value.key);
        faults_help(faults, "four go clockwise from the top");
        return;
    }
    for (guint edge = 0; edge < EDGES; edge++) {
        value.text = lengths[edge % count];
        if (!read_length(value, 0, LONGEST_LENGTH, &edges[edge], faults))
            return;
    }
}

static int read_choice(Value value, const char *const *choices, int otherwise, Faults *faults)
{
    if (value.text)
        value_choice(value, choices, &otherwise, faults);
    return otherwise;
}

static void read_shade(Value value, int *shade, Faults *faults)
{
    if (value.text)
        value_number(value, WHITE, BLACK, shade, faults);
}

void form_read_style(const Xml *xml, const xmlNode *element, Style *style, Faults *faults)
{
    static const char *const faces[] = {"regular", "italic", "bold", "bold-italic", NULL};
    static const char *const aligns[] = {"left", "center", "right", NULL};
    style->face =
        (Face)read_choice(xml_attribute(xml, element, "font"), faces, (int)style->face, faults);
    style->align =
        (Align)read_choice(xml_attribute(xml, element, "align"), aligns, (int)style->align, faults);
    read_length(xml_attribute(xml, element, "size"), SMALLEST_TYPE, LARGEST_TYPE, &style->size,
                faults);
    read_length(xml_attribute(xml, element, "shrink"), SMALLEST_TYPE, LARGEST_TYPE, &style->least,
                faults);
    read_length(xml_attribute(xml, element, "leading"), 1, 3, &style->leading, faults);
    read_shade(xml_attribute(xml, element, "shade"), &style->shade, faults);
}

void form_read_attributes(const Xml *xml, const xmlNode *element, Node *node, Faults *faults)
{
    static const char *const valigns[] = {"top", "middle", "bottom", "baseline", NULL};
    static const char *const keeps[] = {"nothing", "together", "next", "page", NULL};
    form_read_style(xml, element, &node->style, faults);
    node->each = xml_attribute(xml, element, "each");
    node->only_if = xml_attribute(xml, element, "if");
    node->unless = xml_attribute(xml, element, "unless");
    node->tint = xml_attribute(xml, element, "tint");
    node->link = xml_attribute(xml, element, "link");
    form_read_measure(xml_attribute(xml, element, "width"), "fit", MEASURE_FIT, &node->width,
                      faults);
    form_read_measure(xml_attribute(xml, element, "height"), "rest", MEASURE_REST, &node->height,
                      faults);
    read_length(xml_attribute(xml, element, "above"), 0, LONGEST_LENGTH, &node->above, faults);
    read_length(xml_attribute(xml, element, "gap"), 0, LONGEST_LENGTH, &node->gap, faults);
    form_read_edges(xml_attribute(xml, element, "pad"), node->pad, faults);
    form_read_edges(xml_attribute(xml, element, "rules"), node->rules, faults);
    read_shade(xml_attribute(xml, element, "rule-shade"), &node->rule_shade, faults);
    read_shade(xml_attribute(xml, element, "fill"), &node->fill, faults);
    node->valign = (VerticalAlign)read_choice(xml_attribute(xml, element, "valign"), valigns,
                                              VALIGN_TOP, faults);
    node->keep =
        (Keep)read_choice(xml_attribute(xml, element, "keep"), keeps, KEEP_NOTHING, faults);
}
