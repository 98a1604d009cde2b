#include "view/due.h"

#include "battle/admin.h"
#include "battle/opportunity.h"
#include "setup/piles.h"
#include "setup/review.h"
#include "text/each.h"
#include "text/plain.h"
#include "view/due_campaign.h"
#include "view/labels.h"

/* " 3=d8 8=d6". */
static char *dice_for_piles(const State *state, const GPtrArray *piles, Appeal appeal)
{
    GString *dice = g_string_new(NULL);
    FOR_EACH (const Pile, pile, piles)
        g_string_append_printf(dice, " %d=d%d", pile->sector,
                               piles_die(&state->rules, appeal, pile_count(pile, STAGE_IN_PILE)));
    return g_string_free(dice, FALSE);
}

static void remind_of_piles(json_t *due, const State *state, const Battle *battle, int camp)
{
    g_autoptr(GPtrArray) piles = piles_of(battle, camp);
    if (piles->len == 0)
        return;
    const Summons *summons = &battle->summons[camp];
    const int bound = battle_bound(battle->half);
    const int first = state->rules.reinforce.first;
    const int left = piles_attempts_left(state, camp);
    const bool calling = !battle_has_begun(battle) && summons->calls < summons->warning;
    g_autofree char *side = label_camp(battle, camp);
    g_autofree char *dice = dice_for_piles(state, piles, calling ? APPEAL_CALL : APPEAL_ATTEMPT);
    if (calling)
        json_array_append_new(due, json_sprintf("%s, day %d of %d: call%s", side,
                                                piles_next_day(summons), summons->warning, dice));
    else if (bound == first && summons->attempted_in != bound)
        json_array_append_new(due, json_sprintf("%s, in this bound: reinforce%s", side, dice));
    else if (bound >= first && left > 0)
        json_array_append_new(
            due, json_sprintf("%s may try %d more time%s, %s bound %d: reinforce%s", side, left,
                              plain_s(left),
                              summons->attempted_in == bound ? "from next bound to" : "up to",
                              state->rules.reinforce.last, dice));
}

/* The article makes no roll before a unit's first battle. */
static void remind_of_fragility(json_t *due, const Battle *battle)
{
    int waiting = 0;
    FOR_EACH (const Participant, part, battle->participants)
        waiting += part->unit->battles > 0 && !part->unit->today.rolled;
    if (waiting > 0)
        json_array_append_new(due, json_sprintf("a d6 for %d unit%s that fought before: fragility "
                                                "ID D6, or SIDE roll, or SIDE later",
                                                waiting, plain_s(waiting)));
}

json_t *due_json(const State *state)
{
    json_t *due = json_array();
    const Battle *battle = state_open_battle(state);
    g_autoptr(GPtrArray) unreviewed = review_due(state);
    if (state->campaign)
        due_campaign_remind(due, state);
    if (unreviewed->len > 0 &&
        (!state->campaign || state_latest_battle(state)->turn == state->campaign->turn))
        json_array_append_new(
            due,
            json_sprintf("if they fight again, the review of %u unit%s: review shows the proposals",
                         unreviewed->len, plain_s((int)unreviewed->len)));
    if (!battle)
        return due;
    if (!battle_has_begun(battle) && !battle->plan && battle->type != BATTLE_UNTYPED)
        json_array_append_new(due, json_string("the table plan: layout D10"));
    for (int camp = 0; camp < CAMPS; camp++)
        remind_of_piles(due, state, battle, camp);
    if (!battle_has_begun(battle))
        remind_of_fragility(due, battle);
    return due;
}

static char *next_in_battle(const State *state, const Battle *battle)
{
    g_autofree char *half = label_half(battle, battle->half);
    g_autoptr(GString) next = g_string_new(NULL);
    g_autoptr(GPtrArray) due = admin_due(state);
    FOR_EACH (const Unit, unit, due)
        if (unit->markers > 0)
            g_string_append_printf(next, " %s/%d", unit->id, unit->markers);
    if (next->len > 0)
        return g_strdup_printf("the rest of %s; then admin for%s.", half, next->str);
    if (!battle->opportunity.rolled)
        return g_strdup_printf("%s.", half);
    g_autofree char *allowance = opportunity_in_words(battle->opportunity);
    return g_strdup_printf("the rest of %s, with opportunity fire of %s.", half, allowance);
}

char *due_next(const State *state)
{
    const Battle *battle = state_latest_battle(state);
    if (state->roster->units->len == 0)
        return g_strdup(
            "give it armies with add --army FILE.csv, or write them into scenario.xml.");
    if (state->campaign && !state_open_battle(state))
        return due_campaign_next(state);
    if (!battle)
        return g_strdup("print cards and print sheet; then open a battle with battle NAME.");
    if (battle->result != RESULT_OPEN)
        return g_strdup("print report, or open the next battle with battle NAME.");
    return next_in_battle(state, battle);
}

static bool is_among(const json_t *list, const json_t *reminder)
{
    FOR_EACH_JSON (item, list)
        if (json_equal(item, reminder))
            return true;
    return false;
}

void due_append(GString *out, const State *state, const json_t *told)
{
    g_autoptr(json_t) due = due_json(state);
    g_autofree char *next = due_next(state);
    FOR_EACH_JSON (reminder, due)
        if (!is_among(told, reminder))
            g_string_append_printf(out, "Due: %s\n", json_string_value(reminder));
    g_string_append_printf(out, "Next: %s\n", next);
}

char *due_moment(const State *state)
{
    const Battle *battle = state_open_battle(state);
    if (!battle)
        return state->campaign ? g_strdup_printf("turn %d", state->campaign->turn)
                               : g_strdup("no battle");
    g_autofree char *active = battle_camp_name(battle, battle_active(battle, battle->half), "+");
    return g_strdup_printf("bound %d %s", battle_bound(battle->half), active);
}
