/* Telling the player what was made of a sheet of units. */
#include "load/spreadsheet/army_reader.h"

#include "base/each.h"
#include "base/text.h"

enum { LINES_LISTED = 6 };

static const char *const NOTE_WORDS[ROW_NOTES] = {
    [NOTE_TITLE] = "skipped as a title or comment",
    [NOTE_HEADINGS] = "skipped as the headings again",
    [NOTE_NEW_HEADINGS] = "new headings, for the rows below",
    [NOTE_TOTAL] = "skipped as a total",
    [NOTE_NO_TOTAL] = "a unit, though its name begins like a total",
    [NOTE_GROUP] = "no unit, only a side or formation for the rows below",
    [NOTE_OUTLINE] = "no unit, but the formation of the rows below",
    [NOTE_FILLED] = "side or formation taken from the row above",
    [NOTE_DITTO] = "ditto read as the cell above",
    [NOTE_SPELLING] = "the same name as one above, but for its punctuation",
    [NOTE_BARE] = "only a name, and read as a unit",
    [NOTE_CORPS] = "the corps added to its division's name, which another corps has too",
    [NOTE_COMMANDER] = "the commander added to its formation's name, which another has too",
    [NOTE_NO_DIVISION] = "a unit with no division"};

void file_summary_free(gpointer data)
{
    FileSummary *summary = data;
    g_free(summary->path);
    g_ptr_array_unref(summary->sides);
    g_ptr_array_unref(summary->used);
    g_ptr_array_unref(summary->ignored);
    g_ptr_array_unref(summary->assumed);
    g_free(summary);
}

static void tell_notes(const ArmyReader *sheet, FileSummary *summary)
{
    for (int note = 0; note < ROW_NOTES; note++) {
        const GArray *lines = sheet->notes[note];
        g_autoptr(GPtrArray) numbers = strings_new();
        for (guint i = 0; i < MIN(lines->len, LINES_LISTED); i++)
            g_ptr_array_add(numbers, g_strdup_printf("%d", g_array_index(lines, int, i)));
        if (lines->len > LINES_LISTED)
            g_ptr_array_add(numbers, g_strdup_printf("%u more", lines->len - LINES_LISTED));
        g_autofree char *list = text_list(strings_items(numbers), "and");
        /* A column of divisions that is empty all through is no slip. */
        if (lines->len > 0 && (note != NOTE_NO_DIVISION || (int)lines->len < summary->units))
            g_ptr_array_add(summary->assumed,
                            g_strdup_printf("line%s %s: %s", plural_s((int)lines->len), list,
                                            NOTE_WORDS[note]));
    }
}

static void tell_blanks(const ArmyReader *sheet, FileSummary *summary, Attribute attribute,
                        char *instead)
{
    const int count = sheet->blanks[attribute];
    if (count > 0)
        g_ptr_array_add(summary->assumed,
                        g_strdup_printf("no %s for %d unit%s: %s", ATTRIBUTE_NAMES[attribute],
                                        count, plural_s(count), instead));
    g_free(instead);
}

static void tell_columns(const ArmyReader *sheet, FileSummary *summary)
{
    for (guint column = 0; column < sheet->headings->len; column++) {
        const char *heading = csv_cell(sheet->headings, column).text;
        const SpreadsheetField field = spreadsheet_field_of(&sheet->columns, column);
        const char *use = field == FIELD_COUNT ? NULL : spreadsheet_field_name(field);
        g_autofree char *joined = g_strdelimit(g_strdup(heading), " ", '_');
        if (*heading && !use && !sheet->mapping->own_rules)
            g_ptr_array_add(summary->ignored, g_strdup(heading));
        else if (*heading && !use)
            g_ptr_array_add(summary->used, g_strdup_printf("%s on the cards", heading));
        else if (*heading)
            g_ptr_array_add(summary->used, text_same(joined, use)
                                               ? g_strdup(heading)
                                               : g_strdup_printf("%s as %s", heading, use));
    }
}

static void tell_defaults(const ArmyReader *sheet, FileSummary *summary)
{
    const Rulebook *rules = &sheet->state->rules;
    tell_blanks(sheet, summary, ATTRIBUTE_ARM, g_strdup(ARM_NAMES[ARM_INFANTRY]));
    if (sheet->mapping->own_rules)
        tell_blanks(
            sheet, summary, ATTRIBUTE_BOXES,
            g_strdup_printf("%d; a column headed Boxes gives each its own", rulebook_boxes(rules)));
    else
        tell_blanks(sheet, summary, ATTRIBUTE_STANDS,
                    g_strdup_printf("by its men, or else %d; a battery %d", rules->stands.brigade,
                                    rules->stands.battery));
    if (sheet->columns.of[ATTRIBUTE_FRAGILITY] == NO_COLUMN)
        tell_blanks(sheet, summary, ATTRIBUTE_CLASS,
                    g_strdup(fragility_change(rules, 0, rules->classes.unstated).class_after));
    tell_blanks(sheet, summary, ATTRIBUTE_ID, g_strdup("made up"));
}

/* Only the player can tell whether the code page was the right one, so he is shown a name. */
static void tell_encoding(const ArmyReader *sheet, FileSummary *summary)
{
    const char *example = NULL;
    for (guint i = sheet->first_row; !example && i < sheet->army->rows->len; i++) {
        const Unit *unit = ((const ArmyRow *)sheet->army->rows->pdata[i])->unit;
        const char *const names[] = {unit->name,
                                     unit->commander,
                                     unit->side->name,
                                     unit->nation,
                                     unit->formation ? unit->formation->name : NULL,
                                     unit->stats};
        for (size_t j = 0; !example && j < G_N_ELEMENTS(names); j++)
            example = names[j] && !g_str_is_ascii(names[j]) ? names[j] : NULL;
    }
    if (example && sheet->worksheet->source->encoding.charset == CHARSET_WINDOWS_1252)
        g_ptr_array_add(summary->assumed,
                        g_strdup_printf("read as Windows-1252, which gives \"%s\"; if that is "
                                        "wrong, name the code page, as in --encoding windows-1250",
                                        example));
}

/* A misspelt side's name makes a new side, so the summary lists every side with its count. */
static void tell_sides(const ArmyReader *sheet, FileSummary *summary)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    for (guint i = sheet->first_row; i < sheet->army->rows->len; i++) {
        Side *side = (Side *)((const ArmyRow *)sheet->army->rows->pdata[i])->unit->side;
        g_hash_table_insert(
            counts, side, GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, side)) + 1));
    }
    FOR_EACH (const Side, side, sheet->state->roster->sides)
        if (g_hash_table_contains(counts, side))
            g_ptr_array_add(
                summary->sides,
                g_strdup_printf(
                    "%s (%s%d)", side->name,
                    sheet->sides_before > 0 && side_at >= sheet->sides_before ? "a NEW side, " : "",
                    GPOINTER_TO_INT(g_hash_table_lookup(counts, side))));
}

FileSummary *file_summary_new(const ArmyReader *sheet, const char *side_from)
{
    FileSummary *summary = g_new(FileSummary, 1);
    *summary = (FileSummary){g_filename_display_name(sheet->worksheet->source->path),
                             (int)(sheet->army->rows->len - sheet->first_row),
                             strings_new(),
                             strings_new(),
                             strings_new(),
                             strings_new()};
    if (sheet->columns.of[FIELD_SIDE] == NO_COLUMN)
        g_ptr_array_add(summary->assumed, g_strdup_printf("no side: %s, from the %s's name",
                                                          sheet->above[FIELD_SIDE], side_from));
    if (sheet->columns.guessed)
        g_ptr_array_add(
            summary->assumed,
            g_strdup_printf("no column is headed Name or Unit: the names are those under %s",
                            army_heading(sheet, ATTRIBUTE_NAME)));
    tell_sides(sheet, summary);
    tell_columns(sheet, summary);
    tell_encoding(sheet, summary);
    tell_notes(sheet, summary);
    tell_defaults(sheet, summary);
    return summary;
}
