/* A form: the layout of one kind of document, read from XML. docs/forms.md describes it. */
#pragma once

#include "formats/xml.h"
#include "print/marks/paragraph.h"
#include "print/parts/part_table.h"

enum { FORM_FORMAT = 2 };

typedef enum {
    NODE_COLUMN,
    NODE_ROW,
    NODE_TABLE,
    NODE_HEAD,
    NODE_REPEAT,
    NODE_TEXT,
    NODE_SPAN,
    NODE_WORDS,
    NODE_PART
} NodeKind;

typedef enum { EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM, EDGE_LEFT, EDGES } Edge;
typedef enum { VALIGN_TOP, VALIGN_MIDDLE, VALIGN_BOTTOM, VALIGN_BASELINE } VerticalAlign;
typedef enum { KEEP_NOTHING, KEEP_TOGETHER, KEEP_NEXT, KEEP_PAGE } Keep;

typedef enum {
    MEASURE_AUTO, /* a width shares what is left; a height follows the content */
    MEASURE_FIXED,
    MEASURE_FIT,  /* as wide as its text */
    MEASURE_REST, /* down to the foot of the card or page */
} MeasureKind;

typedef struct {
    MeasureKind kind;
    double points;
} Measure;

typedef struct {
    NodeKind kind;
    Position at;
    GPtrArray *children; /* Node */
    const char *words;   /* with {fields} in them */
    const Part *part;
    Value each; /* this and the next two name fields; the text is NULL if not given */
    Value only_if;
    Value unless;
    Value tint;  /* the field whose colour a dark fill takes */
    Value link;  /* the field that numbers a chapter */
    Style style; /* with what it inherits */
    Measure width;
    Measure height;
    double above;
    double gap;
    double pad[EDGES];
    double rules[EDGES];
    int rule_shade;
    int fill;
    VerticalAlign valign;
    Keep keep;
} Node;

typedef enum {
    SECTION_HEADER,
    SECTION_BODY,
    SECTION_REST,
    SECTION_FOOTER,
    SECTION_CARD,
    SECTIONS
} Section;

typedef struct {
    Xml *xml;
    double margins[EDGES];
    int squeeze; /* percent by which the body may be made smaller, to save a nearly empty page */
    Node *sections[SECTIONS]; /* any may be NULL, but there is a body or a card */
} Form;

/* NULL after any fault. */
Form *form_read(const char *path, Faults *faults);
void form_free(Form *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Form, form_free)

/* Fills in a node's attributes; in form_attributes.c. */
void form_read_attributes(const Xml *xml, const xmlNode *element, Node *node, Faults *faults);
void form_read_style(const Xml *xml, const xmlNode *element, Style *style, Faults *faults);
void form_read_edges(Value value, double edges[EDGES], Faults *faults);
bool form_read_measure(Value value, const char *word, MeasureKind meaning, Measure *measure,
                       Faults *faults);
