#include "formats/workbook/package.h"

#include "base/text.h"
#include "os/library.h"

#include <libxml/xmlreader.h>
#include <string.h>
#include <zip.h>

// clang-format off
#define FUNCTIONS(X) \
    X(zip_discard) X(zip_fclose) X(zip_fopen_index) X(zip_fread) X(zip_name_locate) \
    X(zip_open_from_source) X(zip_source_buffer_create) X(zip_source_free) X(zip_stat)
// clang-format on

static struct {
    FUNCTIONS(LIBRARY_MEMBER)
} library;

static const LibraryFunction ROWS[] = {FUNCTIONS(LIBRARY_ROW){0}};

struct Package {
    const char *path;
    Faults *faults;
    zip_t *zip; /* NULL if it is damaged */
    zip_uint64_t unpacked;
    bool failed;
};

bool package_is_zip(GBytes *bytes)
{
    static const char signature[] = "PK\3\4";
    return g_bytes_get_size(bytes) >= strlen(signature) &&
           memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

void package_report_damage(Package *package)
{
    if (!package->failed) {
        faults_error(package->faults, IN_FILE(package->path),
                     "the file is damaged, or only partly copied");
        faults_help(package->faults, "open it in the program that made it, and save it again");
    }
    package->failed = true;
}

void package_report_limit(Package *package, const char *limit)
{
    if (!package->failed) {
        faults_error(package->faults, IN_FILE(package->path), "over the limit of %s", limit);
        faults_help(package->faults, "copy what the game needs into a new file, and give that");
    }
    package->failed = true;
}

bool package_failed(const Package *package)
{
    return package->failed;
}

Package *package_open(const char *path, GBytes *bytes, Faults *faults)
{
    if (!library_load((Library){LIBZIP, "reading a workbook or a KMZ", ROWS}, path, faults))
        return g_memdup2(&(Package){path, faults, NULL, 0, true}, sizeof(Package));
    zip_source_t *source = library.zip_source_buffer_create(g_bytes_get_data(bytes, NULL),
                                                            g_bytes_get_size(bytes), 0, NULL);
    Package *package = g_new(Package, 1);
    *package =
        (Package){path, faults,
                  source ? library.zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL, 0, false};
    if (!package->zip) {
        library.zip_source_free(source);
        package_report_damage(package);
    }
    return package;
}

void package_close(Package *package)
{
    if (package->zip)
        library.zip_discard(package->zip);
    g_free(package);
}

bool package_has(const Package *package, const char *part)
{
    return !package->failed && library.zip_name_locate(package->zip, part, ZIP_FL_NOCASE) >= 0;
}

GBytes *package_read(Package *package, const char *part)
{
    zip_stat_t about;
    if (package->failed || library.zip_stat(package->zip, part, ZIP_FL_NOCASE, &about) != 0) {
        package_report_damage(package);
        return NULL;
    }
    if (about.size > PACKAGE_MOST_BYTES - package->unpacked) {
        g_autofree char *limit =
            g_strdup_printf("%d MB, once it is unpacked", PACKAGE_MOST_MEGABYTES);
        package_report_limit(package, limit);
        return NULL;
    }
    package->unpacked += about.size;
    /* Asking for a byte more finds a part that is longer than it claims, and checks its sum. */
    g_autofree char *data = g_malloc(about.size + 1);
    zip_file_t *file = library.zip_fopen_index(package->zip, about.index, 0);
    const bool whole =
        file && library.zip_fread(file, data, about.size + 1) == (zip_int64_t)about.size;
    if ((file && library.zip_fclose(file) != 0) || !whole)
        package_report_damage(package);
    return package->failed ? NULL : g_bytes_new_take(g_steal_pointer(&data), about.size);
}

static void ignore_error(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *message,
                         G_GNUC_UNUSED xmlParserSeverities severity,
                         G_GNUC_UNUSED xmlTextReaderLocatorPtr where)
{
}

/* A DOCTYPE counts as damage, since its entities can expand a small file to gigabytes. */
void package_visit(Package *package, const char *part, const char *const *whole,
                   const char *opening, ElementVisitor *visit, void *context)
{
    g_autoptr(GBytes) bytes = package_read(package, part);
    xmlTextReader *reader =
        bytes ? xmlReaderForMemory(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes),
                                   NULL, NULL, XML_PARSE_NONET)
              : NULL;
    if (reader)
        xmlTextReaderSetErrorHandler(reader, ignore_error, NULL);
    int status = reader ? xmlTextReaderRead(reader) : -1;
    while (status > 0 && !package->failed &&
           xmlTextReaderNodeType(reader) != XML_READER_TYPE_DOCUMENT_TYPE) {
        const char *name = xmlTextReaderNodeType(reader) == XML_READER_TYPE_ELEMENT
                               ? (const char *)xmlTextReaderConstLocalName(reader)
                               : "";
        xmlNode *element = text_index(name, whole) >= 0 ? xmlTextReaderExpand(reader) : NULL;
        if (element || g_strcmp0(name, opening) == 0)
            visit(context, element ? element : xmlTextReaderCurrentNode(reader));
        status = element ? xmlTextReaderNext(reader) : xmlTextReaderRead(reader);
    }
    if (status != 0)
        package_report_damage(package);
    xmlFreeTextReader(reader);
}

const char *package_attribute(const xmlNode *element, const char *name)
{
    const xmlAttr *attribute = xmlHasProp(element, (const xmlChar *)name);
    return attribute && attribute->children && attribute->children->content
               ? (const char *)attribute->children->content
               : "";
}

int package_number(const xmlNode *element, const char *name, int otherwise)
{
    int number = 0;
    return text_to_number(package_attribute(element, name), &number) && number >= 0 ? number
                                                                                    : otherwise;
}
