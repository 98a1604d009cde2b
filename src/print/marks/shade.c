#include "print/marks/shade.h"

#include <glib.h>

enum { FULL = 255, CHANNEL_BITS = 8, EVERY_CHANNEL = 0x010101 };

int shade_rgb(int shade, bool in_colour)
{
    const int grey = shade & ((1 << GREY_BITS) - 1);
    return in_colour && shade >> GREY_BITS
               ? shade >> GREY_BITS
               : EVERY_CHANNEL * ((FULL * (BLACK - grey) + BLACK / 2) / BLACK);
}

int shade_of_side(int rgb, bool dark)
{
    enum { DARKEST_LIGHT = 200, LIGHTEST_DARK = 95 };
    const int channels[] = {rgb >> 2 * CHANNEL_BITS & FULL, rgb >> CHANNEL_BITS & FULL, rgb & FULL};
    const int lightness = (299 * channels[0] + 587 * channels[1] + 114 * channels[2]) / 1000;
    int adjusted = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(channels); i++) {
        const int darker = channels[i] * LIGHTEST_DARK / MAX(lightness, LIGHTEST_DARK);
        const int lighter = FULL - (FULL - channels[i]) * (FULL - DARKEST_LIGHT) /
                                       (FULL - MIN(lightness, DARKEST_LIGHT));
        adjusted = adjusted << CHANNEL_BITS | (dark ? darker : lighter);
    }
    return TINTED(dark ? BLACK : WHITE, adjusted);
}
