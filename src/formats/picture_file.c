#include "formats/picture_file.h"

#include "os/library.h"

#include <lcms2.h>
#include <libexif/exif-data.h>
#include <string.h>

// clang-format off
#define COLOUR_FUNCTIONS(X) \
    X(cmsCloseProfile) X(cmsCreateTransform) X(cmsCreate_sRGBProfile) X(cmsDeleteTransform) \
    X(cmsDoTransform) X(cmsOpenProfileFromMem)
#define EXIF_FUNCTIONS(X) \
    X(exif_content_get_entry) X(exif_data_get_byte_order) X(exif_data_new_from_data) \
    X(exif_data_unref) X(exif_get_short)

static struct {
    COLOUR_FUNCTIONS(LIBRARY_MEMBER)
    EXIF_FUNCTIONS(LIBRARY_MEMBER)
} library;
// clang-format on

static const LibraryFunction COLOUR_ROWS[] = {COLOUR_FUNCTIONS(LIBRARY_ROW){0}};
static const LibraryFunction EXIF_ROWS[] = {EXIF_FUNCTIONS(LIBRARY_ROW){0}};

static gsize big_endian(const guint8 *bytes, int count)
{
    gsize number = 0;
    for (int i = 0; i < count; i++)
        number = number << CHAR_BIT | bytes[i];
    return number;
}

/* Segments are stepped over, since a thumbnail in one has an end of its own. Within a scan, a
 * marker's first byte is followed by 0 or by a restart. */
bool picture_jpeg_is_whole(GBytes *jpeg)
{
    enum { MARKER = 0xFF, FIRST_SEGMENT = 0xC0, FIRST_RESTART = 0xD0, END = 0xD9 };
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(jpeg, &size);
    for (gsize at = 0; at + 1 < size; at++) {
        const guint8 kind = bytes[at] == MARKER ? bytes[at + 1] : 0;
        if (kind == END)
            return true;
        if (kind >= FIRST_SEGMENT && kind != MARKER && (kind < FIRST_RESTART || kind > END) &&
            at + 3 < size)
            at += 1 + big_endian(bytes + at + 2, 2);
    }
    return false;
}

static int orientation_in(const guint8 *tiff, gsize size)
{
    static const char head[] = "Exif\0";
    g_autoptr(GByteArray) block = g_byte_array_append(
        g_byte_array_new(), (const guint8 *)head,
        size > sizeof head && memcmp(tiff, head, sizeof head) == 0 ? 0 : sizeof head);
    g_byte_array_append(block, tiff, (guint)size);
    ExifData *exif = library.exif_data_new_from_data(block->data, block->len);
    const ExifEntry *entry =
        exif ? library.exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    const int orientation =
        entry && entry->size >= 2
            ? library.exif_get_short(entry->data, library.exif_data_get_byte_order(exif))
            : 0;
    library.exif_data_unref(exif);
    return orientation;
}

bool picture_png_orientation(const char *path, GBytes *png, int *orientation, Faults *faults)
{
    enum { WORD = 4, HEAD = 2 * WORD }; /* a chunk is a length, a type, its data and a sum */
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(png, &size);
    *orientation = 0;
    for (gsize at = HEAD; at + HEAD <= size && big_endian(bytes + at, WORD) <= size - at - HEAD;
         at += HEAD + big_endian(bytes + at, WORD) + WORD) {
        if (memcmp(bytes + at + WORD, "eXIf", WORD) != 0)
            continue;
        if (!library_load((Library){LIBEXIF, "turning a photograph upright", EXIF_ROWS}, path,
                          faults))
            return false;
        *orientation = orientation_in(bytes + at + HEAD, big_endian(bytes + at, WORD));
        break;
    }
    return true;
}

bool picture_to_srgb(const char *path, PixelRows pixels, const char *profile, Faults *faults)
{
    if (!library_load((Library){LIBLCMS, "a photograph's colours", COLOUR_ROWS}, path, faults))
        return false;
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(profile, &size);
    cmsHPROFILE from = library.cmsOpenProfileFromMem(bytes, (cmsUInt32Number)size);
    if (!from)
        return true;
    cmsHPROFILE to = library.cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        library.cmsCreateTransform(from, TYPE_RGB_8, to, TYPE_RGB_8, INTENT_PERCEPTUAL, 0);
    for (int y = 0; transform && y < pixels.height; y++) {
        guint8 *row = pixels.bytes + (gsize)y * (gsize)pixels.stride;
        library.cmsDoTransform(transform, row, row, (cmsUInt32Number)pixels.width);
    }
    if (transform)
        library.cmsDeleteTransform(transform);
    library.cmsCloseProfile(to);
    library.cmsCloseProfile(from);
    return true;
}
