#include "formats/picture.h"

#include "formats/picture_file.h"
#include "os/files.h"
#include "os/library.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

// clang-format off
#define FUNCTIONS(X) \
    X(g_signal_connect_data) X(gdk_pixbuf_apply_embedded_orientation) \
    X(gdk_pixbuf_composite_color) X(gdk_pixbuf_new) X(gdk_pixbuf_get_option) \
    X(gdk_pixbuf_set_option) X(gdk_pixbuf_get_pixels) X(gdk_pixbuf_get_rowstride) X(g_object_ref) \
    X(gdk_pixbuf_get_height) X(gdk_pixbuf_get_width) \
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
    return pixels ? (library.g_object_ref)(pixels) : NULL;
}

/* JPEG has no transparency, so what a PNG leaves clear becomes white. `orientation` is 0 to go by
 * what the loader found. */
static Pixels *upright_on_white(Pixels *pixels, int orientation)
{
    const guint32 white = 0xFFFFFF;
    g_autofree char *turn = g_strdup_printf("%d", orientation);
    if (orientation > 0)
        library.gdk_pixbuf_set_option(pixels, "orientation", turn);
    g_autoptr(Pixels) upright = library.gdk_pixbuf_apply_embedded_orientation(pixels);
    const int width = upright ? library.gdk_pixbuf_get_width(upright) : 0;
    const int height = upright ? library.gdk_pixbuf_get_height(upright) : 0;
    Pixels *opaque =
        upright ? library.gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, CHAR_BIT, width, height) : NULL;
    if (opaque)
        library.gdk_pixbuf_composite_color(upright, opaque, 0, 0, width, height, 0, 0, 1, 1,
                                           GDK_INTERP_NEAREST, G_MAXUINT8, 0, 0, 2, white, white);
    return opaque;
}

static void report_unread(const char *path, bool too_large, bool cut_short, Faults *faults)
{
    if (too_large) {
        faults_error(faults, IN_FILE(path), "over the limit of %d megapixels", MOST_MEGAPIXELS);
        faults_help(faults, "save a smaller copy, and give that");
    } else {
        faults_error(faults, IN_FILE(path), "this picture is damaged%s",
                     cut_short ? ", or only partly copied" : "");
        faults_help(faults, "copy it from the camera again");
    }
}

Picture picture_from_bytes(const char *path, GBytes *bytes, int longest, Faults *faults)
{
    const char *kind = kind_of(path, bytes, faults);
    const bool is_png = g_strcmp0(kind, "png") == 0;
    int orientation = 0;
    if (!kind ||
        !library_load((Library){LIBGDK_PIXBUF, "reading a photograph", ROWS}, path, faults) ||
        (is_png && !picture_png_orientation(path, bytes, &orientation, faults)))
        return (Picture){0};
    Sizing sizing = {longest, false};
    g_autoptr(Pixels) pixels = decode(kind, bytes, &sizing);
    const bool whole = is_png || picture_jpeg_is_whole(bytes);
    g_autoptr(Pixels) opaque = pixels && whole ? upright_on_white(pixels, orientation) : NULL;
    if (!opaque) {
        report_unread(path, sizing.too_large, !whole, faults);
        return (Picture){0};
    }
    const PixelRows rows = {
        library.gdk_pixbuf_get_pixels(opaque), library.gdk_pixbuf_get_width(opaque),
        library.gdk_pixbuf_get_height(opaque), library.gdk_pixbuf_get_rowstride(opaque)};
    const char *profile = library.gdk_pixbuf_get_option(pixels, "icc-profile");
    if (profile && !picture_to_srgb(path, rows, profile, faults))
        return (Picture){0};
    char *jpeg = NULL;
    gsize size = 0;
    if (library.gdk_pixbuf_save_to_buffer(opaque, &jpeg, &size, "jpeg", NULL, "quality", "82",
                                          NULL))
        return (Picture){g_bytes_new_take(jpeg, size), rows.width, rows.height};
    report_unread(path, false, false, faults);
    return (Picture){0};
}

Picture picture_read(const char *path, int longest, Faults *faults)
{
    g_autoptr(GBytes) bytes = files_read(path, faults);
    return bytes ? picture_from_bytes(path, bytes, longest, faults) : (Picture){0};
}

void picture_clear(Picture *picture)
{
    g_clear_pointer(&picture->jpeg, g_bytes_unref);
}
