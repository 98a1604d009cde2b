#include "view/terminal/listings.h"

#include "base/columns.h"
#include "base/text.h"

static double percent(const json_t *outcome, const char *key)
{
    return 100 * json_number_value(json_object_get(outcome, key));
}

static void append_outcomes(GString *out, const json_t *outcomes)
{
    g_autoptr(GString) rows = g_string_new("\tshare\t95% interval\n");
    FOR_EACH_JSON (outcome, outcomes) {
        const char *winner = tree_text(outcome, "winner");
        const char *result = tree_text(outcome, "result");
        const bool named = !*winner || strstr(result, winner) || strchr(winner, '+');
        g_string_append_printf(rows, "%s%s%s\t%4.0f%%\t%.0f to %.0f%%\n", named ? "" : winner,
                               named ? "" : ": ", result, percent(outcome, "share"),
                               percent(outcome, "low"), percent(outcome, "high"));
    }
    columns_append(out, rows->str, "  ");
}

void simulation_rows_append(GString *out, json_t *simulation)
{
    const bool battle = json_object_get(simulation, "battle");
    const int games = tree_int(simulation, "games");
    g_string_append_printf(out, "%s, fought %d time%s from here:\n",
                           tree_text(simulation, battle ? "battle" : "campaign"), games,
                           plural_s(games));
    append_outcomes(out, json_object_get(simulation, "outcomes"));

    const char *step = battle ? "bound" : "turn";
    const json_t *length = json_object_get(simulation, battle ? "bounds" : "turns");
    g_string_append_printf(out, "It usually ends in %s %d", step, tree_int(length, "median"));
    if (tree_int(length, "low") < tree_int(length, "high"))
        g_string_append_printf(out, ", and four times in five in %ss %d to %d", step,
                               tree_int(length, "low"), tree_int(length, "high"));
    g_string_append(out, ".\n");

    g_autoptr(GPtrArray) losses = strings_new();
    const char *camp = NULL;
    json_t *lost = NULL;
    json_object_foreach (json_object_get(simulation, "losses"), camp, lost) {
        const int share = (int)json_integer_value(lost);
        g_ptr_array_add(losses, battle ? g_strdup_printf("%s %d%%", camp, share)
                                       : g_strdup_printf("%s %+d%%", camp, -share));
    }
    columns_append_list(
        out, battle ? "Average losses:" : "Average change in strength:", strings_items(losses));
}
