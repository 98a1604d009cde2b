#include "load/spreadsheet/cells.h"

#include "base/date.h"
#include "base/text.h"
#include "formats/workbook/workbook.h"

#include <string.h>

typedef struct {
    const char *means;
    const char *const *words;
} Synonyms;

/* The first row to match a word of the cell wins, so Horse Artillery is artillery, not cavalry. */
static const Synonyms ARMS[] = {
    {"artillery", NAMES("artillery", "art", "arty", "guns", "gun", "battery", "cannon", "a")},
    {"infantry", NAMES("infantry", "inf", "foot", "i")},
    {"cavalry", NAMES("cavalry", "cav", "horse", "hussars", "dragoons", "lancers", "cuirassiers",
                      "cossacks", "c")},
    {"infantry", NAMES("grenadiers", "grenadier", "skirmishers", "skirmisher", "fusiliers",
                       "musketeers", "rifles", "jägers", "jagers", "voltigeurs", "highlanders",
                       "zouaves", "pikemen", "archers")},
    {0},
};

/* No single letters: a G is green to one player and guard to another. */
static const Synonyms CLASSES[] = {
    {"green", NAMES("raw", "militia", "conscript", "conscripts", "recruit", "recruits", "levy",
                    "landwehr", "3rd rate", "third rate")},
    {"seasoned", NAMES("regular", "regulars", "line", "trained", "average", "skirmishers",
                       "2nd rate", "second rate")},
    {"veteran", NAMES("vet", "veterans", "1st rate", "first rate")},
    {"elite", NAMES("guard", "guards", "crack", "élite", "grenadier", "grenadiers")},
    {0},
};

static const Synonyms SWITCHES[] = {
    {"yes", NAMES("y", "x", "1", "*", "✓", "✔")},
    {"no", NAMES("n", "0")},
    {0},
};

bool cell_is_blank(const char *text)
{
    return text_index(text, NAMES("", "-", "–", "—", "?", "n/a", "na", "null")) >= 0;
}

bool cell_has_failed(const char *text)
{
    return text_index(text,
                      NAMES(UNSAVED_VALUE, "#REF!", "#N/A", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!",
                            "#ERROR!", "#SPILL!", "#CALC!", "#FIELD!", "#BLOCKED!", "#CONNECT!",
                            "#BUSY!", "#UNKNOWN!", "#PYTHON!", "#GETTING_DATA")) >= 0 ||
           g_str_has_prefix(text, "Err:5");
}

bool cell_report_if_failed(Cell cell, Faults *faults)
{
    const bool failed = cell_has_failed(cell.text);
    if (failed) {
        faults_error(faults, cell.at, "this cell's formula has no value saved with it");
        faults_help(
            faults,
            "open the file in your spreadsheet, mend the cell if it shows an error, and save it");
    }
    return failed;
}

static bool is_ditto(const char *text)
{
    return text_index(text, NAMES(MERGED_CELL, "ditto", "ditto.", "do.", "do", "idem", "same",
                                  "as above", "\"", "''", "”", "“", "„", "″", "-\"-")) >= 0;
}

void cells_fill_dittos(Csv *csv, guint headings, int names, GArray *lines)
{
    const char *above[CSV_MOST_COLUMNS] = {NULL};
    for (guint i = headings + 1; i < csv->rows->len;) {
        GArray *row = csv->rows->pdata[i];
        bool has_its_own = false;
        bool in_words = false;
        for (guint column = 0; column < row->len; column++) {
            Cell *cell = &g_array_index(row, Cell, column);
            const bool ditto = is_ditto(cell->text);
            has_its_own |= *cell->text && !ditto;
            in_words |= ditto && !g_str_equal(cell->text, MERGED_CELL);
            if (ditto)
                cell->text = above[column] && (int)column != names ? above[column] : "";
            else if (*cell->text)
                above[column] = cell->text;
        }
        if (in_words && lines)
            g_array_append_val(lines, g_array_index(row, Cell, 0).at.line);
        if (has_its_own || in_words)
            i++;
        else
            g_ptr_array_remove_index(csv->rows, i);
    }
}

static const char *look_up(const Synonyms *table, const char *const *words)
{
    for (; table->means; table++)
        for (int i = 0; words[i]; i++)
            if (text_index(words[i], table->words) >= 0 && (strlen(words[i]) > 1 || !words[1]))
                return table->means;
    return NULL;
}

static bool names_a_class(const char *text, const Rulebook *rules)
{
    for (int i = 0; i < rules->classes.names.count; i++)
        if (text_same(text, rules->classes.names.at[i]))
            return true;
    return false;
}

char *cell_translate(Attribute attribute, const char *text, const Rulebook *rules)
{
    int number = 0;
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC); /* for wide letters */
    if (attribute_is_number(attribute))
        return csv_number(plain, attribute == ATTRIBUTE_MEN, &number)
                   ? g_strdup_printf("%d", number)
                   : g_strdup(text);
    g_autofree char *folded = g_strstrip(g_strdelimit(text_fold(plain), ".,()/-", ' '));
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    const char *means = NULL;
    if (attribute == ATTRIBUTE_ARM)
        means = look_up(ARMS, (const char *const *)words);
    else if (attribute == ATTRIBUTE_CLASS && !names_a_class(text, rules))
        means = look_up(CLASSES, NAMES(folded));
    else if (attribute == ATTRIBUTE_GARRISON || attribute == ATTRIBUTE_MOBILE)
        means = look_up(SWITCHES, NAMES(folded));
    return g_strdup(means ? means : text);
}

static char *as_number(const char *shown, const char *exact)
{
    g_autofree char *narrow = g_utf8_normalize(shown, -1, G_NORMALIZE_NFKC);
    g_autoptr(GString) plain = g_string_new(narrow);
    g_string_replace(plain, "−", "-", 1);
    g_string_replace(plain, "%", "", 1);
    int number = 0;
    return text_to_number(exact, &number) || csv_number(g_strstrip(plain->str), true, &number)
               ? g_strdup_printf("%d", number)
               : g_strdup(shown);
}

/* The number in such words as "turn 4" or "8 turns"; or NULL. */
static char *as_turns(const char *text)
{
    const char *digits = text + strcspn(text, G_CSET_DIGITS);
    return text_matches("^(turn|t|every)? ?\\d+([.,]0+| turns?)?$", text)
               ? g_strndup(digits, strspn(digits, G_CSET_DIGITS))
               : NULL;
}

char *cell_in_form(CellForm form, const char *shown, const char *exact)
{
    if (cell_is_blank(shown))
        return g_strdup("");
    char *turns = form == CELL_WHEN || form == CELL_EVERY ? as_turns(shown) : NULL;
    const char *means = form == CELL_SWITCH ? look_up(SWITCHES, NAMES(shown)) : NULL;
    switch (form) {
    case CELL_NUMBER:
        return as_number(shown, exact);
    case CELL_WHEN:
        return turns ? turns : g_strdup(exact);
    case CELL_EVERY:
        return turns ? turns : g_strdup(text_is(shown, "monthly") ? "month" : shown);
    case CELL_MONTH:
        return date_month_named(shown) ? g_strdup_printf("%d", date_month_named(shown))
                                       : as_number(shown, exact);
    case CELL_SWITCH:
    case CELL_TEXT:
    case CELL_PLACES:
        break;
    }
    return g_strdup(means ? means : shown);
}

bool cell_is_on(Cell cell)
{
    bool on = false;
    return cell.text && text_to_switch(cell.text, &on) && on;
}
