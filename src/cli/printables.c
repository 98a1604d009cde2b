#include "cli/printables.h"

#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "cli/commands.h"
#include "load/shipped.h"
#include "view/pages/page.h"
#include "view/pages/pages.h"

static bool is_picking(const PrintRequest *request)
{
    return request->invocation->arguments->len > 1;
}

/* Reports an argument from `index` on, if there is one. */
static bool has_no_more(const PrintRequest *request, guint index, const char *message)
{
    if (request->invocation->arguments->len <= index)
        return true;
    Position at;
    g_autofree char *spare = invocation_value(request->invocation, request->line, index, &at);
    faults_error(request->invocation->faults, at, "%s", message);
    faults_help(request->invocation->faults,
                "leave out %s; a name with spaces goes in double quotes", spare);
    return false;
}

/* The latest battle of the name given, or of all. Its number goes into the file's name. */
static const Battle *choose_battle(PrintRequest *request)
{
    const State *state = request->state;
    Faults *faults = request->invocation->faults;
    if (state->battles->len == 0) {
        faults_error(faults, source_line(request->line, 1), "there is no battle to report on yet");
        faults_help(faults, "open one with battle NAME");
        return NULL;
    }
    if (!has_no_more(request, 2, "this page is of one battle"))
        return NULL;
    Position at = NOWHERE;
    g_autofree char *name =
        is_picking(request) ? invocation_value(request->invocation, request->line, 1, &at) : NULL;
    const Battle *chosen = NULL;
    guint number = 0;
    g_autoptr(GPtrArray) names = strings_new();
    FOR_EACH (const Battle, battle, state->battles) {
        g_ptr_array_add(names, g_strdup(battle->name));
        if (!name || text_same(name, battle->name)) {
            chosen = battle;
            number = names->len;
        }
    }
    if (!chosen) {
        faults_error(faults, at, "there is no battle called %s", name);
        suggest_help(faults, name, strings_items(names));
    }
    request->suffix = number > 1 ? g_strdup_printf("-%u", number) : NULL;
    return chosen;
}

/* The units whose cards have changed since the latest battle opened, or else the game began. */
static GPtrArray *changed_units(const PrintRequest *request)
{
    const Battle *battle = state_latest_battle(request->state);
    g_autoptr(Faults) told_already = faults_new();
    g_autoptr(State) then = game_replay(request->game, battle ? battle->line + 1 : 1, told_already);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    FOR_EACH (Unit, unit, request->state->roster->units) {
        const Unit *before = roster_unit(then->roster, unit->id);
        if (!before || !pages_same_card(then, before, request->state, unit))
            g_ptr_array_add(units, unit);
    }
    if (units->len > 0)
        return g_steal_pointer(&units);
    faults_error(request->invocation->faults, source_line(request->line, 1),
                 "no card has changed since the %s began", battle ? "battle" : "game");
    faults_help(request->invocation->faults, "name the units that you want, or none for all");
    return NULL;
}

/* Unless units are named, a page for the table leaves out those that cannot fight. Named units go
 * to a file of their own, so that the full set is not overwritten. */
static GPtrArray *choose_units(PrintRequest *request, bool for_the_table)
{
    const State *state = request->state;
    const bool changed =
        request->invocation->arguments->len == 2 &&
        g_ascii_strcasecmp(invocation_argument(request->invocation, 1), "changed") == 0;
    g_autoptr(GPtrArray) named =
        changed ? changed_units(request) : command_units(request->invocation, state, 1);
    if (!named)
        return NULL;
    const Battle *battle = state_open_battle(state);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    FOR_EACH (Unit, unit, named) {
        const bool fights =
            battle ? battle_participant(battle, unit) || state_where(state, unit) == WHERE_MARCHING
                   : !unit_is_destroyed(unit, &state->rules);
        if (fights || !for_the_table || is_picking(request))
            g_ptr_array_add(units, unit);
    }
    const bool blank = invocation_option(request->invocation, "--blank");
    request->suffix = g_strconcat(blank ? "-blank" : "", is_picking(request) ? "-extra" : "", NULL);
    if (blank)
        FOR_EACH (Unit, unit, units)
            unit_wipe(unit);
    if (units->len > 0)
        return g_steal_pointer(&units);
    faults_error(request->invocation->faults, source_line(request->line, 1),
                 "there are no units to print");
    faults_help(request->invocation->faults, "write the armies into scenario.xml");
    return NULL;
}

/* The forces on the map that hold any of `units`; with `whole`, those that hold no others. */
static GPtrArray *forces_of(const State *state, const GPtrArray *units, bool whole)
{
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    FOR_EACH (Unit, unit, units)
        g_hash_table_add(chosen, unit);
    GPtrArray *forces = g_ptr_array_new();
    FOR_EACH (Force, force, state->roster->forces) {
        guint count = 0;
        FOR_EACH (const Unit, unit, force->units)
            count += g_hash_table_contains(chosen, unit) ? 1U : 0U;
        if (force->at != NO_HEX && count > 0 && (!whole || count == force->units->len))
            g_ptr_array_add(forces, force);
    }
    return forces;
}

/* A force whose units are all printed gets its own card after them. */
static json_t *cards(PrintRequest *request)
{
    g_autoptr(GPtrArray) units = choose_units(request, false);
    if (!units)
        return NULL;
    json_t *fields = pages_cards(request->game, request->state, units);
    g_autoptr(GPtrArray) forces = forces_of(request->state, units, true);
    if (forces->len > 0 && !invocation_option(request->invocation, "--form")) {
        json_object_set_new(fields, "heading", json_string("Units"));
        json_array_append_new(tree_list(fields, "chapters"),
                              pages_chapter("forces", "Forces", NULL,
                                            pages_forces(request->game, request->state, forces)));
    }
    return fields;
}

static bool has_a_map(const PrintRequest *request)
{
    if (!request->state->campaign) {
        faults_error(request->invocation->faults, source_line(request->line, 1),
                     "this game has no map");
        faults_help(request->invocation->faults,
                    "print setup draws the table, and any grid of sectors");
    }
    return request->state->campaign != NULL;
}

static json_t *forces(PrintRequest *request)
{
    g_autoptr(GPtrArray) units = has_a_map(request) ? choose_units(request, false) : NULL;
    g_autoptr(GPtrArray) chosen = units ? forces_of(request->state, units, false) : NULL;
    return chosen ? pages_forces(request->game, request->state, chosen) : NULL;
}

static json_t *map(PrintRequest *request)
{
    return has_a_map(request) && has_no_more(request, 1, "the map is printed whole")
               ? pages_map(request->game, request->state)
               : NULL;
}

static json_t *sheet(PrintRequest *request)
{
    g_autoptr(GPtrArray) units = choose_units(request, true);
    return units ? pages_sheet(request->game, request->state, units) : NULL;
}

static json_t *report(PrintRequest *request)
{
    const Battle *battle = choose_battle(request);
    return battle ? pages_report(request->game, request->state, battle) : NULL;
}

static json_t *setup(PrintRequest *request)
{
    const bool before_any = request->state->battles->len == 0 && !is_picking(request);
    const Battle *battle = before_any ? NULL : choose_battle(request);
    return battle || before_any ? pages_setup(request->game, request->state, battle) : NULL;
}

/* Clears "left_out" on the chapters with this heading or, failing that, form. False if none. */
static bool include_chapter(json_t *diary, const char *name)
{
    g_autoptr(json_t) parts = json_pack("[O]", diary);
    json_array_extend(parts, json_object_get(diary, "chapters"));
    bool found = false;
    for (const char *const *key = NAMES("heading", "form"); *key && !found; key++)
        FOR_EACH_JSON (part, parts)
            if (text_same(name, tree_text(part, *key))) {
                json_object_del(part, "left_out");
                found = true;
            }
    return found;
}

static json_t *diary(PrintRequest *request)
{
    json_t *fields = pages_diary(request->game, request->state);
    if (!is_picking(request))
        return fields;
    request->suffix = g_strdup("-extra");
    g_autoptr(GPtrArray) headings = strings_new();
    g_ptr_array_add(headings, g_strdup(tree_text(fields, "heading")));
    json_object_set_new(fields, "left_out", json_true());
    FOR_EACH_JSON (chapter, json_object_get(fields, "chapters")) {
        json_object_set_new(chapter, "left_out", json_true());
        g_ptr_array_add(headings, g_strdup(tree_text(chapter, "heading")));
    }
    for (guint i = 1; i < request->invocation->arguments->len; i++) {
        Position at;
        g_autofree char *name = invocation_value(request->invocation, request->line, i, &at);
        if (!include_chapter(fields, name)) {
            faults_error(request->invocation->faults, at, "the diary has nothing called %s", name);
            suggest_help(request->invocation->faults, name, strings_items(headings));
        }
    }
    return fields;
}

static json_t *reference(PrintRequest *request)
{
    return has_no_more(request, 1, "the reference is printed whole")
               ? pages_reference(request->game, request->state)
               : NULL;
}

static json_t *plans(PrintRequest *request)
{
    if (!has_no_more(request, 1, "the plans are printed all together"))
        return NULL;
    shipped_read_plans(request->state, request->game->data, request->invocation->faults);
    return pages_plans(request->game, request->state);
}

const Printable PRINTABLES[] = {
    {"cards", cards},         {"sheet", sheet},
    {"reference", reference}, {"setup", setup},
    {"report", report},       {"diary", diary},
    {"plans", plans},         {"map", map},
    {"forces", forces},       {0},
};
