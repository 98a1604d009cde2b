#include "formats/workbook/package.h"

#include "base/text.h"
#include "os/library.h"

#include <libxml/xmlreader.h>
#include <string.h>
#include <zip.h>

// clang-format off
#define FUNCTIONS(X) \
    X(zip_discard) X(zip_fclose) X(zip_fopen_index) X(zip_fread) X(zip_name_locate) \
    X(zip_open_from_source) X(zip_source_buffer_create) X(zip_source_free) X(zip_stat) \
    X(zip_get_name) X(zip_file_add) X(zip_file_set_mtime) X(zip_close) X(zip_source_keep) \
    X(zip_source_open) X(zip_source_read) X(zip_source_close)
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

static bool load_library(const char *path, Faults *faults)
{
    return library_load((Library){LIBZIP, "a workbook or a KMZ", ROWS}, path, faults);
}

Package *package_open(const char *path, GBytes *bytes, Faults *faults)
{
    if (!load_library(path, faults))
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

const char *package_first(const Package *package, const char *ending)
{
    const char *first = NULL;
    const char *name = NULL;
    for (zip_uint64_t i = 0; !package->failed && (name = library.zip_get_name(package->zip, i, 0));
         i++) {
        const size_t length = strlen(name);
        if (length < strlen(ending) || !text_is(name + length - strlen(ending), ending))
            continue;
        if (!strchr(name, '/'))
            return name;
        first = first ? first : name;
    }
    return first;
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

/* Each part has the same date, so that the same contents give the same bytes. */
static bool add_part(zip_t *zip, const char *name, const char *text)
{
    const time_t year_2000 = 946728000;
    zip_source_t *source = library.zip_source_buffer_create(text, strlen(text), 0, NULL);
    const zip_int64_t index = source ? library.zip_file_add(zip, name, source, 0) : -1;
    if (index < 0)
        library.zip_source_free(source);
    return index >= 0 && library.zip_file_set_mtime(zip, (zip_uint64_t)index, year_2000, 0) == 0;
}

GBytes *package_make(const char *path, const char *const *parts, Faults *faults)
{
    if (!load_library(path, faults))
        return NULL;
    zip_source_t *memory = library.zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = library.zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    library.zip_source_keep(memory);
    bool made = zip != NULL;
    for (; made && *parts; parts += 2)
        made = add_part(zip, parts[0], parts[1]);
    /* In memory, only a lack of it can fail. */
    if (!made || library.zip_close(zip) != 0 || library.zip_source_open(memory) != 0)
        g_error("cannot pack %s", path);
    GByteArray *bytes = g_byte_array_new();
    guint8 block[BUFSIZ];
    for (zip_int64_t size; (size = library.zip_source_read(memory, block, sizeof block)) > 0;)
        g_byte_array_append(bytes, block, (guint)size);
    library.zip_source_close(memory);
    library.zip_source_free(memory);
    return g_byte_array_free_to_bytes(bytes);
}
