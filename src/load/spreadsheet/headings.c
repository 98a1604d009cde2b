#include "load/spreadsheet/headings.h"

#include "base/each.h"
#include "base/text.h"
#include "formats/csv.h"

#include <string.h>

enum { HEADINGS_LISTED = 12 };

// clang-format off
const CampaignColumn LEADER_COLUMNS[LEADER_DETAILS] = {
    {"name",       NAMES("Leader", "force leader", "force commander", "general"), CELL_TEXT},
    {"activation", NAMES("Rating", "leader rating", "activation"),                CELL_NUMBER},
    {"prize",      NAMES("Prize"),                                                CELL_SWITCH},
    {"general",    NAMES("Chief", "commander in chief"),                          CELL_SWITCH},
    {"nation",     NAMES("Leader nation"),                                        CELL_TEXT},
};

const CampaignColumn FORCE_COLUMNS[FORCE_DETAILS] = {
    {"id",         NAMES("Force id"),                                             CELL_TEXT},
    {"food",       NAMES("Food", "supplies"),                                     CELL_NUMBER},
    {"arrives",    NAMES("Arrives", "arrival", "enters", "entry turn"),           CELL_WHEN},
    {"garrison",   NAMES("Force garrison"),                                       CELL_SWITCH},
    {"alone",      NAMES("Alone"),                                                CELL_SWITCH},
};
// clang-format on

/* The usual headings, the likeliest first. A column goes to the first field that wants it, so
 * Brigade names the units unless there is a Regiment, and then it is their formation. */
static const struct {
    int field;
    const char *const *headings;
} USUAL[] = {
    {ATTRIBUTE_NAME, NAMES("name", "unit name", "unit", "battalion", "regiment", "regiment name",
                           "brigade", "brigade name", "units", "title", "designation")},
    {FIELD_SIDE, NAMES("side", "army", "faction")},
    {FIELD_DIVISION, NAMES("division", "div", "corps")},
    {FIELD_FORMATION, NAMES("formation", "brigade", "command")},
    {FIELD_FORCE, NAMES("force", "force name")},
    {FIELD_LOCATION, NAMES("location", "at", "town", "place", "position", "start", "hex")},
    {FIELD_COMMAND_KIND, NAMES("command kind")},
    {FIELD_DIVISION_COMMANDER,
     NAMES("division commander", "div commander", "divisional commander", "div cdr", "div cmdr")},
    {FIELD_FORMATION_COMMANDER,
     NAMES("formation commander", "brigade commander", "bde commander", "brig commander")},
    {ATTRIBUTE_ID, NAMES("id", "unit id")},
    {ATTRIBUTE_COMMANDER, NAMES("commander", "leader", "co", "officer", "colonel")},
    {ATTRIBUTE_ARM, NAMES("arm", "type", "troop type", "unit type", "branch")},
    {ATTRIBUTE_STANDS, NAMES("stands", "bases", "battalions", "elements")},
    {ATTRIBUTE_CLASS,
     NAMES("class", "quality", "grade", "experience", "morale class", "morale grade", "rating")},
    {ATTRIBUTE_FRAGILITY, NAMES("fragility", "ff", "fragility factor")},
    /* Alone, Hits is what a unit can take under most rules; beside Boxes it is what it has taken.
     */
    {ATTRIBUTE_BOXES,
     NAMES("boxes", "stamina", "hit points", "hp", "strength points", "sp", "hits")},
    {ATTRIBUTE_STATS, NAMES("stats")},
    {ATTRIBUTE_HITS, NAMES("hits")},
    {ATTRIBUTE_AMMO, NAMES("ammo", "rounds", "ammunition")},
    {ATTRIBUTE_SIZE, NAMES("size")},
    {ATTRIBUTE_MEN, NAMES("men", "strength", "troops", "soldiers")},
    {ATTRIBUTE_GUNS, NAMES("guns", "cannon", "pieces")},
    {ATTRIBUTE_NATION, NAMES("nation", "nationality", "country")},
    {ATTRIBUTE_SECTOR, NAMES("sector")},
    {ATTRIBUTE_GARRISON, NAMES("garrison")},
    {ATTRIBUTE_MOBILE, NAMES("mobile")},
};

const char *spreadsheet_field_name(SpreadsheetField field)
{
    static const char *const names[] = {"side",
                                        "division",
                                        "formation",
                                        "division_commander",
                                        "formation_commander",
                                        "force",
                                        "location",
                                        "leader",
                                        "rating",
                                        "prize",
                                        "chief",
                                        "leader_nation",
                                        "force_id",
                                        "food",
                                        "arrives",
                                        "force_garrison",
                                        "alone",
                                        "command_kind",
                                        "town"};
    G_STATIC_ASSERT(G_N_ELEMENTS(names) == FIELD_COUNT - FIELD_SIDE);
    return field < FIELD_SIDE ? ATTRIBUTE_NAMES[field] : names[field - FIELD_SIDE];
}

static char *value_key(SpreadsheetField field, const char *text)
{
    g_autofree char *folded = text_fold(text);
    return g_strjoin(":", spreadsheet_field_name(field), folded, NULL);
}

static void read_word(ColumnChoices *mapping, const char *word, Faults *faults)
{
    const char *names[FIELD_COUNT + 1] = {NULL};
    for (int field = 0; field < FIELD_COUNT; field++)
        names[field] = spreadsheet_field_name((SpreadsheetField)field);
    g_auto(GStrv) sides = g_strsplit(word, "=", 2);
    g_auto(GStrv) left = g_strsplit(sides[0] ? sides[0] : "", ":", 2);
    int field = 0;
    if (!sides[0] || !sides[1] || !left[0]) {
        faults_error(faults, NOWHERE, "--column cannot be \"%s\"", word);
        faults_help(faults,
                    "write name=\"Unit Title\" to use a column, or size= to do without one");
    } else if (!value_choice((Value){"--column", g_strstrip(left[0]), NOWHERE}, names, &field,
                             faults)) {
        return;
    } else if (left[1]) {
        g_hash_table_insert(mapping->values, value_key((SpreadsheetField)field, left[1]),
                            text_squeeze(sides[1]));
    } else if (mapping->headings[field]) {
        faults_error(faults, NOWHERE, "--column %s= is given twice", names[field]);
        faults_help(faults, "give it once");
    } else {
        mapping->headings[field] = text_squeeze(sides[1]);
    }
}

ColumnChoices column_choices_read(const char *const *words, Faults *faults)
{
    ColumnChoices mapping = {.values =
                                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    for (int i = 0; words && words[i]; i++) {
        g_autofree char *word = encoding_decode_string(words[i]);
        read_word(&mapping, word, faults);
    }
    return mapping;
}

void column_choices_clear(ColumnChoices *mapping)
{
    for (int field = 0; field < FIELD_COUNT; field++)
        g_free(mapping->headings[field]);
    g_hash_table_unref(mapping->values);
}

const char *column_choices_value(const ColumnChoices *mapping, SpreadsheetField field,
                                 const char *text)
{
    g_autofree char *key = g_hash_table_size(mapping->values) > 0 ? value_key(field, text) : NULL;
    return key ? g_hash_table_lookup(mapping->values, key) : NULL;
}

/* Unit_Name, "Unit name:" and unitName are all one heading. */
static char *bare(const char *heading)
{
    g_autofree char *folded = text_fold(heading);
    GString *letters = g_string_new(NULL);
    for (const char *at = folded; *at; at++)
        if (!strchr(" _-.:*()", *at))
            g_string_append_c(letters, *at);
    return g_string_free(letters, FALSE);
}

GPtrArray *headings_of_row(const GArray *row)
{
    GPtrArray *headings = strings_new();
    for (guint i = 0; i < row->len; i++)
        g_ptr_array_add(headings, bare(csv_cell(row, i).text));
    return headings;
}

int headings_take(GPtrArray *headings, const char *const *wanted)
{
    for (; *wanted; wanted++) {
        g_autofree char *heading = bare(*wanted);
        FOR_EACH (char, candidate, headings)
            if (*candidate && strcmp(candidate, heading) == 0) {
                *candidate = '\0';
                return (int)candidate_at;
            }
    }
    return NO_COLUMN;
}

const char *spreadsheet_delimiters(const Worksheet *sheet)
{
    return sheet->name ? "," : ",;\t|";
}

static bool is_sought(int field, const ColumnChoices *mapping)
{
    if (field == ATTRIBUTE_BOXES || field == ATTRIBUTE_STATS)
        return mapping->own_rules;
    return field < FIELD_FORCE || mapping->forces;
}

SpreadsheetField spreadsheet_field_of(const SpreadsheetColumns *columns, guint column)
{
    int field = 0;
    while (field < FIELD_COUNT && columns->of[field] != (int)column)
        field++;
    return (SpreadsheetField)field;
}

static void seek(SpreadsheetColumns *columns, const ColumnChoices *mapping, GPtrArray *headings,
                 int field, const char *const *usual)
{
    if (!mapping->headings[field] && is_sought(field, mapping))
        columns->of[field] = headings_take(headings, usual);
    columns->known += columns->of[field] != NO_COLUMN;
}

/* A Leader is the force's, if there are forces; and a Rating is a class, if there is no other. */
void spreadsheet_columns_read(const GArray *row, const ColumnChoices *mapping,
                              SpreadsheetColumns *columns)
{
    int *of = columns->of;
    g_autoptr(GPtrArray) headings = headings_of_row(row);
    for (int field = 0; field < FIELD_COUNT; field++)
        of[field] = field == FIELD_TOWN ? NO_COLUMN
                                        : headings_take(headings, NAMES(mapping->headings[field]));
    columns->known = 0;
    seek(columns, mapping, headings, FIELD_LEADER, LEADER_COLUMNS[LEADER_NAME].headings);
    for (size_t i = 0; i < G_N_ELEMENTS(USUAL); i++)
        seek(columns, mapping, headings, USUAL[i].field, USUAL[i].headings);
    for (int i = LEADER_RATING; i < LEADER_DETAILS; i++)
        seek(columns, mapping, headings, FIELD_LEADER + i, LEADER_COLUMNS[i].headings);
    for (int i = 0; i < FORCE_DETAILS; i++)
        seek(columns, mapping, headings, FIELD_FORCE_ID + i, FORCE_COLUMNS[i].headings);
    columns->corps = headings_take(headings, NAMES("corps"));
    columns->twice =
        of[ATTRIBUTE_NAME] != NO_COLUMN &&
        headings_take(headings, NAMES(csv_cell(row, (guint)of[ATTRIBUTE_NAME]).text)) != NO_COLUMN;
}

/* Names are in most rows, have letters, and mostly differ. */
static bool could_be_names(const Csv *csv, guint row, guint column)
{
    enum { MOST_LOOKED_AT = 200, PERCENT = 60 };
    const char *heading = csv_cell(csv->rows->pdata[row], column).text;
    const guint rows = MIN(csv->rows->len - row - 1, MOST_LOOKED_AT);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 1; i <= rows; i++) {
        const char *text = csv_cell(csv->rows->pdata[row + i], column).text;
        if (text_matches("\\pL{2}", text) && !strstr(text, "://") &&
            !text_to_switch(text, &(bool){false}))
            g_hash_table_add(names, (char *)text);
    }
    return rows > 0 && 100 * g_hash_table_size(names) >= PERCENT * rows && *heading &&
           !text_matches("note|comment|remark|descri|source|ref|link|date", heading);
}

int headings_guess_names(const Csv *csv, guint row, const bool *used)
{
    enum { MOST_COLUMNS = 100 };
    int found = NO_COLUMN;
    for (guint column = 0; column < MIN(((const GArray *)csv->rows->pdata[row])->len, MOST_COLUMNS);
         column++) {
        if (used[column] || !could_be_names(csv, row, column))
            continue;
        if (found != NO_COLUMN)
            return NO_COLUMN;
        found = (int)column;
    }
    return found;
}

static void guess_names(const Source *source, SpreadsheetColumns *columns)
{
    enum { ROWS = 200 };
    g_autoptr(Faults) ignored = faults_new();
    g_autoptr(Csv) csv = csv_split(source, columns->delimiter, ROWS, ignored);
    bool used[CSV_MOST_COLUMNS + 1];
    for (guint column = 0; column < G_N_ELEMENTS(used); column++)
        used[column] =
            spreadsheet_field_of(columns, column) != FIELD_COUNT || (int)column == columns->corps;
    columns->of[ATTRIBUTE_NAME] = csv ? headings_guess_names(csv, columns->row, used) : NO_COLUMN;
    columns->guessed = columns->of[ATTRIBUTE_NAME] != NO_COLUMN;
}

/* The likeliest row of headings so far. */
typedef struct {
    SpreadsheetColumns columns;
    int score;
    Position at;
    char *list; /* of its cells */
} Guess;

static char *list_cells(const GArray *row)
{
    g_autoptr(GPtrArray) texts = strings_new();
    for (guint i = 0; i < row->len && texts->len < HEADINGS_LISTED; i++)
        if (*csv_cell(row, i).text)
            g_ptr_array_add(texts, g_strdup(csv_cell(row, i).text));
    return text_list(strings_items(texts), "and");
}

static void try_delimiter(const Source *source, const ColumnChoices *mapping, char delimiter,
                          Guess *best)
{
    enum { FOR_A_HEADING = 2000, FOR_NAMES = FOR_A_HEADING + 1000 };
    g_autoptr(Faults) ignored = faults_new();
    for (guint count = 1; count <= ROWS_SEARCHED; count++) {
        /* A row at a time, so that an open quote further down does not hide the headings. */
        g_autoptr(Csv) csv = csv_split(source, delimiter, count, ignored);
        if (!csv || csv->rows->len < count)
            return;
        const GArray *row = csv->rows->pdata[count - 1];
        SpreadsheetColumns columns = {.delimiter = delimiter, .row = count - 1};
        spreadsheet_columns_read(row, mapping, &columns);
        const int known = columns.known;
        const int score = known * FOR_A_HEADING +
                          (columns.of[ATTRIBUTE_NAME] != NO_COLUMN) * FOR_NAMES +
                          (known ? 0 : (int)row->len);
        if (score > best->score) {
            g_free(best->list);
            *best = (Guess){columns, score, source_line(source, csv_cell(row, 0).at.line),
                            list_cells(row)};
        }
        if (known > 2 && columns.of[ATTRIBUTE_NAME] != NO_COLUMN)
            return;
    }
}

bool spreadsheet_columns_find(const Worksheet *sheet, ColumnChoices *mapping,
                              SpreadsheetColumns *columns, Faults *faults)
{
    const Source *source = sheet->source;
    Guess best = {0};
    for (const char *delimiter = spreadsheet_delimiters(sheet); *delimiter; delimiter++)
        try_delimiter(source, mapping, *delimiter, &best);
    g_autofree char *list = best.list;
    *columns = best.columns;
    if (!list) {
        const int errors = faults->errors;
        G_GNUC_UNUSED g_autoptr(Csv) none = csv_split(source, ',', 1, faults);
        if (faults->errors > errors)
            return false;
        faults_error(faults, IN_FILE(source->path), "the file is empty");
        faults_help(
            faults,
            "give it a row of headings, such as Side,Unit,Type,Stands, and a row for each unit");
        return false;
    }
    if (columns->of[ATTRIBUTE_NAME] == NO_COLUMN && !mapping->headings[ATTRIBUTE_NAME] &&
        columns->known > 0)
        guess_names(source, columns);
    for (int field = 0; field < FIELD_COUNT; field++)
        mapping->met[field] |= columns->of[field] != NO_COLUMN || field == FIELD_TOWN;
    if (columns->twice) {
        faults_error(faults, best.at, "two columns of names have one heading");
        faults_help(faults, "put the armies one under the other, or in a file each");
    }
    if (columns->of[ATTRIBUTE_NAME] != NO_COLUMN)
        return !columns->twice;
    faults_error(faults, best.at, "no column is headed %s",
                 mapping->headings[ATTRIBUTE_NAME] ? mapping->headings[ATTRIBUTE_NAME]
                                                   : "Name or Unit");
    faults_help(faults,
                "say which holds the units' names, with --column name=\"HEADING\"; this row has %s",
                list);
    return false;
}
