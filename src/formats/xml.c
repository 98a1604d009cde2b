#include "formats/xml.h"

#include "base/suggest.h"
#include "base/text.h"
#include "os/files.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <string.h>

enum {
    DEEPEST_NESTING = 32,
    MOST_TAGS = 200000,
    MOST_ATTRIBUTES = 500000,
    MOST_IN_A_TAG = 500,
    STRING_BLOCK = 4096
};

/* libxml2 2.15 deprecates the parser's place and depth, and offers nothing else that gives them. */
#if LIBXML_VERSION >= 21400
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

#define SPACES " \t\r\n"

#if LIBXML_VERSION >= 21200
typedef const xmlError *XmlErrorReport;
#else
typedef xmlError *XmlErrorReport;
#endif

typedef struct {
    const Source *source;
    Faults *faults;
    bool failed; /* errors cascade, so only the first is shown */
} Parse;

/* The length of the <?xml ...?> line and any spaces before it, or 0. */
static gsize declaration_length(const char *text)
{
    const char *start = text + strspn(text, SPACES);
    const bool declared = g_ascii_strncasecmp(start, "<?xml", 5) == 0 && g_ascii_isspace(start[5]);
    const char *end = declared ? strstr(start, "?>") : NULL;
    return end ? (gsize)(end + 2 - text) : 0;
}

static gsize offset_reached(xmlParserCtxt *context)
{
    const GString *text = ((const Parse *)context->_private)->source->text;
    gsize offset = MIN((gsize)MAX(xmlByteConsumed(context), 0), text->len);
    while (offset > 0 && g_utf8_get_char_validated(text->str + offset, -1) == (gunichar)-1)
        offset--;
    return offset;
}

/* An attribute cannot hold a <, so the last one before the parser's place opens the tag. */
static gsize tag_reached(xmlParserCtxt *context)
{
    const char *text = ((const Parse *)context->_private)->source->text->str;
    gsize offset = offset_reached(context);
    while (offset > 0 && text[--offset] != '<')
        ;
    return offset;
}

static void fail(xmlParserCtxt *context, gsize offset, const char *message, const char *help)
{
    Parse *parse = context->_private;
    if (!parse->failed) {
        faults_error(parse->faults, source_at(parse->source, offset, 1), "%s", message);
        faults_help(parse->faults, "%s", help);
    }
    parse->failed = true;
}

static const char *remedy_for(int code)
{
    switch (code) {
    case XML_ERR_NAME_REQUIRED:
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_UNDECLARED_ENTITY:
    case XML_ERR_LT_IN_ATTRIBUTE:
        return "in a name, write &amp; for & and &lt; for <; check also that each quote is closed";
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
    case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
        return "put each value in straight double quotes, as in stands=\"4\"";
    case XML_ERR_ATTRIBUTE_REDEFINED:
        return "give each attribute once";
    case XML_ERR_TAG_NAME_MISMATCH:
    case XML_ERR_TAG_NOT_FINISHED:
        return "close each <tag> with </tag>, or end it with /> if nothing is inside";
    case XML_ERR_DOCUMENT_EMPTY:
        return "this is not an XML file: check that it is the one you meant";
    default:
        return "look for a missing quote, space, < or > at or just before this place";
    }
}

static void on_error(void *context, XmlErrorReport error)
{
    /* Web maps use prefixes that they do not declare. */
    if (error->level >= XML_ERR_ERROR && error->domain != XML_FROM_NAMESPACE) {
        g_autofree char *message = g_strconcat("not sound XML: ", error->message, NULL);
        fail(context, offset_reached(context), message, remedy_for(error->code));
    }
}

/* A DOCTYPE is refused, since its entities can expand a small file to gigabytes. */
static void on_doctype(void *context, G_GNUC_UNUSED const xmlChar *name,
                       G_GNUC_UNUSED const xmlChar *public_id,
                       G_GNUC_UNUSED const xmlChar *system_id)
{
    fail(context, tag_reached(context), "a DOCTYPE is not allowed", "take it out");
    xmlStopParser(context);
}

static void on_element(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                       int namespace_count, const xmlChar **namespaces, int attribute_count,
                       int defaulted, const xmlChar **attributes)
{
    xmlParserCtxt *context = data;
    const gsize tag = tag_reached(context);
    if (context->nodeNr >= DEEPEST_NESTING) {
        g_autofree char *message =
            g_strdup_printf("over the limit of nesting %d deep", DEEPEST_NESTING);
        fail(context, tag, message, "check that each element before this one is closed");
        xmlStopParser(context);
        return;
    }
    xmlSAX2StartElementNs(context, name, prefix, uri, namespace_count, namespaces, attribute_count,
                          defaulted, attributes);
    if (context->node)
        context->node->_private = ((const Parse *)context->_private)->source->text->str + tag + 1;
}

/* Two spare fields of an element point into the source: `_private` at the name in its start tag,
 * and `psvi` at its end tag, or at its only tag if it is written <so/>. */
static void on_element_end(void *data, const xmlChar *name, const xmlChar *prefix,
                           const xmlChar *uri)
{
    xmlParserCtxt *context = data;
    if (context->node)
        context->node->psvi =
            ((const Parse *)context->_private)->source->text->str + tag_reached(context);
    xmlSAX2EndElementNs(context, name, prefix, uri);
}

static xmlDoc *parse_document(const Source *source, Faults *faults)
{
    /* The text is already UTF-8, whatever its declaration says. Blanking that keeps the offsets. */
    g_autofree char *text = g_strconcat(source->text->str, "\n", NULL);
    for (gsize i = declaration_length(text); i-- > 0;)
        text[i] = text[i] == '\n' ? '\n' : ' ';

    Parse parse = {source, faults, false};
    xmlParserCtxt *context = xmlNewParserCtxt();
    context->_private = &parse;
    context->sax->serror = on_error;
    context->sax->internalSubset = on_doctype;
    context->sax->startElementNs = on_element;
    context->sax->endElementNs = on_element_end;
    xmlDoc *document =
        xmlCtxtReadMemory(context, text, (int)strlen(text), NULL, NULL, XML_PARSE_NONET);
    if (!document || !xmlDocGetRootElement(document))
        fail(context, 0, "not sound XML", remedy_for(XML_ERR_DOCUMENT_EMPTY));
    xmlFreeParserCtxt(context);
    if (parse.failed)
        g_clear_pointer(&document, xmlFreeDoc);
    return document;
}

/* A file under the limit on size could still make a tree of gigabytes, and libxml2 compares each of
 * a tag's attributes with all the others. */
static bool is_within_limits(const Source *source, Faults *faults)
{
    int tags = 0;
    int attributes = 0;
    int in_this_tag = 0;
    for (const char *at = source->text->str; (at = strpbrk(at, "<=")); at++) {
        const bool is_attribute = *at == '=' && at[1] != '=';
        tags += *at == '<';
        attributes += is_attribute;
        in_this_tag = *at == '<' ? 0 : in_this_tag + is_attribute;
        if (tags > MOST_TAGS || attributes > MOST_ATTRIBUTES || in_this_tag > MOST_IN_A_TAG) {
            faults_error(
                faults, source_at(source, (gsize)(at - source->text->str), 1),
                "over the limit of 200,000 tags and 500,000 attributes a file, or 500 a tag");
            faults_help(faults,
                        "check that it is the file you meant; a game has at most 20,000 units");
            return false;
        }
    }
    return true;
}

Xml *xml_parse(Source *source, const char *root, int newest, Faults *faults)
{
    g_autoptr(Xml) xml = g_new0(Xml, 1);
    xml->source = source;
    xml->strings = g_string_chunk_new(STRING_BLOCK);
    xml->document = is_within_limits(source, faults) ? parse_document(source, faults) : NULL;
    if (!xml->document)
        return NULL;
    xml->root = xmlDocGetRootElement(xml->document);
    if (!xml_is(xml->root, root)) {
        faults_error(faults, xml_position(xml, xml->root), "this file is not a %s", root);
        faults_help(faults, "a %s begins with <%s format=\"%d\">", root, root, newest);
        return NULL;
    }
    const Value format = xml_attribute(xml, xml->root, "format");
    return !format.text || value_format(format, newest, faults) ? g_steal_pointer(&xml) : NULL;
}

/* Straightens curled quotes round an attribute, but not those inside a properly quoted value. */
static Source *straighten_quotes(Source *source)
{
    if (!strstr(source->text->str, "”") && !strstr(source->text->str, "“") &&
        !strstr(source->text->str, "‘"))
        return source;
    g_autoptr(GRegex) curled =
        g_regex_new("(?:=\\s*+(?:\"[^\"<”]*+\"|'[^'<]*+')|>[^<]*+)(*SKIP)(*FAIL)|=\\s*+(?|[“”„\"](["
                    "^\"<>]*?)[“”\"]|[‘’]([^\"<>]*?)’)(?=\\s*+(?:[/?]?>|[\\w-]++\\s*+=))",
                    0, 0, NULL);
    g_autofree char *straight =
        g_regex_replace(curled, source->text->str, -1, 0, "=\"\\1\"", 0, NULL);
    if (!straight)
        return source;
    Source *mended = source_from_text(source->path, straight);
    source_free(source);
    return mended;
}

Source *xml_source(const char *path, GBytes *bytes)
{
    enum { LOOKED_AT = 200 };
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0 || g_utf8_validate_len(data, size, NULL))
        return source_from_bytes(path, bytes);
    g_autofree char *start = g_strndup(data, MIN(size, LOOKED_AT));
    g_auto(GStrv) parts =
        g_regex_split_simple("^\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"']((?!iso-8859-1\\b)[\\w-]+)",
                             start, G_REGEX_RAW | G_REGEX_CASELESS, 0);
    char *text = parts[0] && parts[1]
                     ? g_convert(data, (gssize)size, "UTF-8", parts[1], NULL, &size, NULL)
                     : NULL;
    g_autoptr(GBytes) converted = text ? g_bytes_new_take(text, size) : NULL;
    return source_from_bytes(path, converted ? converted : bytes);
}

Xml *xml_read(const char *path, const char *root, int newest, Faults *faults)
{
    g_autoptr(GBytes) bytes = files_read(path, faults);
    return bytes ? xml_parse(straighten_quotes(xml_source(path, bytes)), root, newest, faults)
                 : NULL;
}

void xml_free(Xml *xml)
{
    source_free(xml->source);
    xmlFreeDoc(xml->document);
    g_string_chunk_free(xml->strings);
    g_free(xml);
}

const char *xml_name(const xmlNode *element)
{
    return (const char *)element->name;
}

bool xml_is(const xmlNode *element, const char *name)
{
    return element->type == XML_ELEMENT_NODE && g_ascii_strcasecmp(xml_name(element), name) == 0;
}

/* A stretch of the source's text. */
typedef struct {
    const char *start;
    const char *end;
} Stretch;

static Stretch name_in_tag(const xmlNode *element)
{
    const char *name = element->_private;
    return (Stretch){name, name + strcspn(name, SPACES "/>")};
}

/* From an attribute's name to its closing quote; empty, just after the tag's name, if absent. */
static Stretch attribute_in_tag(const xmlNode *element, const char *name)
{
    const char *after_name = name_in_tag(element).end;
    for (const char *at = after_name + strspn(after_name, SPACES); !strchr("/>", *at);) {
        const char *quote = strpbrk(at, "\"'");
        const char *end = strchr(quote + 1, *quote) + 1;
        const size_t length = strcspn(at, SPACES "=");
        if (length == strlen(name) && g_ascii_strncasecmp(at, name, length) == 0)
            return (Stretch){at, end};
        at = end + strspn(end, SPACES);
    }
    return (Stretch){after_name, after_name};
}

static Position position_of(const Xml *xml, Stretch stretch)
{
    return source_at(xml->source, (gsize)(stretch.start - xml->source->text->str),
                     (gsize)(stretch.end - stretch.start));
}

Position xml_position(const Xml *xml, const xmlNode *element)
{
    return position_of(xml, name_in_tag(element));
}

const char *xml_text(const Xml *xml, const xmlNode *element)
{
    xmlChar *content = xmlNodeGetContent(element);
    g_autofree char *text = text_squeeze(content ? (const char *)content : "");
    xmlFree(content);
    return g_string_chunk_insert(xml->strings, text);
}

Value xml_attribute(const Xml *xml, const xmlNode *element, const char *name)
{
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next)
        if (g_ascii_strcasecmp((const char *)attribute->name, name) == 0)
            return (Value){name, xml_text(xml, (const xmlNode *)attribute),
                           position_of(xml, attribute_in_tag(element, name))};
    return (Value){.key = name};
}

Value xml_required(const Xml *xml, const xmlNode *element, const char *name, Faults *faults)
{
    Value value = xml_attribute(xml, element, name);
    if (!value.text || !*value.text) {
        faults_error(faults, xml_position(xml, element), "this %s has no %s", xml_name(element),
                     name);
        faults_help(faults, "add %s=\"...\" to it", name);
        value.text = NULL;
    }
    return value;
}

const char *xml_optional(const Xml *xml, const xmlNode *element, const char *name)
{
    const char *text = xml_attribute(xml, element, name).text;
    return text && *text ? text : NULL;
}

int xml_number(const Xml *xml, const xmlNode *element, const char *name, Range range, int otherwise,
               Faults *faults)
{
    const Value value = otherwise == REQUIRED ? xml_required(xml, element, name, faults)
                                              : xml_attribute(xml, element, name);
    if (value.text)
        value_number(value, range.least, range.most, &otherwise, faults);
    return otherwise;
}

bool xml_switch(const Xml *xml, const xmlNode *element, const char *name, Faults *faults)
{
    const Value value = xml_attribute(xml, element, name);
    bool on = false;
    return value.text && value_switch(value, &on, faults) && on;
}

void xml_check_attributes(const Xml *xml, const xmlNode *element, const char *const *known,
                          Faults *faults)
{
    guint64 seen = 0;
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        const int index = text_index(name, known);
        if (index < 0) {
            faults_error(faults, position_of(xml, attribute_in_tag(element, name)),
                         "<%s> has no attribute called %s", xml_name(element), name);
            suggest_help(faults, name, known);
        } else if (seen >> index & 1) {
            faults_error(faults, position_of(xml, attribute_in_tag(element, name)),
                         "%s is given twice", known[index]);
            faults_help(faults, "give each attribute once");
        } else {
            seen |= (guint64)1 << index;
        }
    }
}

/* libxml2 keeps no place for text, so it is looked for after the tag before it. */
static Position text_position(const Xml *xml, const xmlNode *text)
{
    const xmlNode *before = xmlPreviousElementSibling((xmlNode *)text);
    const char *words = (const char *)text->content + strspn((const char *)text->content, SPACES);
    g_autofree char *first = g_strndup(words, strcspn(words, "\r\n&<>"));
    const char *tag_end = strchr(name_in_tag(before ? before : text->parent).end, '>');
    const char *found = strstr(tag_end, first);
    return found ? position_of(xml, (Stretch){found, found + strlen(first)})
                 : xml_position(xml, text->parent);
}

void xml_check_content(const Xml *xml, const xmlNode *element, const char *const *known, bool text,
                       Faults *faults)
{
    for (const xmlNode *child = element->children; child; child = child->next) {
        const bool is_text = child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE;
        if (is_text && !text && !xmlIsBlankNode(child)) {
            faults_error(faults, text_position(xml, child), "stray text inside <%s>",
                         xml_name(element));
            faults_help(faults, "look for a missing <, or make it a comment: <!-- like this -->");
        } else if (child->type == XML_ELEMENT_NODE && text_index(xml_name(child), known) < 0) {
            faults_error(faults, xml_position(xml, child), "<%s> cannot stand inside <%s>",
                         xml_name(child), xml_name(element));
            suggest_help(faults, xml_name(child), known);
        }
    }
}

/* The / that ends a tag such as <side/>; or NULL if the element has an end tag. */
static const char *closing_slash(const xmlNode *element)
{
    const char *at = element->psvi;
    if (at[1] == '/')
        return NULL;
    while (*at != '/')
        at = strchr("\"'", *at) ? strchr(at + 1, *at) + 1 : at + 1;
    return at;
}

static Stretch stretch_of(const XmlEdit *edit)
{
    if (edit->name)
        return attribute_in_tag(edit->element, edit->name);
    const char *slash = closing_slash(edit->element);
    if (slash)
        return (Stretch){slash, slash + strlen("/>")};
    const char *at = edit->element->psvi;
    while (strchr(SPACES, at[-1]))
        at--;
    return (Stretch){at, at};
}

static int by_place(gconstpointer a, gconstpointer b)
{
    const ptrdiff_t lead = stretch_of(a).start - stretch_of(b).start;
    return (lead > 0) - (lead < 0);
}

static void append_edit(GString *text, const XmlEdit *edit, Stretch old)
{
    g_autofree char *value = g_markup_escape_text(edit->value, -1);
    if (edit->name)
        g_string_append_printf(text, "%s%s=\"%s\"", old.start == old.end ? " " : "", edit->name,
                               value);
    else if (old.start == old.end)
        g_string_append_printf(text, "\n%s", edit->value);
    else
        g_string_append_printf(text, ">\n%s\n</%s>", edit->value, xml_name(edit->element));
}

char *xml_rewrite(const Xml *xml, GArray *edits)
{
    const char *next = xml->source->text->str;
    const gsize declaration = declaration_length(next);
    g_autofree char *declared = g_ascii_strdown(next, (gssize)declaration);
    GString *text = g_string_new(NULL);
    if (declaration > 0 &&
        (*declared != '<' || (strstr(declared, "encoding") && !strstr(declared, "utf-8")))) {
        g_string_append(text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
        next += declaration;
    }
    g_array_sort(edits, by_place);
    for (guint i = 0; i < edits->len; i++) {
        const XmlEdit *edit = &g_array_index(edits, XmlEdit, i);
        const Stretch old = stretch_of(edit);
        append_edit(g_string_append_len(text, next, old.start - next), edit, old);
        next = old.end;
    }
    return g_string_free(g_string_append(text, next), FALSE);
}

void xml_append_attribute(GString *out, const char *name, const char *value)
{
    if (!value)
        return;
    g_autofree char *escaped = g_markup_escape_text(value, -1);
    g_string_append_printf(out, " %s=\"%s\"", name, escaped);
}
