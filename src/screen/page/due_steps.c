#include "screen/page/steps.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/ending.h"
#include "rules/game_due.h"
#include "view/common/labels.h"
#include "view/prose/score.h"

static const char *camp_word(const Scene *scene, int camp)
{
    const GPtrArray *sides = state_open_battle(scene->state)->camps[camp];
    return sides->len > 0 ? scene_word(scene, ((const Side *)sides->pdata[0])->name) : "";
}

static void add_piles(const Scene *scene, GPtrArray *steps, Due due)
{
    const char *side = scene_keep(scene, label_camp(state_open_battle(scene->state), due.camp));
    const bool calls = due.kind == DUE_CALL;
    Step *step = steps_add(steps, scene_text(scene, "Reinforcements for %s", side));
    if (due.kind == DUE_LATER_ATTEMPT)
        step->note = scene_text(scene, "%d more attempt%s.", due.count, plural_s(due.count));
    step_add(
        step, ACTION_TRY, calls ? "Call on the piles" : "Try the piles",
        scene_text(scene, "%s side=%s", calls ? "call" : "reinforce", camp_word(scene, due.camp)));
}

static void add_layout(const Scene *scene, GPtrArray *steps)
{
    Step *step = steps_add(steps, "The table plan");
    step_add(step, ACTION_TRY, "Roll for a plan", "layout");
    if (state_open_battle(scene->state)->hex != NO_HEX)
        step_add(step, ACTION_ENTER, "Draw it from the map", "layout map");
}

static void add_ending(const Scene *scene, GPtrArray *steps, Due due)
{
    const Battle *battle = state_open_battle(scene->state);
    const bool retires = due.kind == DUE_RETIRING;
    Step *step = steps_add(steps, retires ? "The general has broken off" : "The verdict");
    if (!retires)
        step->note = scene_text(
            scene, "%s.",
            scene_keep(scene, score_verdict_text(battle, ending_score(scene->state, battle))));
    step_add(step, ACTION_ENTER, "End the battle",
             retires ? scene_text(scene, "end winner=%s", camp_word(scene, !due.camp)) : "end")
        ->tab = scene->state->campaign ? TAB_MAP : TAB_STORY;
}

static void add_due(const Scene *scene, GPtrArray *steps, Due due)
{
    Step *step = NULL;
    switch (due.kind) {
    case DUE_GUNS:
        step = steps_add(steps, scene_text(scene, "%s hears the guns", due.force->name));
        step->note = scene_text(scene, "%s is %d hex%s off.", due.force->id, due.count,
                                due.count == 1 ? "" : "es");
        step_add(step, ACTION_TRY, "March to the guns",
                 scene_text(scene, "guns %s", due.force->id));
        break;
    case DUE_REVIEW:
        step = steps_add(steps, "Promotions, if these units fight again");
        step_add(step, ACTION_ENTER, "See the proposals", "review");
        step_add(step, ACTION_ENTER, "Accept them", "review accept");
        break;
    case DUE_VERDICT:
    case DUE_RETIRING:
        add_ending(scene, steps, due);
        break;
    case DUE_DEPLOY:
        step_add(steps_add(steps, "Where do your divisions stand?"), ACTION_TRY, "Deploy", "deploy")
            ->tab = TAB_TABLE;
        break;
    case DUE_LAYOUT:
        add_layout(scene, steps);
        break;
    case DUE_CALL:
    case DUE_ATTEMPT:
    case DUE_LATER_ATTEMPT:
        add_piles(scene, steps, due);
        break;
    case DUE_FRAGILITY:
        step = steps_add(steps, "Fragility for the day");
        step_add(step, ACTION_TRY, "Roll for each unit", "fragility");
        step_add(step, ACTION_ENTER, "Have them rolled face down", "fragility later");
        break;
    case DUE_PLANS_UNWRITTEN:
    case DUE_PLAN:
    case DUE_NEW_PLAN:
    case DUE_REACTION:
    case DUE_EFFICIENCY:
    case DUE_WEATHER:
    case DUE_INITIATIVE:
    case DUE_ACTIVATION:
    case DUE_CAPTURE:
    case DUE_RETREAT:
    case DUE_BREAK_OFF:
    case DUE_SIEGE:
    case DUE_CONTACT:
    case DUE_POLITICS:
    case DUE_HUNGER:
        map_steps_add_due(scene, steps, due);
        break;
    }
}

/* Whether it comes before the ordinary business of the turn or the half-bound. A roll for setting
 * up that the player has passed over does not. */
static bool is_pressing(const State *state, Due due)
{
    const Battle *battle = state_open_battle(state);
    if (!battle)
        return due_urgency(due.kind) != URGENCY_ADVICE || due.kind == DUE_PLANS_UNWRITTEN;
    if (due.kind == DUE_GUNS || due.kind == DUE_FRAGILITY || due.kind == DUE_LAYOUT)
        return !battle->deployed;
    return due.kind != DUE_LATER_ATTEMPT;
}

static bool has_a_general(const State *state)
{
    FOR_EACH (const Side, side, state->roster->sides)
        if (side->general.appointed)
            return true;
    return false;
}

static void add_generals(const Scene *scene, GPtrArray *steps, bool aside)
{
    if (has_a_general(scene->state))
        return;
    Step *step = steps_add(steps, "An opponent");
    step->note = "The program's general can command a side.";
    step->aside = aside;
    FOR_EACH (const Side, side, scene->state->roster->sides)
        if (!side->neutral)
            step_add(step, ACTION_ENTER, scene_text(scene, "Give him %s", side->name),
                     scene_text(scene, "general %s", scene_word(scene, side->name)));
}

static void add_between_battles(const Scene *scene, GPtrArray *steps)
{
    const Battle *last = state_latest_battle(scene->state);
    if (last) {
        Step *step = steps_add(steps, scene_keep(scene, label_result(last)));
        step_add(step, ACTION_GO, "Read the report", NULL)->tab = TAB_STORY;
        step_add(step, ACTION_TYPE, "Open the next battle", "battle ");
    } else {
        Step *step = steps_add(steps, "The battle");
        step_add(step, ACTION_ENTER, "Open the battle",
                 scene_text(scene, "battle %s", scene_word(scene, scene->state->title)));
        step_add(step, ACTION_TYPE, "With another name or options", "battle ");
    }
    add_generals(scene, steps, false);
}

static void add_ordinary(const Scene *scene, GPtrArray *steps, bool rolls)
{
    const Campaign *campaign = scene->state->campaign;
    const Battle *battle = state_open_battle(scene->state);
    if (battle) {
        battle_steps_add_half_bound(scene, steps);
        add_generals(scene, steps, battle_has_begun(battle));
    } else if (!campaign) {
        add_between_battles(scene, steps);
    } else if (campaign->over) {
        step_add(steps_add(steps, "The war is over"), ACTION_GO, "Read the diary", NULL)->tab =
            TAB_STORY;
    } else {
        map_steps_add_turn(scene, steps, rolls);
        add_generals(scene, steps, campaign->turn > 1);
    }
}

GPtrArray *steps_due(const Scene *scene)
{
    GPtrArray *steps = steps_new();
    g_autoptr(GArray) list = game_due(scene->state);
    bool rolls = false;
    bool blocked = false;
    for (guint i = 0; i < list->len; i++) {
        const Due due = due_at(list, i);
        const bool routine = due_urgency(due.kind) == URGENCY_ROUTINE;
        /* The turn's dice are rolled in their order, so only the next is offered. */
        if (is_pressing(scene->state, due) && !(routine && rolls))
            add_due(scene, steps, due);
        rolls |= routine;
        blocked |= due_urgency(due.kind) == URGENCY_BLOCKS;
    }
    if (!blocked || campaign_generals(scene->state->campaign) == CAMPS)
        add_ordinary(scene, steps, rolls);
    for (guint i = 0; i < list->len; i++)
        if (!is_pressing(scene->state, due_at(list, i)))
            add_due(scene, steps, due_at(list, i));
    if (state_open_battle(scene->state))
        battle_steps_add_asides(scene, steps);
    return steps;
}
