/* What gdk-pixbuf does not tell of a JPEG or PNG file. */
#pragma once

#include "base/faults.h"

/* Whether a JPEG's picture goes on to its end. A decoder fills what is missing with grey. */
bool picture_jpeg_is_whole(GBytes *jpeg);

/* Sets `orientation` to that of a PNG's Exif data, from 1 to 8, or to 0 if it has none. False after
 * a fault. */
bool picture_png_orientation(const char *path, GBytes *png, int *orientation, Faults *faults);

/* Rows of red, green and blue bytes. */
typedef struct {
    guint8 *bytes;
    int width, height, stride;
} PixelRows;

/* Converts from an ICC profile, in base 64, to sRGB. A profile that is damaged or is not for RGB
 * changes nothing. False after a fault. */
bool picture_to_srgb(const char *path, PixelRows pixels, const char *profile, Faults *faults);
