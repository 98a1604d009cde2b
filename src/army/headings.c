#include "army/headings.h"

#include "text/each.h"
#include "text/plain.h"

#include <string.h>

enum { ROWS_SEARCHED = 30, HEADINGS_LISTED = 12 };

static const char DELIMITERS[] = ",;\t|";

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
    {FIELD_DIVISION_COMMANDER, NAMES("division commander")},
    {FIELD_FORMATION_COMMANDER, NAMES("formation commander", "brigade commander")},
    {ATTRIBUTE_ID, NAMES("id", "unit id")},
    {ATTRIBUTE_COMMANDER, NAMES("commander", "leader", "co", "officer", "colonel")},
    {ATTRIBUTE_ARM, NAMES("arm", "type", "troop type", "unit type", "branch")},
    {ATTRIBUTE_STANDS, NAMES("stands", "bases", "battalions", "elements")},
    {ATTRIBUTE_CLASS,
     NAMES("class", "quality", "grade", "experience", "morale class", "morale grade")},
    {ATTRIBUTE_FRAGILITY, NAMES("fragility", "ff", "fragility factor")},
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

const char *field_name(Field field)
{
    static const char *const names[] = {"side", "division", "formation", "division_commander",
                                        "formation_commander"};
    return field < FIELD_SIDE ? ATTRIBUTE_NAMES[field] : names[field - FIELD_SIDE];
}

static char *value_key(Field field, const char *text)
{
    g_autofree char *folded = plain_fold(text);
    return g_strjoin(":", field_name(field), folded, NULL);
}

static void read_word(Mapping *mapping, const char *word, Faults *faults)
{
    const char *names[FIELD_COUNT + 1] = {NULL};
    for (int field = 0; field < FIELD_COUNT; field++)
        names[field] = field_name((Field)field);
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
        g_hash_table_insert(mapping->values, value_key((Field)field, left[1]),
                            plain_squeeze(sides[1]));
    } else if (mapping->headings[field]) {
        faults_error(faults, NOWHERE, "--column %s= is given twice", names[field]);
        faults_help(faults, "give it once");
    } else {
        mapping->headings[field] = plain_squeeze(sides[1]);
    }
}

Mapping mapping_read(const char *const *words, Faults *faults)
{
    Mapping mapping = {.values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    for (int i = 0; words && words[i]; i++) {
        g_autofree char *word = encoding_decode_string(words[i]);
        read_word(&mapping, word, faults);
    }
    return mapping;
}

void mapping_clear(Mapping *mapping)
{
    for (int field = 0; field < FIELD_COUNT; field++)
        g_free(mapping->headings[field]);
    g_hash_table_unref(mapping->values);
}

const char *mapping_value(const Mapping *mapping, Field field, const char *text)
{
    g_autofree char *key = g_hash_table_size(mapping->values) > 0 ? value_key(field, text) : NULL;
    return key ? g_hash_table_lookup(mapping->values, key) : NULL;
}

/* Unit_Name, "Unit name:" and unitName are all one heading. */
static char *bare(const char *heading)
{
    g_autofree char *folded = plain_fold(heading);
    GString *letters = g_string_new(NULL);
    for (const char *at = folded; *at; at++)
        if (!strchr(" _-.:*", *at))
            g_string_append_c(letters, *at);
    return g_string_free(letters, FALSE);
}

/* `headings` are bare. The one that is found is blanked, so that no other field takes it. */
static int take_column(GPtrArray *headings, const char *heading)
{
    g_autofree char *wanted = bare(heading);
    FOR_EACH (char, candidate, headings)
        if (*candidate && strcmp(candidate, wanted) == 0) {
            *candidate = '\0';
            return (int)candidate_at;
        }
    return NO_COLUMN;
}

/* Returns how many of its cells are headings. */
static int read_headings(const GArray *row, const Mapping *mapping, Columns *columns)
{
    int *of = columns->of;
    g_autoptr(GPtrArray) headings = plain_strings();
    for (guint i = 0; i < row->len; i++)
        g_ptr_array_add(headings, bare(csv_cell(row, i).text));
    for (int field = 0; field < FIELD_COUNT; field++)
        of[field] =
            mapping->headings[field] ? take_column(headings, mapping->headings[field]) : NO_COLUMN;
    int known = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(USUAL); i++) {
        int *column = &of[USUAL[i].field];
        for (int j = 0;
             !mapping->headings[USUAL[i].field] && *column == NO_COLUMN && USUAL[i].headings[j];
             j++)
            *column = take_column(headings, USUAL[i].headings[j]);
        known += *column != NO_COLUMN;
    }
    columns->corps = take_column(headings, "corps");
    columns->twice =
        of[ATTRIBUTE_NAME] != NO_COLUMN &&
        take_column(headings, csv_cell(row, (guint)of[ATTRIBUTE_NAME]).text) != NO_COLUMN;
    return known;
}

/* The likeliest row of headings so far. */
typedef struct {
    Columns columns;
    int score;
    Position at;
    char *list; /* of its cells */
} Guess;

static char *list_cells(const GArray *row)
{
    g_autoptr(GPtrArray) texts = plain_strings();
    for (guint i = 0; i < row->len && texts->len < HEADINGS_LISTED; i++)
        if (*csv_cell(row, i).text)
            g_ptr_array_add(texts, g_strdup(csv_cell(row, i).text));
    return plain_list(plain_items(texts), "and");
}

static void try_delimiter(const Source *source, const Mapping *mapping, char delimiter, Guess *best)
{
    enum { FOR_A_HEADING = 2000, FOR_NAMES = FOR_A_HEADING + 1000 };
    g_autoptr(Faults) unheeded = faults_new();
    for (guint count = 1; count <= ROWS_SEARCHED; count++) {
        /* A row at a time, so that an open quote further down does not hide the headings. */
        g_autoptr(Csv) csv = csv_split(source, delimiter, count, unheeded);
        if (!csv || csv->rows->len < count)
            return;
        const GArray *row = csv->rows->pdata[count - 1];
        Columns columns = {.delimiter = delimiter, .row = count - 1};
        const int known = read_headings(row, mapping, &columns);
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

bool columns_find(const Source *source, Mapping *mapping, Columns *columns, Faults *faults)
{
    Guess best = {0};
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++)
        try_delimiter(source, mapping, *delimiter, &best);
    g_autofree char *list = best.list;
    *columns = best.columns;
    if (!list) {
        const int errors = faults->errors;
        G_GNUC_UNUSED g_autoptr(Csv) none = csv_split(source, DELIMITERS[0], 1, faults);
        if (faults->errors > errors)
            return false;
        faults_error(faults, IN_FILE(source->path), "the file is empty");
        faults_help(
            faults,
            "give it a row of headings, such as Side,Unit,Type,Stands, and a row for each unit");
        return false;
    }
    for (int field = 0; field < FIELD_COUNT; field++)
        mapping->met[field] |= columns->of[field] != NO_COLUMN;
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
