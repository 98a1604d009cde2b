#include "rules/battle/losses.h"

#include "base/each.h"

void loss_count_add(LossCount *count, bool battery, int hits, int boxes)
{
    count->boxes[battery] += boxes;
    count->hits[battery] += MIN(hits, boxes);
}

void loss_count_add_unit(LossCount *count, const Unit *unit, const Rulebook *rules)
{
    const int boxes = unit_boxes(unit, rules, NOW);
    loss_count_add(count, unit_is_battery(unit),
                   unit_is_destroyed(unit, rules) ? boxes : unit->hits, boxes);
}

Losses losses_of(LossCount count)
{
    const int counted = count.boxes[0] == 0;
    return (Losses){count.hits[counted], count.boxes[counted], count.overstated[counted]};
}

int losses_percent(Losses losses)
{
    return losses.boxes > 0
               ? (int)(((gint64)1000 * losses.hits - losses.overstated) / losses.boxes / 10)
               : 0;
}

int losses_hits_at(Losses losses, int percent)
{
    return (int)(((gint64)losses.boxes * percent + 99) / 100);
}

/* This runs at each admin of a replay, so it makes no call for a unit of an open battle. */
void losses_in_battle(const State *state, const Battle *battle, Losses camps[CAMPS],
                      Losses *divisions)
{
    const Rulebook *rules = state_rules_at(state, battle->last_line);
    const int usual = rulebook_boxes(rules);
    const bool open = battle->result == RESULT_OPEN;
    LossCount by_camp[CAMPS] = {0};
    g_autofree LossCount *by_division =
        divisions ? g_new0(LossCount, battle->divisions->len) : NULL;
    FOR_EACH (const Participant, part, battle->participants) {
        const Unit *unit = part->unit;
        const bool battery =
            (open ? unit->arm : unit_identity(unit, battle->last_line).arm) == ARM_ARTILLERY;
        const bool gone = open ? unit->lost || unit->fragility < 0 : part->gone;
        const int boxes =
            rulebook_is_own(rules) ? unit_boxes(unit, rules, battle->last_line) : usual;
        const int hits = gone ? boxes : open ? unit->hits : part->hits_after;
        loss_count_add(&by_camp[part->camp], battery, hits, boxes);
        by_camp[part->camp].overstated[battery] +=
            hits < boxes ? MIN(part->overstated, 1000 * hits) : 0;
        if (by_division && part->division != NO_DIVISION)
            loss_count_add(&by_division[part->division], battery, hits, boxes);
    }
    for (int camp = 0; camp < CAMPS; camp++)
        camps[camp] = losses_of(by_camp[camp]);
    for (guint i = 0; by_division && i < battle->divisions->len; i++)
        divisions[i] = losses_of(by_division[i]);
}
