#include "print/form.h"

#include "base/each.h"
#include "base/text.h"

#define STYLE "font", "size", "shrink", "leading", "shade", "align"
#define BOX                                                                                 \
    STYLE, "if", "unless", "width", "height", "above", "gap", "pad", "rules", "rule-shade", \
        "fill", "valign", "keep", "link", "tint"
#define BLOCKS "column", "row", "table", "repeat", "text", "part"

enum { MOST_SQUEEZE = 25 };

static const Style PLAIN = {FACE_REGULAR, 10, 0, 1.25, BLACK, ALIGN_LEFT};
static const char *const SECTION_NAMES[] = {"header", "body", "rest", "footer", "card", NULL};

typedef struct {
    const char *name;
    NodeKind kind;
    const char *const *attributes;
    const char *const *content;
} Element;

/* The last row serves for every section but the card. */
static const Element ELEMENTS[] = {
    {"row", NODE_ROW, NAMES(BOX), NAMES(BLOCKS)},
    {"table", NODE_TABLE, NAMES(BOX, "columns"), NAMES(BLOCKS, "head")},
    {"head", NODE_HEAD, NAMES(BOX), NAMES(BLOCKS)},
    {"repeat", NODE_REPEAT, NAMES(STYLE, "each"), NAMES(BLOCKS)},
    {"text", NODE_TEXT, NAMES(BOX), NAMES("span")},
    {"span", NODE_SPAN, NAMES("font", "if", "unless"), NAMES("span")},
    {"part", NODE_PART, NAMES(BOX, "name"), NAMES(NULL)},
    {"card", NODE_COLUMN, NAMES(BOX, "each"), NAMES(BLOCKS)},
    {"column", NODE_COLUMN, NAMES(BOX), NAMES(BLOCKS)},
};

static void node_free(gpointer node)
{
    g_ptr_array_unref(((Node *)node)->children);
    g_free(node);
}

static Node *node_new(NodeKind kind, Position at, Style style)
{
    Node *node = g_new0(Node, 1);
    *node = (Node){kind,
                   at,
                   g_ptr_array_new_with_free_func(node_free),
                   .style = style,
                   .rule_shade = BLACK,
                   .fill = NO_SHADE};
    return node;
}

static const Element *element_for(const xmlNode *element)
{
    const Element *known = ELEMENTS;
    while (known < &ELEMENTS[G_N_ELEMENTS(ELEMENTS) - 1] && !xml_is(element, known->name))
        known++;
    return known;
}

/* Gives the cells of a table's rows the widths of its columns, unless they have their own. */
static void share_columns(Node *node, const GArray *widths)
{
    FOR_EACH (Node, child, node->children) {
        if (child->kind == NODE_HEAD || child->kind == NODE_REPEAT)
            share_columns(child, widths);
        for (guint i = 0; child->kind == NODE_ROW && i < MIN(child->children->len, widths->len);
             i++) {
            Node *cell = child->children->pdata[i];
            if (cell->width.kind == MEASURE_AUTO)
                cell->width = g_array_index(widths, Measure, i);
        }
    }
}

static void read_columns(Value value, Node *table, Faults *faults)
{
    g_auto(GStrv) words = g_strsplit(value.text ? value.text : "", " ", -1);
    g_autoptr(GArray) widths = g_array_new(FALSE, FALSE, sizeof(Measure));
    for (int i = 0; words[i]; i++) {
        Measure width = {0};
        value.text = words[i];
        form_read_measure(value, "fit", MEASURE_FIT, &width, faults);
        g_array_append_val(widths, width);
    }
    share_columns(table, widths);
}

static Node *read_node(const Xml *xml, xmlNode *element, Style inherited, Faults *faults)
{
    const Element *known = element_for(element);
    const bool has_words = known->kind == NODE_TEXT || known->kind == NODE_SPAN;
    xml_check_attributes(xml, element, known->attributes, faults);
    xml_check_content(xml, element, known->content, has_words, faults);
    Node *node = node_new(known->kind, xml_position(xml, element), inherited);
    form_read_attributes(xml, element, node, faults);

    for (xmlNode *child = element->children; child; child = child->next) {
        if (child->type == XML_ELEMENT_NODE && text_index(xml_name(child), known->content) >= 0) {
            g_ptr_array_add(node->children, read_node(xml, child, node->style, faults));
        } else if (has_words &&
                   (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE)) {
            Node *words = node_new(NODE_WORDS, node->at, node->style);
            words->words = (const char *)child->content;
            g_ptr_array_add(node->children, words);
        }
    }
    if (text_index("each", known->attributes) >= 0)
        xml_required(xml, element, "each", faults);
    if (node->kind == NODE_PART)
        node->part = part_table_find(xml_required(xml, element, "name", faults), faults);
    if (node->kind == NODE_TABLE)
        read_columns(xml_attribute(xml, element, "columns"), node, faults);
    return node;
}

static void check_sections(const Form *form, Faults *faults)
{
    const Node *card = form->sections[SECTION_CARD];
    if (!card == !form->sections[SECTION_BODY]) {
        faults_error(faults, xml_position(form->xml, form->xml->root),
                     "a form has one <body> or one <card>");
        faults_help(faults, "start from a copy of one of the forms that come with the program");
    } else if (card && (card->width.points < MILLIMETRE || card->height.points < MILLIMETRE)) {
        faults_error(faults, card->at, "the card has no size");
        faults_help(faults, "give it one, as in width=\"5in\" height=\"3in\"");
    }
}

Form *form_read(const char *path, Faults *faults)
{
    const int errors = faults->errors;
    Xml *xml = xml_read(path, "form", FORM_FORMAT, faults);
    if (!xml)
        return NULL;
    g_autoptr(Form) form = g_new0(Form, 1);
    *form = (Form){xml, {INCH / 2, INCH / 2, INCH / 2, INCH / 2}, 0, {NULL}};
    Style style = PLAIN;
    xml_check_attributes(xml, xml->root, NAMES("format", "margins", "squeeze", STYLE), faults);
    xml_check_content(xml, xml->root, SECTION_NAMES, false, faults);
    form_read_style(xml, xml->root, &style, faults);
    const Value squeeze = xml_attribute(xml, xml->root, "squeeze");
    if (squeeze.text)
        value_number(squeeze, 0, MOST_SQUEEZE, &form->squeeze, faults);
    form_read_edges(xml_attribute(xml, xml->root, "margins"), form->margins, faults);
    for (int edge = 0; edge < EDGES; edge++)
        form->margins[edge] = MAX(form->margins[edge], PRINTER_EDGE);

    FOR_EACH_ELEMENT (element, xml->root) {
        const int section = text_index(xml_name(element), SECTION_NAMES);
        if (section >= 0 && form->sections[section]) {
            faults_error(faults, xml_position(xml, element), "a form has only one <%s>",
                         xml_name(element));
            faults_help(faults, "put what this holds into the first");
        } else if (section >= 0) {
            form->sections[section] = read_node(xml, element, style, faults);
        }
    }
    if (faults->errors == errors)
        check_sections(form, faults);
    return faults->errors == errors ? g_steal_pointer(&form) : NULL;
}

void form_free(Form *form)
{
    for (int section = 0; section < SECTIONS; section++)
        g_clear_pointer(&form->sections[section], node_free);
    xml_free(form->xml);
    g_free(form);
}
