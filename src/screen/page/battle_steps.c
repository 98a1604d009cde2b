#include "screen/page/steps.h"

#include "base/each.h"
#include "base/text.h"
#include "general/table/intentions.h"
#include "rules/battle/admin.h"
#include "rules/battle/generals.h"
#include "view/common/labels.h"
#include "view/prose/move_words.h"

/* Takes the items. */
static const char *sentence_of(const Scene *scene, GPtrArray *items)
{
    g_autofree char *list = g_strjoinv("; ", (char **)strings_items(items));
    const char *sentence = items->len > 0 ? scene_text(scene, "%s.", list) : NULL;
    g_ptr_array_unref(items);
    return sentence;
}

static bool is_the_players_half(const Battle *battle)
{
    return !generals_of(battle, battle_active(battle, battle->half)).appointed;
}

/* Under the player's own rules the general only says what he does. */
static void add_tasks(const Scene *scene, GPtrArray *steps, const Intentions *intentions)
{
    if (intentions->shots->len > 0)
        steps_add(steps, "He fires")->note =
            sentence_of(scene, move_words_shots(scene->state, intentions->shots));
    if (intentions->charges->len > 0)
        steps_add(steps, "He charges")->note =
            sentence_of(scene, move_words_charges(scene->state, intentions));
}

static void add_fighting(const Scene *scene, GPtrArray *steps, const Intentions *intentions)
{
    if (intentions->shots->len > 0)
        step_add(steps_add(steps, "He fires"), ACTION_TRY, "His shots", "volley");
    if (intentions->offered->len > 0)
        step_add(steps_add(steps, "You may fire"), ACTION_TRY, "Your shots", "shoot");
    if (intentions->charges->len > 0) {
        Unit *const *units = g_array_index(intentions->charges, WantedCharge, 0).melee.units;
        step_add(steps_add(steps, scene_text(scene, "%s charges %s", units[0]->id, units[1]->id)),
                 ACTION_TRY, "His charge", "charge");
    }
}

void battle_steps_add_half_bound(const Scene *scene, GPtrArray *steps)
{
    const State *state = scene->state;
    const Battle *battle = state_open_battle(state);
    const bool own_rules = rulebook_is_own(&state->rules);
    const guint first = steps->len;
    g_auto(Intentions) intentions = intentions_of(state);
    if (!own_rules)
        add_fighting(scene, steps, &intentions);
    g_autoptr(GPtrArray) due = admin_due(state);
    Step *ending = steps_add(steps, "The end of the half-bound");
    step_add(ending, due->len > 0 ? ACTION_TRY : ACTION_ENTER, "End the half-bound", "admin");
    if (own_rules)
        add_tasks(scene, steps, &intentions);

    Step *next = steps->pdata[first];
    if (!generals_command_in(battle)) {
        next->note = due->len > 0 ? NULL
                     : own_rules  ? "Add each unit's hits on the sheet."
                                  : "Tap a unit and then its target, or add markers on the sheet.";
    } else if (battle->deployed && is_the_players_half(battle) && due->len == 0) {
        next->heading = scene_text(scene, "Your move. %s", next->heading);
        next->note = "First drag any unit or division that you have moved. To aim or "
                     "charge, tap your unit and then his.";
    }
    if (intentions.defences->len > 0)
        steps_add(steps, "His supports and squares, if you charge")->note =
            sentence_of(scene, move_words_defences(&intentions));
}

static void add_objectives(const Scene *scene, GPtrArray *steps, const Battle *battle)
{
    Step *step =
        battle->objectives->len > 0 ? steps_add(steps, "An objective changes hands") : NULL;
    for (guint i = 0; i < battle->objectives->len; i++) {
        const Objective objective = g_array_index(battle->objectives, Objective, i);
        step->aside = true;
        for (int camp = 0; camp < CAMPS; camp++) {
            if (camp == objective.holder || battle->camps[camp]->len == 0)
                continue;
            const Side *side = battle->camps[camp]->pdata[0];
            step_add(step, ACTION_ENTER, scene_text(scene, "%s to %s", objective.name, side->name),
                     scene_text(scene, "take %s %s", scene_word(scene, side->name),
                                scene_word(scene, objective.name)));
        }
    }
}

void battle_steps_add_asides(const Scene *scene, GPtrArray *steps)
{
    const Battle *battle = state_open_battle(scene->state);
    if (!rulebook_is_own(&scene->state->rules)) {
        Step *fire = steps_add(steps, "Fire");
        fire->aside = true;
        step_add(fire, ACTION_TRY, "Opportunity fire", "opportunity");
        if (battle_bound(battle->half) > 1)
            step_add(fire, ACTION_TRY, "The shots of a bound ago", "again");
    }
    add_objectives(scene, steps, battle);
    Step *ending = steps_add(steps, "The end of the battle");
    ending->aside = true;
    step_add(ending, ACTION_ENTER, "Let the program fight it out", "resolve");
    for (int camp = 0; camp < CAMPS; camp++)
        if (battle->camps[camp]->len > 0)
            step_add(
                ending, ACTION_ENTER, scene_keep(scene, label_victory(battle, camp, false)),
                scene_text(scene, "end winner=%s",
                           scene_word(scene, ((const Side *)battle->camps[camp]->pdata[0])->name)));
    step_add(ending, ACTION_ENTER, "A draw", "end draw");
}
