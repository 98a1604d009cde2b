#include "cli/printables.h"

#include "cli/commands.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/suggest.h"
#include "view/pages.h"

static bool is_picking(const Request *request)
{
    return request->call->arguments->len > 1;
}

/* Reports an argument from `index` on, if there is one. */
static bool has_no_more(const Request *request, guint index, const char *message)
{
    if (request->call->arguments->len <= index)
        return true;
    Position at;
    g_autofree char *spare = call_value(request->call, request->line, index, &at);
    faults_error(request->call->faults, at, "%s", message);
    faults_help(request->call->faults, "leave out %s; a name with spaces goes in double quotes",
                spare);
    return false;
}

/* The latest of that name, or the latest of all. A game keeps a file for each. */
static const Battle *choose_battle(Request *request)
{
    const State *state = request->state;
    Faults *faults = request->call->faults;
    if (state->battles->len == 0) {
        faults_error(faults, source_line(request->line, 1), "there is no battle to report on yet");
        faults_help(faults, "open one with battle NAME");
        return NULL;
    }
    if (!has_no_more(request, 2, "this page is of one battle"))
        return NULL;
    Position at = NOWHERE;
    g_autofree char *name =
        is_picking(request) ? call_value(request->call, request->line, 1, &at) : NULL;
    const Battle *chosen = NULL;
    guint number = 0;
    g_autoptr(GPtrArray) names = plain_strings();
    FOR_EACH (const Battle, battle, state->battles) {
        g_ptr_array_add(names, g_strdup(battle->name));
        if (!name || plain_same(name, battle->name)) {
            chosen = battle;
            number = names->len;
        }
    }
    if (!chosen) {
        faults_error(faults, at, "there is no battle called %s", name);
        suggest_help(faults, name, plain_items(names));
    }
    request->suffix = number > 1 ? g_strdup_printf("-%u", number) : NULL;
    return chosen;
}

/* Those whose cards differ from what they were when the latest battle opened, or the game. */
static GPtrArray *changed_units(const Request *request)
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
    faults_error(request->call->faults, source_line(request->line, 1),
                 "no card has changed since the %s began", battle ? "battle" : "game");
    faults_help(request->call->faults, "name the units that you want, or none for all");
    return NULL;
}

/* Unless units are named, a page for the table leaves out those that cannot fight. A few units get
 * a file of their own, which spares the full set. */
static GPtrArray *choose_units(Request *request, bool for_the_table)
{
    const State *state = request->state;
    const bool changed = request->call->arguments->len == 2 &&
                         g_ascii_strcasecmp(call_argument(request->call, 1), "changed") == 0;
    g_autoptr(GPtrArray) named =
        changed ? changed_units(request) : command_units(request->call, state, 1);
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
    const bool blank = call_option(request->call, "--blank");
    request->suffix = g_strconcat(blank ? "-blank" : "", is_picking(request) ? "-extra" : "", NULL);
    if (blank)
        FOR_EACH (Unit, unit, units)
            unit_wipe(unit);
    if (units->len > 0)
        return g_steal_pointer(&units);
    faults_error(request->call->faults, source_line(request->line, 1),
                 "there are no units to print");
    faults_help(request->call->faults, "write the armies into scenario.xml");
    return NULL;
}

/* Those on the map that have any of these units; with `whole`, all of them. */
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
static json_t *cards(Request *request)
{
    g_autoptr(GPtrArray) units = choose_units(request, false);
    if (!units)
        return NULL;
    json_t *fields = pages_cards(request->game, request->state, units);
    g_autoptr(GPtrArray) forces = forces_of(request->state, units, true);
    if (forces->len > 0 && !call_option(request->call, "--form")) {
        json_object_set_new(fields, "heading", json_string("Units"));
        json_array_append_new(tree_list(fields, "chapters"),
                              pages_chapter("forces", "Forces", NULL,
                                            pages_forces(request->game, request->state, forces)));
    }
    return fields;
}

static bool has_a_map(const Request *request)
{
    if (!request->state->campaign) {
        faults_error(request->call->faults, source_line(request->line, 1), "this game has no map");
        faults_help(request->call->faults, "print setup draws the table, and any grid of sectors");
    }
    return request->state->campaign != NULL;
}

static json_t *forces(Request *request)
{
    g_autoptr(GPtrArray) units = has_a_map(request) ? choose_units(request, false) : NULL;
    g_autoptr(GPtrArray) chosen = units ? forces_of(request->state, units, false) : NULL;
    return chosen ? pages_forces(request->game, request->state, chosen) : NULL;
}

static json_t *map(Request *request)
{
    return has_a_map(request) && has_no_more(request, 1, "the map is printed whole")
               ? pages_map(request->game, request->state)
               : NULL;
}

static json_t *sheet(Request *request)
{
    g_autoptr(GPtrArray) units = choose_units(request, true);
    return units ? pages_sheet(request->game, request->state, units) : NULL;
}

static json_t *report(Request *request)
{
    const Battle *battle = choose_battle(request);
    return battle ? pages_report(request->game, request->state, battle) : NULL;
}

static json_t *setup(Request *request)
{
    const bool before_any = request->state->battles->len == 0 && !is_picking(request);
    const Battle *battle = before_any ? NULL : choose_battle(request);
    return battle || before_any ? pages_setup(request->game, request->state, battle) : NULL;
}

/* A chapter goes by its heading, or failing that by its form. False if none has this name. */
static bool put_back(json_t *diary, const char *name)
{
    g_autoptr(json_t) parts = json_pack("[O]", diary);
    json_array_extend(parts, json_object_get(diary, "chapters"));
    bool found = false;
    for (const char *const *key = NAMES("heading", "form"); *key && !found; key++)
        FOR_EACH_JSON (part, parts)
            if (plain_same(name, tree_text(part, *key))) {
                json_object_del(part, "left_out");
                found = true;
            }
    return found;
}

static json_t *diary(Request *request)
{
    json_t *fields = pages_diary(request->game, request->state);
    if (!is_picking(request))
        return fields;
    request->suffix = g_strdup("-extra");
    g_autoptr(GPtrArray) headings = plain_strings();
    g_ptr_array_add(headings, g_strdup(tree_text(fields, "heading")));
    json_object_set_new(fields, "left_out", json_true());
    FOR_EACH_JSON (chapter, json_object_get(fields, "chapters")) {
        json_object_set_new(chapter, "left_out", json_true());
        g_ptr_array_add(headings, g_strdup(tree_text(chapter, "heading")));
    }
    for (guint i = 1; i < request->call->arguments->len; i++) {
        Position at;
        g_autofree char *name = call_value(request->call, request->line, i, &at);
        if (!put_back(fields, name)) {
            faults_error(request->call->faults, at, "the diary has nothing called %s", name);
            suggest_help(request->call->faults, name, plain_items(headings));
        }
    }
    return fields;
}

static json_t *reference(Request *request)
{
    return has_no_more(request, 1, "the reference is printed whole")
               ? pages_reference(request->game, request->state)
               : NULL;
}

static json_t *plans(Request *request)
{
    if (!has_no_more(request, 1, "the plans are printed all together"))
        return NULL;
    return pages_plans(request->game, request->state, request->call->faults);
}

const Printable PRINTABLES[] = {
    {"cards", cards},         {"sheet", sheet},
    {"reference", reference}, {"setup", setup},
    {"report", report},       {"diary", diary},
    {"plans", plans},         {"map", map},
    {"forces", forces},       {0},
};
