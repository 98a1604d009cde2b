#include "view/prose/reminders.h"

#include "base/each.h"
#include "base/text.h"
#include "formats/words.h"
#include "general/table/intentions.h"
#include "rules/battle/admin.h"
#include "rules/battle/ending.h"
#include "rules/battle/opportunity.h"
#include "rules/campaign/activation.h"
#include "rules/campaign/evasion.h"
#include "rules/campaign/initiative.h"
#include "rules/campaign/mobilization.h"
#include "rules/campaign/politics.h"
#include "rules/common/due.h"
#include "rules/contact_battle.h"
#include "rules/game_due.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/setup/piles.h"
#include "view/common/labels.h"
#include "view/prose/score.h"

/* A name as it must be typed. */
static char *typed(const char *name)
{
    GString *text = g_string_new(NULL);
    words_append(text, name);
    return g_string_free(text, FALSE);
}

static char *ids_of(const State *state, bool (*waits)(const State *, const Force *))
{
    GString *ids = g_string_new(NULL);
    FOR_EACH (const Force, force, state->roster->forces)
        if (waits(state, force))
            g_string_append_printf(ids, "%s%s", ids->len > 0 ? " " : "", force->id);
    return g_string_free(ids, FALSE);
}

static const char *first_id(const State *state, Hex hex, int camp)
{
    g_autoptr(GPtrArray) forces = forces_at(state, hex, camp);
    return ((const Force *)forces->pdata[0])->id;
}

static const char *turn_word(const Rulebook *rules)
{
    enum { WEEK = 7 };
    if (rules->campaign.days == 1)
        return "day";
    return rules->campaign.days == WEEK ? "week" : "turn";
}

static char *plan_reminder(const State *state, Due due)
{
    const Belligerent *belligerent = &state->campaign->camps[due.camp];
    g_autofree char *side = typed(belligerent->side->name);
    if (due.kind == DUE_PLANS_UNWRITTEN)
        return g_strdup_printf("%d plans to roll among: plan %s add NAME route=WHERE,...",
                               state->rules.mobilization.plans, side);
    if (due.kind == DUE_PLAN)
        return g_strdup_printf("one of %d plans: plan %s D6, or plan %s later",
                               mobilization_choices(&belligerent->mobilization), side, side);
    return g_strdup_printf(
        "%s may write new plans and roll among them: plan %s add NAME route=..., then plan %s D6",
        belligerent->side->name, side, side);
}

/* A general rolls his own pool. */
static char *initiative_reminder(const State *state)
{
    GString *text = g_string_new("the initiative: initiative");
    for (int camp = 0; camp < CAMPS; camp++) {
        if (campaign_has_general(state->campaign, camp))
            continue;
        words_append(g_string_append_c(text, ' '), state->campaign->camps[camp].side->name);
        g_string_append_printf(text, "=%dd6", initiative_dice(state, camp));
    }
    return g_string_free(
        g_string_append(text, campaign_generals(state->campaign) == CAMPS ? " roll" : ""), FALSE);
}

/* Whether any force of the player's there has yet to try. */
static bool may_escape(const State *state, Hex hex)
{
    g_autoptr(GPtrArray) forces = forces_at(state, hex, NO_CAMP);
    FOR_EACH (const Force, force, forces)
        if (!force->side->general.appointed && evasion_may_escape(state, force))
            return true;
    return false;
}

static char *contact_reminder(const State *state, Due due)
{
    const char *name = hexmap_name(state->campaign->map, due.hex);
    const int defender = contact_defender(state, due.hex);
    const char *attacker = first_id(state, due.hex, !defender);
    if (due.kind == DUE_BREAK_OFF)
        return g_strdup_printf("either side may break off at %s: retreat FORCE [WHERE]", name);
    if (due.kind == DUE_SIEGE)
        return g_strdup_printf("the siege of %s: siege %s D6%s", name, attacker,
                               campaign_has_general(state->campaign, !defender)
                                   ? ", or the general rolls it in next"
                                   : "");
    const bool relief = contact_is_relief(state, due.hex);
    g_autofree char *at = typed(name);
    if (contact_overrun(state, due.hex) != NO_CAMP)
        return g_strdup_printf(
            "the contact at %s, too uneven for a battle: fight %s %s D6,%s or resolve at=%s", name,
            attacker, first_id(state, due.hex, defender),
            state->rules.combat.on       ? " refuse FORCE,"
            : may_escape(state, due.hex) ? " refuse FORCE D6,"
                                         : "",
            at);
    g_autofree char *resolve = g_strconcat(", or resolve at=", at, NULL);
    g_autofree char *paper = g_strdup_printf("fight %s %s D6, refuse FORCE, or ", attacker,
                                             first_id(state, due.hex, defender));
    return g_strdup_printf("the %s at %s (%s): %sbattle NAME at=%s%s",
                           !relief                             ? "contact"
                           : contact_is_sortie(state, due.hex) ? "sortie"
                                                               : "relief",
                           name, BATTLE_TYPE_NAMES[contact_battle_type(state, due.hex)],
                           relief                       ? ""
                           : state->rules.combat.on     ? paper
                           : may_escape(state, due.hex) ? "refuse FORCE D6, or "
                                                        : "",
                           at, campaign_generals(state->campaign) > 0 ? resolve : "");
}

char *reminders_political_event(const State *state)
{
    static const char *const kinds[] = {[POLITICAL_DEFEAT] = "the defeat at",
                                        [POLITICAL_VICTORY] = "the victory at",
                                        [POLITICAL_PARTNER_LEAVES] = "the leaving of",
                                        [POLITICAL_CAPITAL] = "the loss of"};
    const PoliticalEvent *political = politics_waiting(state);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %s", kinds[political->kind], political->subject);
    g_string_replace(text, " at Near ", " near ", 1);
    return g_string_free(text, FALSE);
}

static char *politics_reminder(const State *state)
{
    g_autofree char *event = reminders_political_event(state);
    g_autoptr(GString) dice =
        g_string_new(politics_waiting(state)->kind == POLITICAL_CAPITAL ? " capital=d6" : "");
    FOR_EACH (const Nation, nation, state->roster->nations)
        if (politics_needs_die(state, nation)) {
            words_append(g_string_append_c(dice, ' '), nation->name);
            g_string_append(dice, "=d6");
        }
    return g_strdup_printf("%s: politics%s", event, dice->str);
}

char *reminders_hunger(const Rulebook *rules, Due due)
{
    if (due.count == 0)
        return g_strdup_printf("%s goes hungry %s%s", due.force->id,
                               rules->campaign.days == 1 ? "to" : "this ", turn_word(rules));
    return g_strdup_printf("%s runs out of food in %d %s%s", due.force->id, due.count,
                           turn_word(rules), plural_s(due.count));
}

static char *piles_reminder(const State *state, Due due)
{
    const Battle *battle = state_open_battle(state);
    const PileCalls *calls = &battle->pile_calls[due.camp];
    g_autofree char *side = label_camp(battle, due.camp);
    g_autoptr(GPtrArray) piles = piles_of(battle, due.camp);
    g_autoptr(GString) dice = g_string_new(NULL);
    FOR_EACH (const Pile, pile, piles)
        g_string_append_printf(dice, " %d=d%d", pile->sector,
                               piles_die(&state->rules,
                                         due.kind == DUE_CALL ? PILE_CALL : PILE_ATTEMPT,
                                         pile_count(pile, STAGE_IN_PILE)));
    if (due.kind == DUE_CALL)
        return g_strdup_printf("%s, day %d of %d: call%s", side, piles_next_day(calls),
                               calls->warning, dice->str);
    if (due.kind == DUE_ATTEMPT)
        return g_strdup_printf("%s, in this bound: reinforce%s", side, dice->str);
    return g_strdup_printf(
        "%s may try %d more time%s, %s bound %d: reinforce%s", side, due.count, plural_s(due.count),
        calls->attempted_in == battle_bound(battle->half) ? "from next bound to" : "up to",
        state->rules.reinforce.last, dice->str);
}

static char *verdict_reminder(const State *state)
{
    const Battle *battle = state_open_battle(state);
    g_autofree char *verdict = score_verdict_text(battle, ending_score(state, battle));
    return g_strdup_printf("the verdict. %s: end takes it", verdict);
}

static char *retiring_reminder(const State *state, Due due)
{
    const Battle *battle = state_open_battle(state);
    g_autofree char *loser = label_camp(battle, due.camp);
    g_autofree char *first = battle_camp_name(battle, !due.camp, "+");
    g_autofree char *winner = typed(g_strdelimit(first, "+", '\0'));
    return g_strdup_printf("the general of %s has broken off: end winner=%s, or pursue him", loser,
                           winner);
}

/* One line for something due; NULL for the kinds that are told elsewhere. */
static char *reminder(const State *state, Due due)
{
    g_autofree char *ids = NULL;
    switch (due.kind) {
    case DUE_PLANS_UNWRITTEN:
    case DUE_PLAN:
    case DUE_NEW_PLAN:
        return plan_reminder(state, due);
    case DUE_REACTION:
        return g_strdup("the defender's reaction: reaction D6");
    case DUE_EFFICIENCY:
        ids = ids_of(state, mobilization_efficiency_is_due);
        return g_strdup_printf("the efficiency of %s: efficiency FORCE D6, or efficiency roll",
                               ids);
    case DUE_WEATHER:
        return g_strdup("the weather: weather D6");
    case DUE_INITIATIVE:
        return initiative_reminder(state);
    case DUE_ACTIVATION:
        ids = ids_of(state, activation_is_due);
        return g_strdup_printf("activation for %s: activate FORCE D6, or activate roll", ids);
    case DUE_CAPTURE:
        return g_strdup_printf("whether %s is taken: capture D6", state->campaign->at_risk);
    case DUE_BREAK_OFF:
    case DUE_SIEGE:
    case DUE_CONTACT:
        return contact_reminder(state, due);
    case DUE_POLITICS:
        return politics_reminder(state);
    case DUE_HUNGER:
        return reminders_hunger(&state->rules, due);
    case DUE_GUNS:
        return g_strdup_printf("%s is %d hex%s off, and may march to the guns: guns %s D6 D6",
                               due.force->id, due.count, due.count == 1 ? "" : "es", due.force->id);
    case DUE_REVIEW:
        return g_strdup_printf(
            "if they fight again, the review of %d unit%s: review shows the proposals", due.count,
            plural_s(due.count));
    case DUE_VERDICT:
        return verdict_reminder(state);
    case DUE_DEPLOY:
        return g_strdup("where your divisions stand, for the general: deploy WHO WHERE ...");
    case DUE_RETIRING:
        return retiring_reminder(state, due);
    case DUE_LAYOUT:
        return g_strconcat("the table plan: layout D10",
                           state_open_battle(state)->hex == NO_HEX ? "" : ", or layout map", NULL);
    case DUE_CALL:
    case DUE_ATTEMPT:
    case DUE_LATER_ATTEMPT:
        return piles_reminder(state, due);
    case DUE_FRAGILITY:
        return g_strdup_printf(
            "a d6 for %d unit%s that fought before: fragility ID D6, or SIDE roll, or SIDE later",
            due.count, plural_s(due.count));
    case DUE_RETREAT: /* has a line for each force */

        break;
    }
    return NULL;
}

/* Whether it is advice that the player has had, and may be ignoring on purpose. */
static bool is_said_once(Due due, const GArray *before)
{
    const bool advice =
        due.kind == DUE_FRAGILITY || due.kind == DUE_REVIEW || due.kind == DUE_LATER_ATTEMPT;
    for (guint i = 0; advice && before && i < before->len; i++)
        if (due_at(before, i).kind == due.kind && due_at(before, i).camp == due.camp)
            return true;
    return false;
}

static json_t *reminders_since(const State *state, const GArray *before)
{
    json_t *lines = json_array();
    g_autoptr(GArray) list = game_due(state);
    for (guint i = 0; i < list->len; i++) {
        const Due due = due_at(list, i);
        char *text = is_said_once(due, before) ? NULL : reminder(state, due);
        if (text)
            json_array_append_new(lines, tree_take(text));
        if (due.kind != DUE_RETREAT)
            continue;
        g_autoptr(GPtrArray) beaten = contact_retreats_due(state, due.hex);
        FOR_EACH (const Force, force, beaten)
            json_array_append_new(lines, json_sprintf("the retreat from %s: retreat %s [WHERE]",
                                                      hexmap_name(state->campaign->map, due.hex),
                                                      force->id));
    }
    return lines;
}

json_t *reminders_json(const State *state)
{
    return reminders_since(state, NULL);
}

/* Whether every unit that the camp has had on the table is destroyed. */
static bool is_wiped_out(const State *state, const Battle *battle, int camp)
{
    bool any = false;
    FOR_EACH (const Participant, part, battle->participants) {
        if (part->camp == camp && !unit_is_destroyed(part->unit, &state->rules))
            return false;
        any |= part->camp == camp;
    }
    return any;
}

/* NULL while there is no reason to end the battle. */
static char *next_at_the_end(const State *state, const Battle *battle, const char *half)
{
    if (ending_score(state, battle).verdict != VERDICT_NONE)
        return g_strdup_printf("end, or fight on with %s.", half);
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autofree char *name = is_wiped_out(state, battle, camp) ? label_camp(battle, camp) : NULL;
        if (name)
            return g_strdup_printf("end winner=SIDE, for no unit of %s is left on the table.",
                                   name);
    }
    return NULL;
}

static bool general_has_a_charge(const State *state)
{
    g_auto(Intentions) intentions = intentions_of(state);
    return intentions.charges->len > 0;
}

static char *next_in_battle(const State *state, const Battle *battle)
{
    g_autofree char *half = label_half(battle, battle->half);
    g_autoptr(GString) next = g_string_new(NULL);
    g_autoptr(GPtrArray) marked = admin_marked(state);
    FOR_EACH (const Unit, unit, marked)
        g_string_append_printf(next, " %s/%d", unit->id, unit->markers);
    if (next->len > 0)
        return g_strdup_printf("the rest of %s%s; then admin for%s.", half,
                               general_has_a_charge(state) ? ", with his charge to fight" : "",
                               next->str);
    char *ending = next_at_the_end(state, battle, half);
    if (ending)
        return ending;
    if (!battle->opportunity.rolled)
        return g_strdup_printf("%s.", half);
    g_autofree char *allowance = opportunity_in_words(battle->opportunity);
    return g_strdup_printf("the rest of %s, with opportunity fire of %s.", half, allowance);
}

char *reminders_next(const State *state)
{
    const Battle *battle = state_latest_battle(state);
    if (state->roster->units->len == 0)
        return g_strdup(
            "give it armies with add --army FILE.csv, or write them into scenario.xml.");
    if (state->campaign && !state->campaign->over && !state_open_battle(state) &&
        campaign_generals(state->campaign) == CAMPS)
        return g_strdup_printf(
            "turn %d: the generals play it with next roll, or N turns with next N roll.",
            state->campaign->turn);
    if (state->campaign && !state_open_battle(state))
        return state->campaign->over
                   ? g_strdup("print diary.")
                   : g_strdup_printf("turn %d: move or order the forces, and end it with next.",
                                     state->campaign->turn);
    if (!battle)
        return g_strdup("print cards and print sheet; then open a battle with battle NAME.");
    if (battle->result != RESULT_OPEN)
        return g_strdup("print report, or open the next battle with battle NAME.");
    return next_in_battle(state, battle);
}

static bool is_among(const json_t *list, const json_t *line)
{
    FOR_EACH_JSON (item, list)
        if (json_equal(item, line))
            return true;
    return false;
}

static void append_due(GString *out, const State *state, const json_t *told, const GArray *before)
{
    g_autoptr(json_t) due = reminders_since(state, before);
    FOR_EACH_JSON (line, due)
        if (!is_among(told, line))
            g_string_append_printf(out, "Due: %s\n", json_string_value(line));
}

void reminders_append_due(GString *out, const State *state)
{
    append_due(out, state, NULL, NULL);
}

void reminders_append_next(GString *out, const State *state)
{
    g_autofree char *next = reminders_next(state);
    g_string_append_printf(out, "Next: %s\n", next);
}

void reminders_append_new(GString *out, const State *state, const json_t *told,
                          const GArray *before)
{
    append_due(out, state, told, before);
    reminders_append_next(out, state);
}

void reminders_append(GString *out, const State *state)
{
    reminders_append_new(out, state, NULL, NULL);
}

char *reminders_moment(const State *state)
{
    const Battle *battle = state_open_battle(state);
    if (!battle)
        return state->campaign ? g_strdup_printf("turn %d", state->campaign->turn)
                               : g_strdup("no battle");
    g_autofree char *active = battle_camp_name(battle, battle_active(battle, battle->half), "+");
    return g_strdup_printf("bound %d %s", battle_bound(battle->half), active);
}
