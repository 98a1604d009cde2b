/* Photographs, through gdk-pixbuf. */
#pragma once

#include "base/faults.h"

typedef struct {
    GBytes *jpeg; /* NULL after a fault */
    int width, height;
} Picture;

/* A JPEG or PNG file, made upright, in sRGB and at most `longest` pixels long, with no metadata. */
Picture picture_read(const char *path, int longest, Faults *faults);
/* The same from a file's bytes. `path` is for faults to name. */
Picture picture_from_bytes(const char *path, GBytes *bytes, int longest, Faults *faults);
void picture_clear(Picture *picture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)
