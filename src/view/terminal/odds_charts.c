#include "view/terminal/listings.h"

#include "base/columns.h"
#include "base/text.h"
#include "view/common/tree.h"

#include <math.h>
#include <string.h>

enum { LONGEST_BAR = 30 };

#define FINEST 0.001

/* "62%", with a decimal near either end, and never 0% or 100% unless it is certain. */
static char *as_percent(double chance)
{
    const double rarer = MIN(chance, 1 - chance);
    if (rarer > 0 && rarer < FINEST)
        return g_strdup(chance < FINEST ? "<0.1%" : ">99.9%");
    return g_strdup_printf("%.*f%%", rarer > 0 && rarer < 100 * FINEST, 100 * chance);
}

static double value_of(const json_t *object, const char *key)
{
    return json_real_value(json_object_get(json_object_get(object, key), "value"));
}

/* The chance as a double, kept off 0 and 1 unless the exact fraction is one of them. */
static double chance_of(const json_t *object, const char *key)
{
    const bool is_fraction = strchr(tree_text(json_object_get(object, key), "exact"), '/');
    return is_fraction ? CLAMP(value_of(object, key), FINEST / 2, 1 - FINEST / 2)
                       : value_of(object, key);
}

static void add_percent(GString *out, const char *before, const json_t *object, const char *key)
{
    g_autofree char *percent = as_percent(chance_of(object, key));
    g_string_append_printf(out, "%s%s", before, percent);
}

/* Ends a row of a chart, whose longest bar is for the chance `top`. */
static void add_bar(GString *rows, const json_t *share, double top)
{
    g_autofree char *percent = as_percent(chance_of(share, "chance"));
    g_autofree char *bar =
        g_strnfill((gsize)lround(LONGEST_BAR * value_of(share, "chance") / top), '#');
    g_string_append_printf(rows, "\t%6s%s%s\n", percent, *bar ? "\t" : "", bar);
}

static double likeliest(const json_t *shares)
{
    double top = 0;
    FOR_EACH_JSON (share, shares)
        top = MAX(top, value_of(share, "chance"));
    return top;
}

/* `one` and `many` name what is counted. */
static void add_chart(GString *out, const json_t *shares, const char *one, const char *many)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    const double top = likeliest(shares);
    FOR_EACH_JSON (share, shares) {
        const int count = tree_int(share, "count");
        g_string_append_printf(rows, "%4d %s", count, count == 1 ? one : many);
        add_bar(rows, share, top);
    }
    if (json_array_size(shares) > 1)
        columns_append(out, rows->str, "");
}

static void begin_part(GString *out)
{
    g_string_append(out, out->len > 0 ? "\n" : "");
}

static void add_unit(GString *out, const json_t *unit)
{
    const bool hit = value_of(unit, "expected_hits") > 0;
    const bool marked = value_of(unit, "expected_markers") > 0;
    if (hit) {
        begin_part(out);
        g_string_append_printf(out, "%s %s: %.1f new hits on average", tree_text(unit, "id"),
                               tree_text(unit, "label"), value_of(unit, "expected_hits"));
        if (chance_of(unit, "destroyed") > 0)
            add_percent(out, "; destroyed ", unit, "destroyed");
        add_chart(g_string_append_c(out, '\n'), json_object_get(unit, "hits"), "hit", "hits");
    }
    if (marked) {
        begin_part(out);
        g_string_append_printf(out, "%s %s: %.1f markers on average\n", tree_text(unit, "id"),
                               tree_text(unit, "label"), value_of(unit, "expected_markers"));
        add_chart(out, json_object_get(unit, "markers"), "marker", "markers");
    }
}

static void add_table(GString *out, const json_t *odds)
{
    const int halves = tree_int(odds, "half_bounds");
    if (halves > 1)
        g_string_append_printf(out, "Over %d half-bounds, each with its admin.\n", halves);
    FOR_EACH_JSON (melee, json_object_get(odds, "melees")) {
        g_string_append_printf(out, "%s against %s%s: %s", tree_text(melee, "attacker"),
                               tree_text(melee, "defender"), halves > 1 ? ", the first time" : "",
                               tree_text(melee, "attacker"));
        add_percent(out, " wins ", melee, "attacker_wins");
        g_string_append_printf(out, ", %s", tree_text(melee, "defender"));
        add_percent(out, " ", melee, "defender_wins");
        g_string_append(out, ".\n");
    }
    bool marked = false;
    FOR_EACH_JSON (unit, json_object_get(odds, "units")) {
        add_unit(out, unit);
        marked |= value_of(unit, "expected_markers") > 0;
    }
    if (marked)
        g_string_append(out, "\nAdd \"then admin\" for the hits that these markers bring.\n");
    else if (out->len == 0)
        g_string_append(out, "No unit has markers, so none takes a hit.\n");
}

static void add_guns(GString *out, const json_t *guns)
{
    const int distance = tree_int(guns, "distance");
    const json_t *arrivals = json_object_get(guns, "arrivals");
    g_string_append_printf(out, "From %d hex%s away", distance, distance == 1 ? "" : "es");
    add_percent(out, " it gets there ", guns, "arrives");
    add_percent(out, ". Each brigade's chance of strain is ", guns, "strained");
    g_autoptr(GString) rows = g_string_new(NULL);
    FOR_EACH_JSON (arrival, arrivals) {
        g_string_append_printf(rows, "bound %d\t%s edge", tree_int(arrival, "bound"),
                               tree_text(arrival, "edge"));
        add_bar(rows, arrival, likeliest(arrivals));
    }
    columns_append(g_string_append(out, ".\n"), rows->str, "  ");
}

static void add_help_row(GString *rows, const json_t *help)
{
    add_percent(rows, "\tany help ", help, "any");
    g_string_append_printf(rows, "\t%.1f units on average\n", value_of(help, "expected_units"));
}

static void add_help(GString *out, const json_t *help)
{
    const json_t *totals = json_object_get(help, "totals");
    const int tries = (int)json_array_size(totals);
    if (tree_int(help, "last_bound"))
        g_string_append_printf(out, "%s: help by bound %d, with %d attempt%s to come.\n",
                               tree_text(help, "side"), tree_int(help, "last_bound"), tries,
                               plural_s(tries));
    else
        g_string_append_printf(out, "%s: those called on day %d who come in time to fight.\n",
                               tree_text(help, "side"), tree_int(help, "day"));
    g_autoptr(GString) rows = g_string_new(NULL);
    FOR_EACH_JSON (pile, json_object_get(help, "piles")) {
        g_string_append_printf(rows, "sector %d", tree_int(pile, "sector"));
        add_help_row(rows, pile);
    }
    FOR_EACH_JSON (total, totals) {
        g_string_append(rows, "in all");
        if (tries > 1)
            g_string_append_printf(rows, ", by attempt %d", tree_int(total, "tries"));
        add_help_row(rows, total);
    }
    columns_append(out, rows->str, "  ");
    begin_part(out);
    add_chart(out, json_object_get(json_array_get(totals, (size_t)tries - 1), "units"), "unit",
              "units");
}

static void add_fight(GString *out, const json_t *sides)
{
    FOR_EACH_JSON (side, sides) {
        begin_part(out);
        g_string_append(out, tree_text(side, "side"));
        add_percent(out, ": withdraws ", side, "withdraws");
        g_string_append_printf(out, "; loses %.0f men on average",
                               value_of(side, "expected_losses"));
        if (*tree_text(side, "leader")) {
            g_string_append_printf(out, "; %s", tree_text(side, "leader"));
            add_percent(out, " is captured ", side, "captured");
        }
        add_chart(g_string_append_c(out, '\n'), json_object_get(side, "losses"), "man", "men");
    }
}

static void add_siege(GString *out, const json_t *siege)
{
    g_string_append_printf(
        out, "The siege of %s, if nobody starves or is reinforced. Losses are averages.\n",
        tree_text(siege, "town"));
    g_autoptr(GString) rows = g_string_new(NULL);
    g_string_append_printf(rows, "by turn\tfallen\tstalemate\t%s losses\t%s losses\n",
                           tree_text(siege, "besieger"), tree_text(siege, "defender"));
    FOR_EACH_JSON (turn, json_object_get(siege, "turns")) {
        g_string_append_printf(rows, "%d", tree_int(turn, "turn"));
        add_percent(rows, "\t", turn, "fallen");
        add_percent(rows, "\t", turn, "stalemate");
        g_string_append_printf(rows, "\t%.0f\t%.0f\n", value_of(turn, "besieger_losses"),
                               value_of(turn, "defender_losses"));
    }
    columns_append(out, rows->str, "  ");
}

void odds_charts_append(GString *out, const json_t *odds)
{
    static const struct {
        const char *key;
        void (*add)(GString *out, const json_t *part);
    } parts[] = {
        {"guns", add_guns}, {"help", add_help}, {"fight", add_fight}, {"siege", add_siege}};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (!json_is_null(json_object_get(odds, parts[i].key))) {
            parts[i].add(out, json_object_get(odds, parts[i].key));
            return;
        }
    add_table(out, odds);
}
