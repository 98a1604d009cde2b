#include "check.h"

#include "formats/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <lcms2.h>
#include <string.h>

/* 64 by 32 pixels of one colour. */
static GString *picture_of(const char *kind, guint32 rgba, const char *profile)
{
    g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, *kind == 'p', 8, 64, 32);
    gdk_pixbuf_fill(pixels, rgba);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    CHECK(gdk_pixbuf_save_to_buffer(pixels, &bytes, &size, kind, NULL,
                                    profile ? "icc-profile" : NULL, profile, NULL));
    return g_string_new_len(bytes, (gssize)size);
}

static Picture read_back(const GString *bytes, Faults *faults)
{
    CHECK(g_file_set_contents("p", bytes->str, (gssize)bytes->len, NULL));
    return picture_read("p", 2000, faults);
}

static int red_of(Picture picture)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    CHECK(gdk_pixbuf_loader_write_bytes(loader, picture.jpeg, NULL) &&
          gdk_pixbuf_loader_close(loader, NULL));
    return gdk_pixbuf_get_pixels(gdk_pixbuf_loader_get_pixbuf(loader))[0];
}

/* Display P3, as phones save it, but for its curve. */
static const char *wide_profile(void)
{
    cmsToneCurve *curve = cmsBuildGamma(NULL, 2.2);
    cmsHPROFILE profile =
        cmsCreateRGBProfile(&(cmsCIExyY){0.3127, 0.329, 1},
                            &(cmsCIExyYTRIPLE){{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}},
                            (cmsToneCurve *[]){curve, curve, curve});
    guchar bytes[4096];
    cmsUInt32Number size = sizeof bytes;
    CHECK(cmsSaveProfileToMem(profile, bytes, &size));
    cmsCloseProfile(profile);
    cmsFreeToneCurve(curve);
    return scrap(g_base64_encode(bytes, size));
}

TEST(a_phones_red_is_as_red_in_srgb)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(GString) plain = picture_of("jpeg", 0xC84040FF, NULL);
    g_autoptr(GString) wide = picture_of("jpeg", 0xC84040FF, wide_profile());
    g_auto(Picture) dull = read_back(plain, faults);
    g_auto(Picture) bright = read_back(wide, faults);
    CHECK(ABS(red_of(dull) - 200) <= 2);
    CHECK(ABS(red_of(bright) - 217) <= 3);
}

TEST(a_png_is_turned_upright_and_what_is_clear_becomes_white)
{
    static const char exif[] = "\0\0\0\x1A"
                               "eXIf"
                               "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"
                               "\xD6\x67\x4B\x69";
    enum { AFTER_THE_HEADER = 33 };
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(GString) png = picture_of("png", 0x00000000, NULL);
    g_string_insert_len(png, AFTER_THE_HEADER, exif, sizeof exif - 1);
    g_auto(Picture) picture = read_back(png, faults);
    CHECK_INT(picture.width, 32);
    CHECK_INT(picture.height, 64);
    CHECK_INT(red_of(picture), 255);
}

TEST(a_jpeg_that_was_cut_short_is_refused_and_one_with_more_after_it_is_not)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(GString) jpeg = picture_of("jpeg", 0xC84040FF, NULL);
    g_auto(Picture) with_film = read_back(g_string_append(jpeg, "ftypmp42"), faults);
    CHECK_INT(with_film.width, 64);
    g_auto(Picture) cut =
        read_back(g_string_truncate(jpeg, jpeg->len - strlen("ftypmp42") - 10), faults);
    CHECK(!cut.jpeg);
    CHECK_TEXT(faults->latest->message, "this picture is damaged, or only partly copied");
}
