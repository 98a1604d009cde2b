#include "army/army.h"

#include "army/cells.h"
#include "text/each.h"
#include "text/plain.h"

#include <string.h>

enum { FAULTS_A_COLUMN = 5, LINES_LISTED = 6 };

/* What is told of rows that were not read just as they stand. */
typedef enum {
    ASIDE_TITLE,
    ASIDE_HEADINGS,
    ASIDE_TOTAL,
    ASIDE_GROUP,
    ASIDE_FILLED,
    ASIDE_BARE,
    ASIDE_CORPS,
    ASIDES
} Aside;

static const char *const ASIDE_WORDS[ASIDES] = {
    "skipped as a title or comment",
    "skipped as the headings again",
    "skipped as a total",
    "no unit, only a side or formation for the rows below",
    "side or formation taken from the row above",
    "only a name, and read as a unit",
    "the corps added to its division's name, which another corps has too"};

typedef struct {
    State *state;
    Army *army;
    const Mapping *mapping;
    Faults *faults;
    const Columns *columns;
    const GArray *headings;
    const char *above[FIELD_COUNT]; /* the last side and formations */
    const char *corps_above;
    guint sides_before; /* that the game had without any spreadsheet */
    bool grouped;       /* a row has named a formation for those below it */
    int blanks[FIELD_COUNT];
    int misread[FIELD_COUNT];
    GRegex *totals;
    GHashTable *corps;      /* a division's side and name -> the first corps that it is in */
    GHashTable *told;       /* the cells' texts that have been refused */
    GArray *asides[ASIDES]; /* int: lines */
} Sheet;

static void account_free(gpointer data)
{
    Account *account = data;
    g_free(account->path);
    g_ptr_array_unref(account->sides);
    g_ptr_array_unref(account->used);
    g_ptr_array_unref(account->ignored);
    g_ptr_array_unref(account->assumed);
    g_free(account);
}

void army_free(Army *army)
{
    g_ptr_array_unref(army->recruits);
    g_ptr_array_unref(army->accounts);
    g_free(army);
}

/* Its text is "" if it is blank or has no column. */
static Cell cell_of(const Sheet *sheet, const GArray *row, int field)
{
    Cell cell = csv_cell(
        row, sheet->columns->of[field] == NO_COLUMN ? G_MAXUINT : (guint)sheet->columns->of[field]);
    const char *means = mapping_value(sheet->mapping, (Field)field, cell.text);
    cell.text = means ? means : cell.text;
    if (field != ATTRIBUTE_NAME && cell_is_blank(cell.text))
        cell.text = "";
    return cell;
}

static const char *heading_of(const Sheet *sheet, int field)
{
    return csv_cell(sheet->headings, (guint)sheet->columns->of[field]).text;
}

static void set_aside(Sheet *sheet, Aside aside, const GArray *row)
{
    g_array_append_val(sheet->asides[aside], g_array_index(row, Cell, 0).at.line);
}

static void help_with_column(const Sheet *sheet, Attribute attribute, const char *text)
{
    g_autofree char *usual = g_strdup(sheet->faults->latest ? sheet->faults->latest->help : "");
    const char *name = ATTRIBUTE_NAMES[attribute];
    const char *heading = heading_of(sheet, (int)attribute);
    int number = 0;
    if (!attribute_is_number(attribute) && attribute != ATTRIBUTE_ID &&
        csv_number(text, true, &number))
        faults_help(sheet->faults,
                    "if %s counts something, add --column %s= --column %s=\"%s\"; the first alone "
                    "ignores the column",
                    heading, name, attribute == ATTRIBUTE_CLASS ? "fragility" : "men", heading);
    else if (attribute == ATTRIBUTE_ID)
        faults_help(sheet->faults, "%s; or add --column id= to have ids made up", usual);
    else
        faults_help(
            sheet->faults,
            "%s; or say what it means with --column \"%s:%s=...\", or ignore %s with --column %s=",
            usual, name, text, heading, name);
}

/* The same fault in a thousand rows is told once. */
static Setting read_cell(Sheet *sheet, const GArray *row, Attribute attribute)
{
    const Cell cell = cell_of(sheet, row, (int)attribute);
    sheet->blanks[attribute] += !*cell.text;
    if (!*cell.text || g_hash_table_contains(sheet->told, cell.text) ||
        sheet->misread[attribute] >= FAULTS_A_COLUMN)
        return (Setting){0};
    g_autofree char *text = cell_translate(attribute, cell.text, &sheet->state->rules);
    Setting setting;
    if (attribute_read(attribute, (Value){heading_of(sheet, (int)attribute), text, cell.at},
                       &sheet->state->rules, SEVERITY_ERROR, &setting, sheet->faults))
        return setting;
    help_with_column(sheet, attribute, cell.text);
    g_hash_table_add(sheet->told, (char *)cell.text);
    sheet->misread[attribute]++;
    return (Setting){0};
}

/* A merged cell is saved in its first row alone. Returns whether any was filled in. */
static bool read_place(Sheet *sheet, const GArray *row)
{
    const bool merged =
        sheet->grouped ||
        !*cell_of(sheet, row,
                  sheet->columns->of[FIELD_SIDE] == NO_COLUMN ? FIELD_DIVISION : FIELD_SIDE)
              .text;
    bool filled = false;
    bool changed = false;
    for (int field = FIELD_SIDE; field <= FIELD_FORMATION; field++) {
        const char *text = cell_of(sheet, row, field).text;
        const bool keeps = !*text && (field == FIELD_SIDE || (merged && !changed));
        filled |= keeps && *sheet->above[field] && sheet->columns->of[field] != NO_COLUMN;
        changed |= *text && strcmp(text, sheet->above[field]) != 0;
        sheet->above[field] = keeps ? sheet->above[field] : text;
    }
    return filled;
}

static void enrol_id(Sheet *sheet, const GArray *row, Unit *unit, const char *id)
{
    const char *holder = roster_id_holder(sheet->state->roster, id);
    if (!holder) {
        roster_give_id(sheet->state->roster, unit, id);
    } else if (sheet->misread[ATTRIBUTE_ID]++ < FAULTS_A_COLUMN) {
        faults_error(sheet->faults, cell_of(sheet, row, ATTRIBUTE_ID).at, "the id %s is used twice",
                     id);
        faults_help(
            sheet->faults,
            "%s has it already: give this unit another, or add --column id= to have ids made up",
            holder);
    }
}

static void endow(Sheet *sheet, const GArray *row, Recruit *recruit)
{
    const Rulebook *rules = &sheet->state->rules;
    Setting *settings = recruit->settings;
    for (int i = 0; i < FIELD_SIDE; i++) {
        settings[i] = read_cell(sheet, row, (Attribute)i);
        if (settings[i].text && i != ATTRIBUTE_ID)
            attribute_endow(recruit->unit, settings[i], rules);
    }
    if (settings[ATTRIBUTE_ID].text)
        enrol_id(sheet, row, recruit->unit, settings[ATTRIBUTE_ID].text);
    if (settings[ATTRIBUTE_SECTOR].text && sheet->state->grid)
        grid_check_sector(sheet->state->grid, recruit->unit->sector,
                          cell_of(sheet, row, ATTRIBUTE_SECTOR).at, SEVERITY_ERROR, sheet->faults);
    if (settings[ATTRIBUTE_CLASS].text && settings[ATTRIBUTE_FRAGILITY].text) {
        const Cell class = cell_of(sheet, row, ATTRIBUTE_CLASS);
        attribute_check_class(recruit->unit, settings[ATTRIBUTE_CLASS].number,
                              (Value){"class", class.text, class.at}, rules, SEVERITY_ERROR,
                              sheet->faults);
        settings[ATTRIBUTE_CLASS].text = NULL;
    }
}

/* Each corps may have its own 1st Division. */
static char *division_name(Sheet *sheet, const GArray *row)
{
    const char *name = sheet->above[FIELD_DIVISION];
    const char *corps =
        sheet->columns->corps == NO_COLUMN ? "" : csv_cell(row, (guint)sheet->columns->corps).text;
    sheet->corps_above = *corps || !sheet->corps_above ? corps : sheet->corps_above;
    g_autofree char *key = g_strjoin("\n", sheet->above[FIELD_SIDE], name, NULL);
    if (!g_hash_table_contains(sheet->corps, key))
        g_hash_table_insert(sheet->corps, g_strdup(key), (char *)sheet->corps_above);
    if (!*name || strcmp(g_hash_table_lookup(sheet->corps, key), sheet->corps_above) == 0)
        return g_strdup(name);
    set_aside(sheet, ASIDE_CORPS, row);
    return g_strdup_printf("%s (%s)", name, sheet->corps_above);
}

static void read_unit(Sheet *sheet, const GArray *row)
{
    Roster *roster = sheet->state->roster;
    if (read_place(sheet, row))
        set_aside(sheet, ASIDE_FILLED, row);
    Recruit *recruit = g_new0(Recruit, 1);
    g_ptr_array_add(sheet->army->recruits, recruit);
    const Side *side = roster_side(roster, sheet->above[FIELD_SIDE]);
    recruit->new_side = !side;
    side = side ? side : roster_add_side(roster, sheet->above[FIELD_SIDE]);
    g_autofree char *name = division_name(sheet, row);
    const Formation *division = roster_formation(
        roster, side, NULL, name, cell_of(sheet, row, FIELD_DIVISION_COMMANDER).text);
    const Formation *formation =
        roster_formation(roster, side, division, sheet->above[FIELD_FORMATION],
                         cell_of(sheet, row, FIELD_FORMATION_COMMANDER).text);
    recruit->unit = roster_add_unit(roster, side, formation, &sheet->state->rules);
    endow(sheet, row, recruit);
}

/* How many of these fields the row fills. */
static int count_filled(const Sheet *sheet, const GArray *row, int first, int end)
{
    int filled = 0;
    for (int field = first; field < end; field++)
        filled += *cell_of(sheet, row, field).text != '\0';
    return filled;
}

static bool is_total(const Sheet *sheet, const GArray *row)
{
    const char *name = cell_of(sheet, row, ATTRIBUTE_NAME).text;
    guint first = 0;
    while (!*csv_cell(row, first).text)
        first++;
    const char *label = *name ? name : csv_cell(row, first).text;
    return (!*cell_of(sheet, row, ATTRIBUTE_ID).text || !*name) &&
           g_regex_match(sheet->totals, label, 0, NULL);
}

static bool is_headings(const Sheet *sheet, const GArray *row)
{
    for (guint i = 0; i < sheet->headings->len; i++)
        if (g_ascii_strcasecmp(csv_cell(row, i).text, csv_cell(sheet->headings, i).text) != 0)
            return false;
    return true;
}

static void refuse_row(Sheet *sheet, Position at, const char *message, const char *help)
{
    if (sheet->misread[ATTRIBUTE_NAME]++ >= FAULTS_A_COLUMN)
        return;
    faults_error(sheet->faults, at, "%s", message);
    faults_help(sheet->faults, "%s", help);
}

static void read_row(Sheet *sheet, const GArray *row)
{
    const int attributes = count_filled(sheet, row, 0, FIELD_SIDE);
    const bool alone = row->len == 1 && sheet->headings->len > 1;
    if (alone && *csv_cell(row, 0).text == '#') {
        set_aside(sheet, ASIDE_TITLE, row);
    } else if (is_headings(sheet, row)) {
        set_aside(sheet, ASIDE_HEADINGS, row);
    } else if (is_total(sheet, row)) {
        set_aside(sheet, ASIDE_TOTAL, row);
    } else if (row->len > sheet->headings->len) {
        refuse_row(sheet, csv_cell(row, row->len - 1).at, "this cell has no heading above it",
                   "give its column a heading; or, if a name in this row has a comma, put the name "
                   "in double quotes");
    } else if (*cell_of(sheet, row, ATTRIBUTE_NAME).text) {
        if (alone)
            set_aside(sheet, ASIDE_BARE, row);
        read_unit(sheet, row);
    } else if (attributes == 0) {
        const bool names_a_group = count_filled(sheet, row, FIELD_SIDE, FIELD_COUNT) > 0;
        sheet->grouped |= names_a_group;
        if (names_a_group)
            read_place(sheet, row);
        set_aside(sheet, names_a_group ? ASIDE_GROUP : ASIDE_TITLE, row);
    } else {
        refuse_row(sheet, cell_of(sheet, row, ATTRIBUTE_NAME).at, "this row has no name",
                   "name the unit or delete the row; --column name=\"HEADING\" takes the names "
                   "from another column");
    }
}

static void tell_asides(const Sheet *sheet, Account *account)
{
    for (int aside = 0; aside < ASIDES; aside++) {
        const GArray *lines = sheet->asides[aside];
        g_autoptr(GPtrArray) numbers = plain_strings();
        for (guint i = 0; i < MIN(lines->len, LINES_LISTED); i++)
            g_ptr_array_add(numbers, g_strdup_printf("%d", g_array_index(lines, int, i)));
        if (lines->len > LINES_LISTED)
            g_ptr_array_add(numbers, g_strdup_printf("%u more", lines->len - LINES_LISTED));
        g_autofree char *list = plain_list(plain_items(numbers), "and");
        if (lines->len > 0)
            g_ptr_array_add(account->assumed,
                            g_strdup_printf("line%s %s: %s", plain_s((int)lines->len), list,
                                            ASIDE_WORDS[aside]));
    }
}

static void tell_blanks(const Sheet *sheet, Account *account, Attribute attribute, char *instead)
{
    const int count = sheet->blanks[attribute];
    if (count > 0)
        g_ptr_array_add(account->assumed,
                        g_strdup_printf("no %s for %d unit%s: %s", ATTRIBUTE_NAMES[attribute],
                                        count, plain_s(count), instead));
    g_free(instead);
}

static void render_account(const Sheet *sheet, Account *account)
{
    const Rulebook *rules = &sheet->state->rules;
    for (guint column = 0; column < sheet->headings->len; column++) {
        const char *heading = csv_cell(sheet->headings, column).text;
        int field = 0;
        while (field < FIELD_COUNT && sheet->columns->of[field] != (int)column)
            field++;
        if (field == FIELD_COUNT && *heading)
            g_ptr_array_add(account->ignored, g_strdup(heading));
        else if (*heading)
            g_ptr_array_add(account->used,
                            plain_same(heading, field_name((Field)field))
                                ? g_strdup(heading)
                                : g_strdup_printf("%s as %s", heading, field_name((Field)field)));
    }
    tell_asides(sheet, account);
    tell_blanks(sheet, account, ATTRIBUTE_ARM, g_strdup(ARM_NAMES[ARM_INFANTRY]));
    tell_blanks(sheet, account, ATTRIBUTE_STANDS,
                g_strdup_printf("one for each %d men, or else %d; a battery %d",
                                rules->stands.men_each, rules->stands.brigade,
                                rules->stands.battery));
    if (sheet->columns->of[ATTRIBUTE_FRAGILITY] == NO_COLUMN)
        tell_blanks(sheet, account, ATTRIBUTE_CLASS,
                    g_strdup(unit_rung(rules, 0, rules->classes.unstated).class_after));
    tell_blanks(sheet, account, ATTRIBUTE_ID, g_strdup("made up"));
}

static const char *side_from_name(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    g_autofree char *clean = plain_squeeze(name);
    return plain_intern(*clean ? clean : "Army");
}

/* A slip in a side's name makes a new side, so each is told. */
static void tell_sides(const Sheet *sheet, Account *account, guint first)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    for (guint i = first; i < sheet->army->recruits->len; i++) {
        Side *side = (Side *)((const Recruit *)sheet->army->recruits->pdata[i])->unit->side;
        g_hash_table_insert(
            counts, side, GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, side)) + 1));
    }
    FOR_EACH (const Side, side, sheet->state->roster->sides)
        if (g_hash_table_contains(counts, side))
            g_ptr_array_add(
                account->sides,
                g_strdup_printf(
                    "%s (%s%d)", side->name,
                    sheet->sides_before > 0 && side_at >= sheet->sides_before ? "a NEW side, " : "",
                    GPOINTER_TO_INT(g_hash_table_lookup(counts, side))));
}

static void read_rows(Sheet *sheet, const Csv *csv, Account *account)
{
    const char *own_side = sheet->above[FIELD_SIDE];
    const guint before = sheet->army->recruits->len;
    FOR_EACH (const GArray, row, csv->rows) {
        if (row_at < sheet->columns->row) {
            set_aside(sheet, ASIDE_TITLE, row);
        } else if (row_at > sheet->columns->row &&
                   sheet->state->roster->units->len >= ROSTER_MOST_UNITS) {
            faults_error(sheet->faults, csv_cell(row, 0).at, "over the limit of 20,000 units");
            faults_help(sheet->faults, "split the armies between several games");
            return;
        } else if (row_at > sheet->columns->row) {
            read_row(sheet, row);
        }
    }
    account->units = (int)(sheet->army->recruits->len - before);
    if (account->units == 0 && sheet->misread[ATTRIBUTE_NAME] == 0) {
        faults_error(sheet->faults, csv_cell(sheet->headings, 0).at,
                     "there is no unit under these headings");
        faults_help(sheet->faults, "give each unit a row");
    } else if (sheet->columns->of[FIELD_SIDE] == NO_COLUMN) {
        g_ptr_array_add(account->assumed,
                        g_strdup_printf("no side: %s, from the file's name", own_side));
    }
    tell_sides(sheet, account, before);
    render_account(sheet, account);
}

static void read_file(const char *path, Mapping *mapping, Sheet sheet)
{
    Columns columns;
    g_autoptr(Source) source = csv_open(path, sheet.faults);
    if (!source || !columns_find(source, mapping, &columns, sheet.faults))
        return;
    g_autoptr(Csv) csv = csv_split(source, columns.delimiter, 2 * ROSTER_MOST_UNITS, sheet.faults);
    if (!csv)
        return;
    if (csv->rows->len == 2 * ROSTER_MOST_UNITS) {
        faults_error(sheet.faults, IN_FILE(path), "over the limit of 20,000 units");
        faults_help(sheet.faults, "split the armies between several games");
        return;
    }

    Account *account = g_new0(Account, 1);
    *account = (Account){g_filename_display_name(path),
                         0,
                         plain_strings(),
                         plain_strings(),
                         plain_strings(),
                         plain_strings()};
    g_ptr_array_add(sheet.army->accounts, account);
    sheet.columns = &columns;
    sheet.headings = csv->rows->pdata[columns.row];
    sheet.above[FIELD_SIDE] = side_from_name(path);
    sheet.above[FIELD_DIVISION] = sheet.above[FIELD_FORMATION] = "";
    G_GNUC_UNUSED g_autoptr(GHashTable) told = sheet.told =
        g_hash_table_new(g_str_hash, g_str_equal);
    G_GNUC_UNUSED g_autoptr(GRegex) totals = sheet.totals =
        g_regex_new("^(sub-?)?totals?\\b|\\b(sub-?)?totals?:?$|^sum:?$", G_REGEX_CASELESS, 0, NULL);
    G_GNUC_UNUSED g_autoptr(GHashTable) corps = sheet.corps =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int aside = 0; aside < ASIDES; aside++)
        sheet.asides[aside] = g_array_new(FALSE, FALSE, sizeof(int));
    read_rows(&sheet, csv, account);
    for (int aside = 0; aside < ASIDES; aside++)
        g_array_unref(sheet.asides[aside]);
}

Army *army_read(ArmyFiles files, State *state, Faults *faults)
{
    const int errors = faults->errors;
    g_autoptr(Army) army = g_new0(Army, 1);
    *army = (Army){g_ptr_array_new_with_free_func(g_free),
                   g_ptr_array_new_with_free_func(account_free)};
    g_auto(Mapping) mapping = mapping_read(files.columns, faults);
    const guint sides = state->roster->sides->len;
    const bool mapped = faults->errors == errors;
    for (int i = 0; mapped && files.files && files.files[i]; i++)
        read_file(files.files[i], &mapping,
                  (Sheet){.state = state,
                          .army = army,
                          .mapping = &mapping,
                          .faults = faults,
                          .sides_before = sides});
    for (int field = 0; field < FIELD_COUNT && faults->errors == errors; field++)
        if (mapping.headings[field] && *mapping.headings[field] && !mapping.met[field]) {
            faults_error(faults, NOWHERE, "no column is headed %s", mapping.headings[field]);
            faults_help(faults,
                        "give --column %s= a heading as it stands in the file named by --army",
                        field_name((Field)field));
        }
    if (faults->errors > errors)
        return NULL;
    FOR_EACH (const Recruit, recruit, army->recruits)
        if (!*recruit->unit->id)
            roster_make_up_id(state->roster, recruit->unit);
    return g_steal_pointer(&army);
}
