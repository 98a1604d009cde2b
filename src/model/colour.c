#include "model/colour.h"

#include "base/each.h"
#include "base/text.h"

/* The first are given out in order to sides that have no other. */
static const struct {
    const char *const *names; /* its own, and then of the sides that are known by it */
    int rgb;
} COLOURS[] = {
    {NAMES("blue", "French", "France", "Union", "American", "Texan"), 0x1F4E9C},
    {NAMES("red", "British", "Britain", "English", "Roman", "Rome", "Allied", "Coalition"),
     0xB3261E},
    {NAMES("green", "Russian", "Russia", "Mexican"), 0x2E7031},
    {NAMES("purple"), 0x6A2C91},
    {NAMES("orange", "Dutch"), 0xD9730D},
    {NAMES("brown"), 0x7A4A21},
    {NAMES("grey", "Confederate"), 0x6B6B6B},
    {NAMES("black", "Prussian", "Prussia"), 0x202020},
    {NAMES("yellow", "Spanish", "Spain"), 0xD9B300},
    {NAMES("white"), 0xF5F5F5},
};

bool colour_read(Value value, int *rgb, Faults *faults)
{
    const char *names[G_N_ELEMENTS(COLOURS) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(COLOURS); i++)
        names[i] = COLOURS[i].names[0];
    int choice = 0;
    if (text_matches("^#[0-9a-f]{6}$", value.text))
        *rgb = MAX((int)g_ascii_strtoll(value.text + 1, NULL, 16), 1);
    else if (value_choice(value, names, &choice, faults))
        *rgb = COLOURS[choice].rgb;
    else
        return false;
    return true;
}

/* 0 if it has none. */
static int wanted_by(const Side *side)
{
    for (size_t i = 0; !side->colour && i < G_N_ELEMENTS(COLOURS); i++)
        if (text_index(side->name, COLOURS[i].names) >= 0)
            return COLOURS[i].rgb;
    return side->colour;
}

static bool is_wanted(const Roster *roster, int rgb)
{
    FOR_EACH (const Side, side, roster->sides)
        if (wanted_by(side) == rgb)
            return true;
    return false;
}

int colour_of_side(const Roster *roster, const Side *side)
{
    if (wanted_by(side))
        return wanted_by(side);
    size_t before = 0;
    for (guint i = 0; i < roster->sides->len && roster->sides->pdata[i] != side; i++)
        before += !wanted_by(roster->sides->pdata[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(COLOURS); i++)
        if (!is_wanted(roster, COLOURS[i].rgb) && before-- == 0)
            return COLOURS[i].rgb;
    return COLOURS[0].rgb;
}
