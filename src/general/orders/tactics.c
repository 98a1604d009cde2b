#include "general/orders/tactics.h"

#include "general/orders/forecast.h"
#include "general/orders/situation.h"

enum { NEVER = 101 };

void tactics_rest(const Rulebook *rules, Temper temper, Body *body)
{
    int fit = 0;
    for (Brigade *unit = body->units; unit < body->units + body->count; unit++) {
        unit->resting = temper_thinks(temper) && unit->arm != ARM_ARTILLERY &&
                        100 * unit->hits >= rules->general.rest * rulebook_boxes(rules);
        fit += unit->arm != ARM_ARTILLERY && !unit->resting;
    }
    for (Brigade *unit = body->units; fit == 0 && unit < body->units + body->count; unit++)
        unit->resting = false;
}

int tactics_target(const Brigade *const *targets, int count, const int *cover)
{
    enum { A_MARKER = 100 };
    int best = -1;
    int least = G_MAXINT;
    for (int i = 0; i < count; i++) {
        const int cost = A_MARKER * targets[i]->markers + cover[targets[i]->body] +
                         targets[i]->modifier - targets[i]->hits;
        best = cost < least ? i : best;
        least = MIN(least, cost);
    }
    return best;
}

bool tactics_worth_a_round(Temper temper, const Brigade *battery, const Brigade *target,
                           int halves_left)
{
    return !temper_thinks(temper) || target->markers == 0 || battery->rounds >= halves_left / 2;
}

int tactics_chance(const Rulebook *rules, const Brigade *charger, const Brigade *target,
                   const int modifiers[2])
{
    const Brigade *const units[2] = {charger, target};
    int multipliers[2] = {0}; /* in hundredths */
    for (int i = 0; i < 2; i++) {
        const SheetBlock block = rulebook_block(rules, units[i]->hits);
        const int markers = units[i]->markers + rules->melee.contact;
        const int level = block.morale + units[i]->modifier + modifiers[i] +
                          markers * rules->test.per_marker +
                          units[!i]->stands * rules->melee.per_stand;
        const int passes = CLAMP(level, 0, 100);
        multipliers[i] += 100 * block.strength;
        multipliers[!i] += 100 * (block.losses + markers) + passes * rules->melee.markers.pass +
                           (100 - passes) * rules->melee.markers.fail;
    }
    /* Of two even dice, the one with the smaller multiplier wins about half their ratio. */
    const int weaker =
        50 * MIN(multipliers[0], multipliers[1]) / MAX(MAX(multipliers[0], multipliers[1]), 1);
    return multipliers[0] < multipliers[1] ? weaker : 100 - weaker;
}

/* In hundredths. */
static int hits_with(const Rulebook *rules, const Brigade *unit, int markers)
{
    return MIN(forecast_hits(rules, rulebook_block(rules, unit->hits).morale + unit->modifier,
                             100 * markers),
               100 * (rulebook_boxes(rules) - unit->hits));
}

bool tactics_charge_pays(const Rulebook *rules, Temper temper, const Brigade *charger,
                         const Brigade *target, const int markers[2], int chance)
{
    const Brigade *const units[2] = {charger, target};
    const int engaged =
        rules->melee.contact + (rules->melee.markers.pass + rules->melee.markers.fail) / 2;
    int costs[2];
    for (int i = 0; i < 2; i++) {
        const int loses = i == 0 ? 100 - chance : chance;
        costs[i] = ((100 - loses) * hits_with(rules, units[i], markers[i] + engaged) +
                    loses * hits_with(rules, units[i], markers[i] + engaged + rules->melee.loser)) /
                       100 -
                   hits_with(rules, units[i], markers[i]);
    }
    const bool harmless = target->arm == ARM_ARTILLERY && target->rounds == 0;
    return !temper_thinks(temper) ||
           (!harmless && 100 * costs[1] >= (100 - rules->general.daring.at[temper]) * costs[0]);
}

int tactics_nerve(const Rulebook *rules, Temper temper, OrderKind order)
{
    if (!temper_thinks(temper))
        return temper == TEMPER_HEADLONG ? 0 : NEVER;
    if (order == ORDER_WITHDRAW || order == ORDER_WAIT)
        return NEVER;
    return rules->general.charge.at[temper] - (order == ORDER_ATTACK ? rules->general.zeal : 0);
}
