/* XML files through libxml2, with exact positions. Names are matched in any letter case. */
#pragma once

#include "text/source.h"
#include "text/value.h"

#include <libxml/tree.h>

typedef struct {
    Source *source;
    xmlDoc *document;
    xmlNode *root;
    GStringChunk *strings;
} Xml;

/* NULL unless it is sound XML whose root is `root`, of format `newest` or less. */
Xml *xml_read(const char *path, const char *root, int newest, Faults *faults);
void xml_free(Xml *xml);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Xml, xml_free)

#define FOR_EACH_ELEMENT(child, parent)                             \
    for (xmlNode * (child) = xmlFirstElementChild(parent); (child); \
         (child) = xmlNextElementSibling(child))

const char *xml_name(const xmlNode *element);
bool xml_is(const xmlNode *element, const char *name);

/* Where the element's name stands in its start tag. */
Position xml_position(const Xml *xml, const xmlNode *element);

/* An attribute, cleaned to one line. Its text is NULL if it is absent, and it lasts as the Xml. */
Value xml_attribute(const Xml *xml, const xmlNode *element, const char *name);

/* The same, with an error if it is absent or empty. */
Value xml_required(const Xml *xml, const xmlNode *element, const char *name, Faults *faults);

/* An attribute as an interned string; NULL if it is absent or empty. */
const char *xml_name_of(const Xml *xml, const xmlNode *element, const char *name);

typedef struct {
    int least, most;
} Range;

enum { REQUIRED = G_MININT };

/* A whole number, or `otherwise` if it is absent or at fault. If that is REQUIRED, it is an error
 * for it to be absent. */
int xml_number(const Xml *xml, const xmlNode *element, const char *name, Range range, int otherwise,
               Faults *faults);

/* All the text inside an element, as one line with single spaces. */
const char *xml_text(const Xml *xml, const xmlNode *element);

/* Report whatever is not in the NULL-terminated list. Text is a fault unless `text` allows it. */
void xml_check_attributes(const Xml *xml, const xmlNode *element, const char *const *known,
                          Faults *faults);
void xml_check_content(const Xml *xml, const xmlNode *element, const char *const *known, bool text,
                       Faults *faults);

/* An attribute to add to an element or to give another value; or, if `name` is NULL, lines of XML
 * to put at the end of what the element holds. */
typedef struct {
    const xmlNode *element;
    const char *name;
    const char *value;
} XmlEdit;

/* The file as written, in UTF-8, but for the edits, which it sorts. An element takes at most one
 * that adds to its content. */
char *xml_rewrite(const Xml *xml, GArray *edits);

/* A yes or no; false if it is absent or at fault. */
bool xml_switch(const Xml *xml, const xmlNode *element, const char *name, Faults *faults);
