#include "formats/picture.h"

#include "os/files.h"
#include "os/library.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

// clang-format off
#define FUNCTIONS(X) \
    X(g_signal_connect_data) X(gdk_pixbuf_apply_embedded_orientation) \
    X(gdk_pixbuf_composite_color_simple) X(gdk_pixbuf_get_height) X(gdk_pixbuf_get_width) \
    X(gdk_pixbuf_loader_close) X(gdk_pixbuf_loader_get_pixbuf) \
    X(gdk_pixbuf_loader_new_with_type) X(gdk_pixbuf_loader_set_size) \
    X(gdk_pixbuf_loader_write_bytes) X(gdk_pixbuf_save_to_buffer) X(g_object_unref)
// clang-format on

static struct {
    FUNCTIONS(LIBRARY_MEMBER)
} library;

static const LibraryFunction ROWS[] = {FUNCTIONS(LIBRARY_ROW){0}};

/* gdk-pixbuf's own clean-up would need the library to be linked. */
typedef GdkPixbuf Pixels;
typedef GdkPixbufLoader Loader;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pixels, library.g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Loader, library.g_object_unref)

enum { MOST_MEGAPIXELS = 110, MILLION = 1000000 };

typedef struct {
    int longest;
    bool too_large;
} Sizing;

static bool has_at(GBytes *bytes, gsize offset, const char *signature)
{
    return g_bytes_get_size(bytes) >= offset + strlen(signature) &&
           memcmp((const char *)g_bytes_get_data(bytes, NULL) + offset, signature,
                  strlen(signature)) == 0;
}

/* As gdk-pixbuf calls it; NULL, with an error, for any other kind of file. */
static const char *kind_of(const char *path, GBytes *bytes, Faults *faults)
{
    enum { BRAND_AT = 4 };
    if (has_at(bytes, 0, "\xFF\xD8\xFF"))
        return "jpeg";
    if (has_at(bytes, 0, "\x89PNG"))
        return "png";
    const bool heic = has_at(bytes, BRAND_AT, "ftyphe") || has_at(bytes, BRAND_AT, "ftypmif1");
    faults_error(faults, IN_FILE(path),
                 heic ? "this picture is HEIC, which is not read"
                      : "this is not a JPEG or PNG picture");
    faults_help(faults, heic ? "export it from Photos as JPEG, or run heif-convert on it; an "
                               "iPhone takes JPEG with Settings, Camera, Formats, Most Compatible"
                             : "save the picture as JPEG, and give that");
    return NULL;
}

/* A size of 0 stops the loader before it takes any memory. */
static void on_size(GdkPixbufLoader *loader, int width, int height, gpointer data)
{
    Sizing *sizing = data;
    const gint64 longer = MAX(width, height);
    sizing->too_large = (gint64)width * height > (gint64)MOST_MEGAPIXELS * MILLION;
    if (sizing->too_large)
        library.gdk_pixbuf_loader_set_size(loader, 0, 0);
    else if (longer > sizing->longest)
        library.gdk_pixbuf_loader_set_size(loader,
                                           (int)MAX(sizing->longest * (gint64)width / longer, 1),
                                           (int)MAX(sizing->longest * (gint64)height / longer, 1));
}

static GdkPixbuf *decode(const char *kind, GBytes *bytes, Sizing *sizing)
{
    g_autoptr(Loader) loader = library.gdk_pixbuf_loader_new_with_type(kind, NULL);
    if (!loader)
        return NULL;
    library.g_signal_connect_data(loader, "size-prepared", G_CALLBACK(on_size), sizing, NULL, 0);
    const bool read = library.gdk_pixbuf_loader_write_bytes(loader, bytes, NULL);
    GdkPixbuf *pixels = library.gdk_pixbuf_loader_close(loader, NULL) && read && !sizing->too_large
                            ? library.gdk_pixbuf_loader_get_pixbuf(loader)
                            : NULL;
    return pixels ? library.gdk_pixbuf_apply_embedded_orientation(pixels) : NULL;
}

Picture picture_read(const char *path, int longest, Faults *faults)
{
    const guint32 white = 0xFFFFFF;
    g_autoptr(GBytes) bytes = files_read(path, faults);
    const char *kind = bytes ? kind_of(path, bytes, faults) : NULL;
    if (!kind ||
        !library_load((Library){LIBGDK_PIXBUF, "reading a photograph", ROWS}, path, faults))
        return (Picture){0};
    Sizing sizing = {longest, false};
    g_autoptr(Pixels) upright = decode(kind, bytes, &sizing);
    Picture picture = {NULL, upright ? library.gdk_pixbuf_get_width(upright) : 0,
                       upright ? library.gdk_pixbuf_get_height(upright) : 0};
    /* JPEG has no transparency, so what a PNG leaves clear becomes white. */
    g_autoptr(Pixels) opaque = upright ? library.gdk_pixbuf_composite_color_simple(
                                             upright, picture.width, picture.height,
                                             GDK_INTERP_NEAREST, G_MAXUINT8, 2, white, white)
                                       : NULL;
    char *jpeg = NULL;
    gsize size = 0;
    if (opaque && library.gdk_pixbuf_save_to_buffer(opaque, &jpeg, &size, "jpeg", NULL, "quality",
                                                    "82", NULL)) {
        picture.jpeg = g_bytes_new_take(jpeg, size);
    } else if (sizing.too_large) {
        faults_error(faults, IN_FILE(path), "over the limit of %d megapixels", MOST_MEGAPIXELS);
        faults_help(faults, "save a smaller copy, and give that");
    } else {
        faults_error(faults, IN_FILE(path), "this picture is damaged");
        faults_help(faults, "copy it from the camera again");
    }
    return picture;
}

void picture_clear(Picture *picture)
{
    g_clear_pointer(&picture->jpeg, g_bytes_unref);
}
