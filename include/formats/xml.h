/* XML files through libxml2, with exact positions. Names are matched in any letter case. */
#pragma once

#include "base/value.h"
#include "formats/source.h"

#include <libxml/tree.h>

typedef struct {
    Source *source;
    xmlDoc *document;
    xmlNode *root;
    GStringChunk *strings;
} Xml;

/* NULL unless it is sound XML whose root is `root`, of format `newest` or less. */
Xml *xml_read(const char *path, const char *root, int newest, Faults *faults);

/* A file that is not UTF-8 is read in the encoding that it declares. */
Source *xml_source(const char *path, GBytes *bytes);

/* As xml_read, for text that has been read already. It takes the source. */
Xml *xml_parse(Source *source, const char *root, int newest, Faults *faults);
void xml_free(Xml *xml);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Xml, xml_free)

#define FOR_EACH_ELEMENT(child, parent)                             \
    for (xmlNode * (child) = xmlFirstElementChild(parent); (child); \
         (child) = xmlNextElementSibling(child))

const char *xml_name(const xmlNode *element);
bool xml_is(const xmlNode *element, const char *name);

/* Where the element's name stands in its start tag. */
Position xml_position(const Xml *xml, const xmlNode *element);

/* An attribute, cleaned to one line. Its text is NULL if absent, and is freed with the Xml. */
Value xml_attribute(const Xml *xml, const xmlNode *element, const char *name);

/* As xml_attribute, with an error if the attribute is absent or empty. */
Value xml_required(const Xml *xml, const xmlNode *element, const char *name, Faults *faults);

/* An attribute's text; NULL if it is absent or empty. */
const char *xml_optional(const Xml *xml, const xmlNode *element, const char *name);

typedef struct {
    int least, most;
} Range;

enum { REQUIRED = G_MININT };

/* A whole-number attribute, or `otherwise` if it is absent or at fault. If `otherwise` is REQUIRED,
 * an absent attribute is an error. */
int xml_number(const Xml *xml, const xmlNode *element, const char *name, Range range, int otherwise,
               Faults *faults);

/* All the text inside an element, as one line with single spaces. */
const char *xml_text(const Xml *xml, const xmlNode *element);

/* Each reports the attributes or children not in `known`. Text is a fault unless `text` is set. */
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

/* The file's text in UTF-8, changed only by `edits` (XmlEdit), which are sorted in place. At most
 * one edit may add content to any one element. */
char *xml_rewrite(const Xml *xml, GArray *edits);

/* A yes or no; false if it is absent or at fault. */
bool xml_switch(const Xml *xml, const xmlNode *element, const char *name, Faults *faults);

/* Appends name="value", with a space before it; or nothing if `value` is NULL. */
void xml_append_attribute(GString *out, const char *name, const char *value);
