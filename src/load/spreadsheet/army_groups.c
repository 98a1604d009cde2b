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

/* A row gives the kinds of its formations from the division down. */
static void give_kinds(const ArmyReader *sheet, const GArray *row, const Formation *innermost)
{
    g_auto(GStrv) kinds = g_strsplit(army_cell(sheet, row, FIELD_COMMAND_KIND).text, "›", -1);
    guint level = 0;
    for (const Formation *each = innermost; each; each = each->parent)
        level++;
    for (Formation *each = (Formation *)innermost; each; each = (Formation *)each->parent)
        if (--level < g_strv_length(kinds) && *g_strstrip(kinds[level]) && !each->command)
            each->command = state_keep(sheet->state, kinds[level]);
}

const Side *army_side(const ArmyReader *sheet)
{
    const Side *side = roster_side(sheet->state->roster, sheet->above[FIELD_SIDE]);
    return side ? side : roster_add_side(sheet->state->roster, sheet->above[FIELD_SIDE]);
}

const Formation *army_formation(ArmyReader *sheet, const GArray *row, const Side *side)
{
    g_autofree char *name = division_name(sheet, row);
    if (!*name && sheet->columns.of[FIELD_DIVISION] != NO_COLUMN)
        army_note_row(sheet, NOTE_NO_DIVISION, row);
    const Formation *division =
        formation_under(sheet, row, side, NULL, name, sheet->above[FIELD_DIVISION_COMMANDER]);
    const Formation *innermost =
        formation_under(sheet, row, side, division, sheet->above[FIELD_FORMATION],
                        sheet->above[FIELD_FORMATION_COMMANDER]);
    give_kinds(sheet, row, innermost);
    return innermost;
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

/* What the first row to speak of it says. Another that disagrees is an error. */
static void read_details(ArmyReader *sheet, const GArray *row, ArmyForce *force)
{
    for (int i = 0; i < FORCE_DETAILS; i++) {
        const Cell cell = army_cell_in_form(sheet, row, FIELD_FORCE_ID + i, FORCE_COLUMNS[i].form);
        const char *first = force->details[i].text;
        if (!first) {
            force->details[i] = cell;
        } else if (cell.text && !text_same(cell.text, first) &&
                   sheet->misread[FIELD_FORCE_ID + i]++ < FAULTS_A_COLUMN) {
            faults_error(sheet->faults, cell.at, "%s has the %s %s in an earlier row", force->name,
                         FORCE_COLUMNS[i].headings[0], first);
            faults_help(
                sheet->faults,
                "that is for the whole force: give it once, or give this unit a force of its own");
        }
    }
}

/* Beside a unit, a name that comes after the force's first is that unit's own commander. */
static void read_leader(const ArmyReader *sheet, const GArray *row, const ArmyForce *force)
{
    ArmyLeader leader;
    for (int i = 0; i < LEADER_DETAILS; i++)
        leader.details[i] = army_cell_in_form(sheet, row, FIELD_LEADER + i, LEADER_COLUMNS[i].form);
    const char *name = leader.details[LEADER_NAME].text;
    bool is_new =
        name && (force->leaders->len == 0 || !*army_cell(sheet, row, ATTRIBUTE_NAME).text ||
                 cell_is_on(leader.details[LEADER_PRIZE]));
    for (guint i = 0; is_new && i < force->leaders->len; i++)
        is_new = !text_same(name,
                            g_array_index(force->leaders, ArmyLeader, i).details[LEADER_NAME].text);
    if (is_new)
        g_array_append_val(force->leaders, leader);
    for (int i = LEADER_RATING; i <= LEADER_PRIZE && force->leaders->len == 0; i++)
        if (leader.details[i].text && !text_is(leader.details[i].text, "no")) {
            faults_error(sheet->faults, leader.details[i].at, "%s has a %s, but no Leader",
                         force->name, LEADER_COLUMNS[i].headings[0]);
            faults_help(sheet->faults, "name him in this row");
        }
}

/* The latest of this name, unless that has another id; or NULL. */
static ArmyForce *find_force(const ArmyReader *sheet, const Side *side, const char *name,
                             const char *id)
{
    for (guint i = sheet->army->forces->len; i-- > 0;) {
        ArmyForce *earlier = sheet->army->forces->pdata[i];
        const char *its_id = earlier->details[FORCE_ID].text;
        if (earlier->side == side && g_ascii_strcasecmp(earlier->name, name) == 0 &&
            (!*id || !its_id || text_same(id, its_id)))
            return earlier;
    }
    return NULL;
}

/* Units with a Location and no Force make one force in each place. */
const ArmyForce *army_force(ArmyReader *sheet, const GArray *row, const Side *side)
{
    const char *location = sheet->above[FIELD_LOCATION];
    g_autofree char *name = *sheet->above[FIELD_FORCE]
                                ? g_strdup(sheet->above[FIELD_FORCE])
                                : g_strdup_printf("%s at %s", side->name, location);
    ArmyForce *force = find_force(sheet, side, name, army_cell(sheet, row, FIELD_FORCE_ID).text);
    if (!force) {
        force = g_new(ArmyForce, 1);
        *force = (ArmyForce){state_keep(sheet->state, name), read_location(sheet, row),
                             army_cell(sheet, row, FIELD_LOCATION).at, side,
                             .leaders = g_array_new(FALSE, FALSE, sizeof(ArmyLeader))};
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
    read_details(sheet, row, force);
    read_leader(sheet, row, force);
    return force;
}
