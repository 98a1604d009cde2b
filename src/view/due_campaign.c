#include "view/due_campaign.h"

#include "campaign/activation.h"
#include "campaign/contact.h"
#include "campaign/food.h"
#include "campaign/forces.h"
#include "campaign/initiative.h"
#include "campaign/mobilization.h"
#include "campaign/movement.h"
#include "campaign/politics.h"
#include "campaign/siege.h"
#include "campaign/weather.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/words.h"

/* A name as it must be typed. Interned. */
static const char *typed(const char *name)
{
    g_autoptr(GString) text = g_string_new(NULL);
    words_append(text, name);
    return plain_intern(text->str);
}

static char *ids_of(const State *state, bool (*waits)(const State *, const Force *))
{
    GString *ids = g_string_new(NULL);
    FOR_EACH (const Force, force, state->roster->forces)
        if (waits(state, force))
            g_string_append_printf(ids, "%s%s", ids->len > 0 ? " " : "", force->id);
    return g_string_free(ids, FALSE);
}

static void remind_of_plans(json_t *due, const State *state)
{
    for (int camp = 0; camp < CAMPS && state->rules.mobilization.on; camp++) {
        const Belligerent *belligerent = &state->campaign->camps[camp];
        const char *side = typed(belligerent->side->name);
        if (mobilization_plan_is_due(state, camp) &&
            mobilization_choices(&belligerent->mobilization) < state->rules.mobilization.plans)
            json_array_append_new(
                due, json_sprintf("%d plans to roll among: plan %s add NAME route=WHERE,...",
                                  state->rules.mobilization.plans, side));
        else if (mobilization_plan_is_due(state, camp))
            json_array_append_new(
                due, json_sprintf("one of %d plans: plan %s D6, or plan %s later",
                                  mobilization_choices(&belligerent->mobilization), side, side));
        else if (mobilization_may_replan(&belligerent->mobilization))
            json_array_append_new(due, json_sprintf("%s may write new plans and roll among them: "
                                                    "plan %s add NAME route=..., then plan %s D6",
                                                    belligerent->side->name, side, side));
    }
    if (mobilization_reaction_is_due(state))
        json_array_append_new(due, json_string("the defender's reaction: reaction D6"));
    g_autofree char *roused = ids_of(state, mobilization_efficiency_is_due);
    if (*roused)
        json_array_append_new(
            due,
            json_sprintf("the efficiency of %s: efficiency FORCE D6, or efficiency roll", roused));
}

static void remind_of_dice(json_t *due, const State *state)
{
    const Belligerent *camps = state->campaign->camps;
    if (weather_is_due(state))
        json_array_append_new(due, json_string("the weather: weather D6"));
    if (initiative_is_due(state))
        json_array_append_new(due,
                              json_sprintf("the initiative: initiative %s=%dd6 %s=%dd6",
                                           typed(camps[0].side->name), initiative_dice(state, 0),
                                           typed(camps[1].side->name), initiative_dice(state, 1)));
    g_autofree char *unrolled = ids_of(state, activation_is_due);
    if (*unrolled)
        json_array_append_new(
            due, json_sprintf("activation for %s: activate FORCE D6, or activate roll", unrolled));
}

static const char *first_id(const State *state, Hex hex, int camp)
{
    g_autoptr(GPtrArray) forces = forces_at(state, hex, camp);
    return ((const Force *)forces->pdata[0])->id;
}

static void remind_of_contact(json_t *due, const State *state, Hex hex)
{
    const char *name = hexmap_name(state->campaign->map, hex);
    const int defender = contact_defender(state, hex);
    const char *attacker = first_id(state, hex, !defender);
    g_autoptr(GPtrArray) forces = forces_at(state, hex, NO_CAMP);
    bool retreating = false;
    FOR_EACH (const Force, force, forces)
        if (force->must_retreat) {
            retreating = true;
            json_array_append_new(
                due, json_sprintf("the retreat from %s: retreat %s [WHERE]", name, force->id));
        }
    if (retreating)
        return;
    if (!contact_is_siege(state, hex) && contact_may_break_off(state, forces->pdata[0]))
        json_array_append_new(
            due, json_sprintf("either side may break off at %s: retreat FORCE [WHERE]", name));
    if (siege_is_due(state, hex)) {
        json_array_append_new(due, json_sprintf("the siege of %s: siege %s D6", name, attacker));
    } else if (!contact_can_stand(state, hex)) {
        const bool on_paper = state->rules.combat.on && !contact_is_relief(state, hex);
        g_autofree char *paper = g_strdup_printf("fight %s %s D6, refuse FORCE, or ", attacker,
                                                 first_id(state, hex, defender));
        json_array_append_new(due,
                              json_sprintf("the %s at %s (%s): %sbattle NAME at=%s",
                                           contact_is_relief(state, hex) ? "relief" : "contact",
                                           name, BATTLE_TYPE_NAMES[contact_type(state, hex)],
                                           on_paper ? paper : "", typed(name)));
    }
}

static void remind_of_politics(json_t *due, const State *state)
{
    static const char *const kinds[] = {[AFFAIR_DEFEAT] = "the defeat at",
                                        [AFFAIR_VICTORY] = "the victory at",
                                        [AFFAIR_PARTNER_LEAVES] = "the leaving of",
                                        [AFFAIR_CAPITAL] = "the loss of"};
    const Affair *affair = politics_waiting(state);
    if (!affair)
        return;
    g_autoptr(GString) dice = g_string_new(affair->kind == AFFAIR_CAPITAL ? " capital=d6" : "");
    FOR_EACH (const Nation, nation, state->roster->nations)
        if (politics_needs_die(state, nation, politics_pressure(state, affair, nation, 1)))
            g_string_append_printf(dice, " %s=d6", typed(nation->name));
    json_array_append_new(
        due, json_sprintf("%s %s: politics%s", kinds[affair->kind], affair->subject, dice->str));
}

static const char *turn_word(const Rulebook *rules)
{
    enum { WEEK = 7 };
    if (rules->campaign.days == 1)
        return "day";
    return rules->campaign.days == WEEK ? "week" : "turn";
}

static void warn_of_hunger(json_t *due, const State *state)
{
    const int horizon = state->rules.food.warning;
    g_autofree int *fed = state->rules.food.on ? food_forecast(state, horizon + 1) : NULL;
    FOR_EACH (const Force, force, state->roster->forces) {
        const int turns = fed ? fed[force_at] : G_MAXINT;
        if (turns == 0)
            json_array_append_new(due,
                                  json_sprintf("%s goes hungry %s%s", force->id,
                                               state->rules.campaign.days == 1 ? "to" : "this ",
                                               turn_word(&state->rules)));
        else if (turns <= horizon)
            json_array_append_new(due,
                                  json_sprintf("%s runs out of food in %d %s%s", force->id, turns,
                                               turn_word(&state->rules), plain_s(turns)));
    }
}

static void remind_of_guns(json_t *due, const State *state, const Battle *battle)
{
    FOR_EACH (const Force, force, state->roster->forces) {
        if (!force_can_fight(force, &state->rules) || force->at == battle->hex ||
            hexmap_distance(state->campaign->map, force->at, battle->hex) >
                state->rules.guns.within)
            continue;
        g_autoptr(GArray) route = NULL;
        g_autoptr(GPtrArray) faults = movement_guns_faults(state, force, &route);
        if (route && faults->len == 0 && (int)route->len <= state->rules.guns.within)
            json_array_append_new(
                due, json_sprintf("%s is %u hex%s off, and may march to the guns: guns %s D6 D6",
                                  force->id, route->len, route->len == 1 ? "" : "es", force->id));
    }
}

void due_campaign_remind(json_t *due, const State *state)
{
    const Campaign *campaign = state->campaign;
    const Battle *battle = state_open_battle(state);
    if (battle && battle->hex != NO_HEX && !battle_has_begun(battle))
        remind_of_guns(due, state, battle);
    if (battle || campaign->over)
        return;
    remind_of_plans(due, state);
    remind_of_dice(due, state);
    if (campaign->at_risk)
        json_array_append_new(due,
                              json_sprintf("whether %s is taken: capture D6", campaign->at_risk));
    g_autoptr(GArray) contacts = contact_hexes(state);
    for (guint i = 0; i < contacts->len; i++)
        remind_of_contact(due, state, hexes_at(contacts, i));
    remind_of_politics(due, state);
    warn_of_hunger(due, state);
}

char *due_campaign_next(const State *state)
{
    const Campaign *campaign = state->campaign;
    if (campaign->over)
        return g_strdup("print diary.");
    return g_strdup_printf("turn %d: move or order the forces, and end it with next.",
                           campaign->turn);
}
