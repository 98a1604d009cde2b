/* A shade is a percentage of black. It may carry a colour too, which is used in its place on a
 * page that is printed in colour. */
#pragma once

enum { NO_SHADE = -1, WHITE = 0, BLACK = 100, GREY_BITS = 7 };

/* `rgb` is as in 0x336699. */
#define TINTED(grey, rgb) ((grey) | (rgb) << GREY_BITS)

#include <stdbool.h>

/* As in 0x336699. */
int shade_rgb(int shade, bool in_colour);

/* Black or white, with a side's colour made so dark or so light that it still reads as that. */
int shade_of_side(int rgb, bool dark);
