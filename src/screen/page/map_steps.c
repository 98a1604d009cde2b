#include "screen/page/steps.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/campaign/evasion.h"
#include "rules/campaign/politics.h"
#include "rules/contact_battle.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "view/common/labels.h"
#include "view/prose/reminders.h"

static const char *first_id(const State *state, Hex hex, int camp)
{
    g_autoptr(GPtrArray) forces = forces_at(state, hex, camp);
    return ((const Force *)forces->pdata[0])->id;
}

static const char *who_is_at(const Scene *scene, Hex hex)
{
    g_autoptr(GPtrArray) forces = forces_at(scene->state, hex, NO_CAMP);
    GString *text = g_string_new(NULL);
    FOR_EACH (const Force, force, forces)
        g_string_append_printf(text, "%s%s %s (%s): %s.", text->len > 0 ? " " : "", force->id,
                               force->name, force->side->name,
                               scene_keep(scene, label_strength(scene->state, force)));
    return scene_keep(scene, g_string_free(text, FALSE));
}

/* A battle in open country takes the name of the nearest place. */
static void add_battle(const Scene *scene, Step *step, Hex hex)
{
    const HexMap *map = scene->state->campaign->map;
    const Place *nearest = hexmap_nearest_place(map, hex);
    const char *at = scene_word(scene, hexmap_name(map, hex));
    step_add(
        step, ACTION_ENTER, "Fight it on the table",
        scene_text(scene, "battle %s at=%s", nearest ? scene_word(scene, nearest->name) : at, at))
        ->tab = TAB_TABLE;
}

static void add_contact(const Scene *scene, GPtrArray *steps, Hex hex)
{
    const State *state = scene->state;
    const char *name = hexmap_name(state->campaign->map, hex);
    const int defender = contact_defender(state, hex);
    const bool overrun = contact_overrun(state, hex) != NO_CAMP;
    const bool relief = contact_is_relief(state, hex);
    Step *step = steps_add(steps, scene_text(scene, "Contact at %s", name));
    step->note = who_is_at(scene, hex);
    if (!overrun)
        add_battle(scene, step, hex);
    if (overrun || (state->rules.combat.on && !relief))
        step_add(step, ACTION_TRY, "Fight it on paper",
                 scene_text(scene, "fight %s %s", first_id(state, hex, !defender),
                            first_id(state, hex, defender)));
    step_add(step, ACTION_ENTER, "Let the program fight it",
             scene_text(scene, "resolve at=%s", scene_word(scene, name)));
    g_autoptr(GPtrArray) forces = forces_at(state, hex, NO_CAMP);
    FOR_EACH (const Force, force, forces)
        if (!relief && !force->side->general.appointed &&
            (state->rules.combat.on || evasion_may_escape(state, force)))
            step_add(step, ACTION_ENTER, scene_text(scene, "%s refuses battle", force->id),
                     scene_text(scene, "refuse %s", force->id));
}

static void add_retreats(const Scene *scene, GPtrArray *steps, Due due)
{
    const State *state = scene->state;
    const bool must = due.kind == DUE_RETREAT;
    Step *step = steps_add(
        steps, scene_text(scene, must ? "The retreat from %s" : "Either side may break off at %s",
                          hexmap_name(state->campaign->map, due.hex)));
    step->note = "To choose the way, tap the force and then where it goes.";
    g_autoptr(GPtrArray) forces =
        must ? contact_retreats_due(state, due.hex) : forces_at(state, due.hex, NO_CAMP);
    FOR_EACH (const Force, force, forces)
        if (must || !force->side->general.appointed)
            step_add(step, ACTION_ENTER, scene_text(scene, "%s falls back homeward", force->id),
                     scene_text(scene, "retreat %s", force->id));
}

static void add_plan(const Scene *scene, GPtrArray *steps, Due due)
{
    const char *name = scene->state->campaign->camps[due.camp].side->name;
    const char *plan = scene_text(scene, "plan %s", scene_word(scene, name));
    Step *step = steps_add(
        steps,
        scene_text(scene, due.kind == DUE_NEW_PLAN ? "A new plan for %s" : "The plan of %s", name));
    if (due.kind != DUE_PLAN)
        step_add(step, ACTION_TYPE, "Write a plan", scene_text(scene, "%s add ", plan));
    if (due.kind != DUE_PLANS_UNWRITTEN) {
        step_add(step, ACTION_TRY, "Roll among the plans", plan);
        step_add(step, ACTION_ENTER, "Have it rolled face down",
                 scene_text(scene, "%s later", plan));
    }
}

static void add_roll(GPtrArray *steps, const char *heading, const char *line)
{
    step_add(steps_add(steps, heading), ACTION_TRY, "Roll for it", line);
}

void map_steps_add_due(const Scene *scene, GPtrArray *steps, Due due)
{
    static const struct {
        const char *heading, *line;
    } rolls[] = {[DUE_REACTION] = {"The defender's reaction", "reaction"},
                 [DUE_EFFICIENCY] = {"The commanders' efficiency", "efficiency"},
                 [DUE_WEATHER] = {"The weather", "weather"},
                 [DUE_INITIATIVE] = {"The initiative", "initiative"},
                 [DUE_ACTIVATION] = {"Activation", "activate"}};
    const State *state = scene->state;
    if (due.kind < G_N_ELEMENTS(rolls) && rolls[due.kind].line)
        add_roll(steps, rolls[due.kind].heading, rolls[due.kind].line);
    else if (due.kind == DUE_CAPTURE)
        add_roll(steps, scene_text(scene, "Is %s taken?", state->campaign->at_risk), "capture");
    else if (due.kind == DUE_POLITICS)
        add_roll(steps,
                 scene_text(scene, "Politics, after %s",
                            scene_keep(scene, reminders_political_event(state))),
                 "politics");
    else if (due.kind == DUE_SIEGE)
        add_roll(steps,
                 scene_text(scene, "The siege of %s", hexmap_name(state->campaign->map, due.hex)),
                 scene_text(scene, "siege %s",
                            first_id(state, due.hex, !contact_defender(state, due.hex))));
    else if (due.kind == DUE_CONTACT)
        add_contact(scene, steps, due.hex);
    else if (due.kind == DUE_RETREAT || due.kind == DUE_BREAK_OFF)
        add_retreats(scene, steps, due);
    else if (due.kind == DUE_HUNGER)
        steps_add(steps, scene_keep(scene, reminders_hunger(&state->rules, due)));
    else
        add_plan(scene, steps, due);
}

void map_steps_add_turn(const Scene *scene, GPtrArray *steps, bool rolls)
{
    const bool has_player = campaign_generals(scene->state->campaign) < CAMPS;
    Step *step = steps_add(steps, "Marches");
    step->note = has_player ? "Tap a force, and then where it is to go." : NULL;
    step_add(step, ACTION_ENTER, rolls ? "Roll the rest, and end the turn" : "End the turn",
             rolls || !has_player ? "next roll" : "next");
    step_add(step, ACTION_ENTER, "Roll, and wait for news", "wait roll");
}
