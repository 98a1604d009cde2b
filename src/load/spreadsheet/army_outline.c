/* An order of battle in outline: each formation has a row in the column of names, above its units.
 */
#include "load/spreadsheet/army_reader.h"

#include "base/text.h"

#include <string.h>

typedef enum {
    RANK_ARMY,
    RANK_WING,
    RANK_CORPS,
    RANK_DIVISION,
    RANK_BRIGADE,
    RANK_REGIMENT,
    RANK_NONE
} Rank;

/* "1st Brigade, 2nd Division" is a brigade. */
static Rank rank_of(const char *name)
{
    static const char *const words[] = {"army", "wing", "corps", "division", "brigade", "regiment"};
    g_autofree char *lower = g_ascii_strdown(name ? name : "", -1);
    for (Rank rank = RANK_NONE; rank-- > 0;)
        if (strstr(lower, words[rank]))
            return rank;
    return RANK_NONE;
}

static Rank rank_of_row(const ArmyReader *sheet, const GArray *row)
{
    return rank_of(army_cell(sheet, row, ATTRIBUTE_NAME).text);
}

static int men_of_row(const ArmyReader *sheet, const GArray *row)
{
    int men = 0;
    return csv_number(army_cell(sheet, row, ATTRIBUTE_MEN).text, true, &men) ? MAX(men, 0) : 0;
}

/* Whether its men are just those of the two or more rows below it, down to the next of its rank. */
static bool is_their_total(const ArmyReader *sheet, const Csv *csv, guint index)
{
    const Rank rank = rank_of_row(sheet, csv->rows->pdata[index]);
    int left = rank == RANK_NONE ? 0 : men_of_row(sheet, csv->rows->pdata[index]);
    int parts = 0;
    for (guint i = index + 1;
         left > 0 && i < csv->rows->len && rank_of_row(sheet, csv->rows->pdata[i]) > rank; i++) {
        const int men = is_their_total(sheet, csv, i) ? 0 : men_of_row(sheet, csv->rows->pdata[i]);
        left -= men;
        parts += men > 0;
    }
    return left == 0 && parts > 1;
}

/* Whether it says anything that only a unit has. */
static bool has_figures(const ArmyReader *sheet, const Csv *csv, guint index)
{
    for (int field = ATTRIBUTE_ARM; field < FIELD_SIDE; field++)
        if (field != ATTRIBUTE_NATION && *army_cell(sheet, csv->rows->pdata[index], field).text &&
            !(field == ATTRIBUTE_MEN && is_their_total(sheet, csv, index)))
            return true;
    return false;
}

/* A rank heads the rows below it if none of its rows has figures, and each has a lower one next. In
 * a list that has no figures at all, that one must be a formation too, or be within a higher one.
 */
void army_find_outline(ArmyReader *sheet, const Csv *csv)
{
    const int *of = sheet->columns.of;
    guint seen = 0;
    guint of_units = 0;
    guint doubtful = 0;
    bool any_figures = false;
    if (of[FIELD_DIVISION] != NO_COLUMN || of[FIELD_FORMATION] != NO_COLUMN)
        return;
    for (guint i = sheet->columns.row + 1; i < csv->rows->len; i++) {
        const GArray *row = csv->rows->pdata[i];
        const GArray *next = i + 1 < csv->rows->len ? csv->rows->pdata[i + 1] : NULL;
        const Rank rank = rank_of_row(sheet, row);
        const Rank below = next ? rank_of_row(sheet, next) : RANK_ARMY;
        const bool indented = next &&
                              army_cell(sheet, next, ATTRIBUTE_NAME).at.start >
                                  army_cell(sheet, row, ATTRIBUTE_NAME).at.start &&
                              of[ATTRIBUTE_NAME] == 0;
        const bool figures = has_figures(sheet, csv, i);
        any_figures |= figures;
        seen |= 1U << rank;
        of_units |= (guint)(figures || below <= rank) << rank;
        doubtful |= (guint)(below == RANK_NONE && !indented) << rank;
    }
    for (Rank rank = 0; rank < RANK_NONE; rank++)
        if (seen & ~of_units & 1U << rank &&
            (any_figures || sheet->outline || !(doubtful & 1U << rank)))
            sheet->outline |= 1U << rank;
}

/* The division is the lowest of the ranks down to its own, and the rest are within it. */
bool army_read_outline_row(ArmyReader *sheet, const GArray *row)
{
    const Rank rank = sheet->outline ? rank_of_row(sheet, row) : RANK_NONE;
    if (!(sheet->outline & 1U << rank))
        return false;
    const char *name = army_cell(sheet, row, ATTRIBUTE_NAME).text;
    const char *commander = army_cell(sheet, row, ATTRIBUTE_COMMANDER).text;
    const char **above = sheet->above;
    sheet->grouped = true;
    army_read_groups(sheet, row);
    if (rank == RANK_REGIMENT && sheet->brigade_above) {
        g_autofree char *path = g_strconcat(sheet->brigade_above, FORMATION_STEP, name, NULL);
        g_autofree char *commanders =
            g_strconcat(sheet->brigadier_above, FORMATION_STEP, commander, NULL);
        above[FIELD_FORMATION] = state_keep(sheet->state, path);
        above[FIELD_FORMATION_COMMANDER] = state_keep(sheet->state, commanders);
        return true;
    }
    const bool within = rank > RANK_DIVISION;
    above[FIELD_FORMATION] = within ? name : "";
    above[FIELD_FORMATION_COMMANDER] = within ? commander : "";
    sheet->brigade_above = rank == RANK_BRIGADE ? name : NULL;
    sheet->brigadier_above = commander;
    if (!within) {
        sheet->corps_above = rank < RANK_DIVISION ? name : sheet->corps_above;
        above[FIELD_DIVISION] = name;
        above[FIELD_DIVISION_COMMANDER] = commander;
    }
    return true;
}

static const Unit *unit_of_row(const ArmyReader *sheet, guint index)
{
    return ((const ArmyRow *)sheet->army->rows->pdata[index])->unit;
}

/* Whether it is named as a formation, and has just the men of two or more units that follow. */
static bool heads_those_below(const ArmyReader *sheet, guint index)
{
    enum { MOST_BELOW = 30 };
    const Unit *head = unit_of_row(sheet, index);
    const Rank rank = head->men > 0 ? rank_of(head->name) : RANK_NONE;
    int left = head->men;
    for (guint i = index + 1;
         rank != RANK_NONE && left > 0 && i < MIN(sheet->army->rows->len, index + MOST_BELOW);
         i++) {
        const Unit *unit = unit_of_row(sheet, i);
        left -= MAX(unit->men, 0);
        if (rank_of(unit->name) == rank)
            return false;
        if (left == 0)
            return i > index + 1;
    }
    return false;
}

void army_warn_of_outline(const ArmyReader *sheet)
{
    for (guint i = sheet->first_row; i < sheet->army->rows->len; i++)
        if (heads_those_below(sheet, i)) {
            faults_warn(sheet->faults, g_array_index(sheet->places, Position, i - sheet->first_row),
                        "%s has just the men of the rows below it: if it is their formation, they "
                        "are counted more than once",
                        unit_of_row(sheet, i)->name);
            faults_help(sheet->faults, "leave a formation's men blank, or move its name to a "
                                       "column headed Division or Formation");
            return;
        }
}
