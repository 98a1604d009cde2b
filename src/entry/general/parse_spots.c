#include "entry/general/parse_spots.h"

#include "base/suggest.h"
#include "base/text.h"
#include "rules/setup/sketch.h"
#include "rules/table/plan_field.h"

#include <math.h>
#include <string.h>

enum { FARTHEST = 999, AREAS_ACROSS = 3 };

/* Takes a number, with any sign for inches, off the front of the text. */
static bool take_inches(const char **text, int *inches)
{
    char *end = NULL;
    const size_t digits = strspn(*text, "0123456789.");
    const double number = g_ascii_strtod(*text, &end);
    if (digits == 0 || end != *text + digits || number > FARTHEST)
        return false;
    *inches = (int)lround(number);
    *text = end + (g_str_has_prefix(end, "″") ? strlen("″") : 0);
    *text += strspn(*text, " ");
    return true;
}

bool spot_from_text(const char *text, Spot *spot)
{
    if (!take_inches(&text, &spot->x))
        return false;
    text += *text == ',' ? 1 + strspn(text + 1, " ") : 0;
    return take_inches(&text, &spot->y) && !*text;
}

/* NO_SPOT if it names none. A point may be off the table. */
static Spot find_spot(const State *state, const char *text)
{
    const Field *field = field_of(state, state_open_battle(state));
    const Site *site = field_site_named(field, text);
    const int area = text_index(text, AREA_NAMES);
    Spot spot;
    if (site)
        return site->middle;
    if (area >= 0)
        return (Spot){(2 * (area % AREAS_ACROSS) + 1) * field->width / (2 * AREAS_ACROSS),
                      (2 * (area / AREAS_ACROSS) + 1) * field->depth / (2 * AREAS_ACROSS)};
    return spot_from_text(text, &spot) ? spot : NO_SPOT;
}

bool names_a_spot(const State *state, const char *text)
{
    return state_open_battle(state) && spot_is(find_spot(state, text));
}

Spot parse_spot(Entry *entry, const char *text, Position at, const char *also)
{
    const Field *field = field_of(entry->state, state_open_battle(entry->state));
    const Spot spot = find_spot(entry->state, text);
    g_autofree char *remedy = g_strdup_printf(
        "give %sa feature of the plan, an area such as nw, or X,Y in inches from its top left",
        also);
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = 0; i < field->sites->len; i++)
        g_ptr_array_add(names, g_strdup(field_site(field, i)->name));
    if (!spot_is(spot)) {
        entry_mismatch(entry, at, remedy, "there is no place called %s on the table", text);
        suggest_or_help(entry->faults, text, strings_items(names), remedy);
    } else if (!field_has(field, spot)) {
        entry_mismatch(entry, at, "print setup shows the plan, with a cross at every foot",
                       "%s is off the table, which is %d by %d inches", text, field->width,
                       field->depth);
    }
    return field_has(field, spot) ? spot : NO_SPOT;
}
