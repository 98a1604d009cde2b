/* The side, formations and force that a spreadsheet's row belongs to. */
#include "load/spreadsheet/army_reader.h"

#include "base/each.h"
#include "base/text.h"

#include <string.h>

/* What was first given with this key, which is freed. If nothing was, `text` is. */
static const char *first_given(ArmyReader *sheet, char *key, const char *text)
{
    const char *first = g_hash_table_lookup(sheet->firsts, key);
    if (first || !*text)
        g_free(key);
    else
        g_hash_table_insert(sheet->firsts, key, (char *)text);
    return first ? first : text;
}

/* "French." is French. */
static const char *usual_spelling(ArmyReader *sheet, const GArray *row, int field)
{
    const char *text = army_cell(sheet, row, field).text;
    g_autofree char *plain = g_strdup(text);
    for (size_t end = strlen(plain); end > 1 && strchr(".,:; ", plain[end - 1]);)
        plain[--end] = '\0';
    const Side *side =
        field == FIELD_SIDE && !g_str_equal(plain, text) && !roster_side(sheet->state->roster, text)
            ? roster_side(sheet->state->roster, plain)
            : NULL;
    const char *usual =
        side ? side->name : first_given(sheet, g_strdup_printf("%d\n%s", field, plain), text);
    if (!g_str_equal(usual, text))
        army_note_row(sheet, NOTE_SPELLING, row);
    return usual;
}

static bool carry(ArmyReader *sheet, int field, const char *text, bool keeps)
{
    keeps = keeps && !*text;
    const bool filled = keeps && *sheet->above[field] && sheet->columns.of[field] != NO_COLUMN;
    sheet->above[field] = keeps ? sheet->above[field] : text;
    return filled;
}

bool army_read_groups(ArmyReader *sheet, const GArray *row)
{
    static const int commanders[FIELD_COUNT] = {
        [FIELD_DIVISION] = FIELD_DIVISION_COMMANDER, [FIELD_FORMATION] = FIELD_FORMATION_COMMANDER};
    const bool merged =
        sheet->grouped ||
        !*army_cell(sheet, row,
                    sheet->columns.of[FIELD_SIDE] == NO_COLUMN ? FIELD_DIVISION : FIELD_SIDE)
              .text;
    bool filled = false;
    bool changed = false;
    for (int field = FIELD_SIDE; field <= FIELD_FORMATION; field++) {
        const char *text = usual_spelling(sheet, row, field);
        const bool differs = *text && strcmp(text, sheet->above[field]) != 0;
        filled |= carry(sheet, field, text, field == FIELD_SIDE || (merged && !changed));
        changed |= differs;
        if (field == FIELD_SIDE) {
            filled |= carry(sheet, ATTRIBUTE_NATION, usual_spelling(sheet, row, ATTRIBUTE_NATION),
                            merged && !changed);
            const char *force = usual_spelling(sheet, row, FIELD_FORCE);
            const char *location = army_cell(sheet, row, FIELD_LOCATION).text;
            const bool same_force =
                !changed && (!*force || g_str_equal(force, sheet->above[FIELD_FORCE]));
            filled |= carry(sheet, FIELD_FORCE, force,
                            !changed &&
                                (!*location || text_same(location, sheet->above[FIELD_LOCATION])));
            carry(sheet, FIELD_LOCATION, location, same_force);
            changed |= !same_force;
        } else {
            carry(sheet, commanders[field], army_cell(sheet, row, commanders[field]).text,
                  !changed);
        }
    }
    return filled;
}

/* Each corps may have its own 1st Division, so a repeated name gets its corps added. */
static char *division_name(ArmyReader *sheet, const GArray *row)
{
    const char *name = sheet->above[FIELD_DIVISION];
    const char *corps =
        sheet->columns.corps == NO_COLUMN ? "" : csv_cell(row, (guint)sheet->columns.corps).text;
    sheet->corps_above = *corps ? corps : sheet->corps_above;
    if (!*name ||
        g_str_equal(sheet->corps_above,
                    first_given(sheet,
                                g_strjoin("\n", "corps", sheet->above[FIELD_SIDE], name, NULL),
                                sheet->corps_above)))
        return g_strdup(name);
    army_note_row(sheet, NOTE_CORPS, row);
    return g_strdup_printf("%s (%s)", name, sheet->corps_above);
}

/* Two formations of one name under different commanders are two, but Picton is Gen. Picton. */
static const Formation *formation_under(ArmyReader *sheet, const GArray *row, const Side *side,
                                        const Formation *parent, const char *name,
                                        const char *commander)
{
    const char *first = first_given(
        sheet, g_strjoin("\n", "commander", side->name, parent ? parent->name : "", name, NULL),
        commander);
    const bool same = !*name || strstr(first, commander) || strstr(commander, first) ||
                      text_same(first, commander);
    g_autofree char *own = same ? g_strdup(name) : g_strdup_printf("%s (%s)", name, commander);
    if (!same)
        army_note_row(sheet, NOTE_COMMANDER, row);
    return roster_formation(sheet->state->roster, side, parent, own, commander);
}

const Formation *army_formation(ArmyReader *sheet, const GArray *row, const Side *side)
{
    g_autofree char *name = division_name(sheet, row);
    if (!*name && sheet->columns.of[FIELD_DIVISION] != NO_COLUMN)
        army_note_row(sheet, NOTE_NO_DIVISION, row);
    const Formation *division =
        formation_under(sheet, row, side, NULL, name, sheet->above[FIELD_DIVISION_COMMANDER]);
    return formation_under(sheet, row, side, division, sheet->above[FIELD_FORMATION],
                           sheet->above[FIELD_FORMATION_COMMANDER]);
}

/* NULL after an error. */
static const char *read_location(ArmyReader *sheet, const GArray *row)
{
    const Cell cell = {sheet->above[FIELD_LOCATION], army_cell(sheet, row, FIELD_LOCATION).at};
    g_autoptr(Faults) unshown = faults_new();
    g_autofree char *location = map_draft_locate(
        sheet->map, cell,
        sheet->misread[FIELD_LOCATION] < FAULTS_A_COLUMN ? sheet->faults : unshown);
    sheet->misread[FIELD_LOCATION] += !location;
    return state_keep(sheet->state, location);
}

/* Units with a Location and no Force make one force in each place. */
const ArmyForce *army_force(ArmyReader *sheet, const GArray *row, const Side *side)
{
    const char *location = sheet->above[FIELD_LOCATION];
    g_autofree char *name = *sheet->above[FIELD_FORCE]
                                ? g_strdup(sheet->above[FIELD_FORCE])
                                : g_strdup_printf("%s at %s", side->name, location);
    ArmyForce *force = NULL;
    for (guint i = sheet->army->forces->len; !force && i-- > 0;) {
        ArmyForce *earlier = sheet->army->forces->pdata[i];
        force =
            earlier->side == side && g_ascii_strcasecmp(earlier->name, name) == 0 ? earlier : NULL;
    }
    if (!force) {
        force = g_new(ArmyForce, 1);
        *force = (ArmyForce){state_keep(sheet->state, name), NULL, read_location(sheet, row), side,
                             NULL};
        g_ptr_array_add(sheet->army->forces, force);
    } else if (force->location && *army_cell(sheet, row, FIELD_LOCATION).text) {
        const char *here = read_location(sheet, row);
        if (here && !g_str_equal(here, force->location) &&
            sheet->misread[FIELD_LOCATION]++ < FAULTS_A_COLUMN) {
            faults_error(sheet->faults, army_cell(sheet, row, FIELD_LOCATION).at,
                         "%s is at %s in an earlier row", name, force->location);
            faults_help(sheet->faults,
                        "a force stands in one place: give this unit a force of its own");
        }
    }
    const char *leader = army_cell(sheet, row, FIELD_LEADER).text;
    force->leader = force->leader || !*leader ? force->leader : state_keep(sheet->state, leader);
    return force;
}
