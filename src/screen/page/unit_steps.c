#include "screen/page/steps.h"

#include "base/text.h"
#include "general/table/intentions.h"
#include "rules/table/positions.h"
#include "view/common/labels.h"

/* NULL unless it is on the table of an open battle. */
static const Participant *find_part(const State *state, const char *id)
{
    const Battle *battle = state_open_battle(state);
    const Unit *unit = battle && id ? roster_unit(state->roster, id) : NULL;
    return unit && state_where(state, unit) == WHERE_TABLE ? battle_participant(battle, unit)
                                                           : NULL;
}

Visit unit_steps_touch(const Scene *scene, const char *id)
{
    const Participant *chosen = find_part(scene->state, scene->visit.chosen);
    const Participant *touched = find_part(scene->state, id);
    Visit visit = scene_plain_visit(scene);
    if (chosen && touched && chosen->camp != touched->camp &&
        !rulebook_is_own(&scene->state->rules)) {
        visit.chosen = chosen->unit->id;
        visit.target = id;
    } else if (touched != chosen || scene->visit.target) {
        visit.chosen = id;
    }
    return visit;
}

static void add_attacks(const Scene *scene, GPtrArray *steps, const Unit *unit, const Unit *target)
{
    const char *pair = scene_text(scene, "%s %s", unit->id, target->id);
    const char *fire = scene_text(scene, "fire %s", pair);
    const char *melee = scene_text(scene, "melee %s", pair);
    WantedCharge charge;
    const bool has_ground = intentions_charge_by(scene->state, unit, target, &charge);
    Step *step = steps_add(steps, scene_text(scene, "%s fires at %s", unit->id, target->id));
    const char *charges = scene_text(scene, "%s charges %s", unit->id, target->id);
    if (unit->arm != ARM_CAVALRY)
        step_add(step, ACTION_TRY, "Fire", fire);
    if (unit_is_battery(unit))
        step_add(step, ACTION_TRY, "Held fire", scene_text(scene, "barrage %s", pair));
    else
        step_add(step, ACTION_TRY, "Charge",
                 has_ground ? scene_text(scene, "charge %s", pair) : melee)
            ->heading = charges;
    if (unit->arm == ARM_CAVALRY && target->arm == ARM_INFANTRY && !has_ground)
        step_add(step, ACTION_TRY, "Charge, caught out of square",
                 scene_text(scene, "%s caught", melee))
            ->heading = scene_text(scene, "%s, out of square", charges);
    if (!unit_is_battery(unit))
        step_add(step, ACTION_TYPE, "Melee with supports", scene_text(scene, "%s support=", melee));
    step_add(step, ACTION_TYPE, "Fire with a modifier", scene_text(scene, "%s+", fire));
    step_add(step, ACTION_ENTER, "Odds",
             scene_text(scene, "odds %s", g_array_index(step->actions, Action, 0).line))
        ->keeps = true;
}

static void add_setting(const Scene *scene, Step *step, const Unit *unit, const char *key,
                        const char *const *values)
{
    step->aside = true;
    for (int i = 0; values[i]; i++)
        step_add(step, ACTION_ENTER, values[i],
                 scene_text(scene, "set %s %s=%s", unit->id, key, values[i]))
            ->keeps = true;
}

static void add_marks(const Scene *scene, GPtrArray *steps, const Participant *part)
{
    const Rulebook *rules = &scene->state->rules;
    const Unit *unit = part->unit;
    const bool simon = !rulebook_is_own(rules);
    const int boxes = unit_boxes(unit, rules, NOW);
    Step *step =
        steps_add(steps, scene_text(scene, "%s %s", unit->id,
                                    scene_keep(scene, label_prose(scene->state, unit, NOW))));
    step->note = simon ? scene_text(scene,
                                    "Morale %d, %d of %d boxes gone, %d marker%s. Tap an enemy to "
                                    "fire at it, or charge it.",
                                    unit_block(unit, rules).morale, unit->hits, boxes,
                                    unit->markers, plural_s(unit->markers))
                       : scene_text(scene, "%d of %d boxes gone.", unit->hits, boxes);
    step->even = true;
    if (simon)
        step_add(step, ACTION_ENTER, "Add a marker",
                 scene_text(scene, "set %s markers=%d", unit->id, unit->markers + 1))
            ->keeps = true;
    step_add(step, ACTION_ENTER, "Add a hit", scene_text(scene, "hit %s 1", unit->id))->keeps =
        true;
    if (unit_is_battery(unit) && unit_ammo(unit, rules) > 0)
        step_add(step, ACTION_ENTER, "Spend a round",
                 scene_text(scene, "set %s ammo=%d", unit->id, unit_ammo(unit, rules) - 1))
            ->keeps = true;
    step_add(step, ACTION_TYPE, "Give it a state", scene_text(scene, "state %s ", unit->id));
    if (positions_are_kept(state_open_battle(scene->state)))
        step_add(step, ACTION_TYPE, "Say where it is", scene_text(scene, "set %s at=", unit->id));
    if (simon)
        add_setting(scene, steps_add(steps, "Its cover"), unit, "cover",
                    NAMES("ground", "none", "hill", "wood", "town", "wall", "works"));
    if (positions_has(rules, part))
        add_setting(scene, steps_add(steps, "It faces"), unit, "facing",
                    NAMES("n", "ne", "e", "se", "s", "sw", "w", "nw"));
}

GPtrArray *unit_steps(const Scene *scene)
{
    const Participant *chosen = find_part(scene->state, scene->visit.chosen);
    const Participant *target = find_part(scene->state, scene->visit.target);
    GPtrArray *steps = chosen ? steps_new() : NULL;
    if (chosen && target)
        add_attacks(scene, steps, chosen->unit, target->unit);
    else if (chosen)
        add_marks(scene, steps, chosen);
    return steps;
}
