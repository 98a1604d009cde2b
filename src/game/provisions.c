#include "game/provisions.h"

#include "base/each.h"
#include "load/rule_keys.h"
#include "rules/campaign/food.h"

static gint64 eaten_by(const Force *force, const Rulebook *rules)
{
    return food_for_men(rules, force_men(force, rules));
}

static int within_limit(const char *key, gint64 number)
{
    return (int)MIN(number, rule_key_find(key, NOWHERE, NULL)->most);
}

/* A town feeds any stack that begins together, or half an army. Rations take foot across the map,
 * though they activate only every other turn.
 */
void provisions_choose(const State *state, Rulebook *rules)
{
    const HexMap *map = state->campaign->map;
    g_autofree gint64 *stacks = g_new0(gint64, (gsize)map->columns * (gsize)map->rows);
    gint64 armies[CAMPS] = {0};
    gint64 yield = rules->food.yield;
    FOR_EACH (const Force, force, state->roster->forces) {
        const int camp = campaign_camp(state->campaign, force->side);
        if (camp == NO_CAMP)
            continue;
        armies[camp] += eaten_by(force, rules);
        stacks[force->entry] += eaten_by(force, rules);
        yield = MAX(yield, MAX(stacks[force->entry], (armies[camp] + 1) / 2));
    }
    const int crossing =
        (map->columns + map->rows) / (rules->activation.on ? 1 : 2) / MAX(rules->movement.foot, 1);
    rules->strategy.rations =
        within_limit("strategy.rations", MAX(rules->strategy.rations, crossing));
    rules->food.yield = within_limit("food.yield", yield);
    rules->food.stock = within_limit("food.stock", yield * rules->strategy.rations);
}

char *provisions_issue(const Xml *scenario, const State *state, const Rulebook *rules)
{
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(XmlEdit));
    g_autoptr(GPtrArray) amounts = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_ELEMENT (element, scenario->root) {
        if (xml_is(element, "reinforcement") && !xml_optional(scenario, element, "rations")) {
            g_ptr_array_add(amounts, g_strdup_printf("%d", rules->strategy.rations));
            g_array_append_vals(
                edits, &(XmlEdit){element, "rations", amounts->pdata[amounts->len - 1]}, 1);
        }
        FOR_EACH_ELEMENT (child, element) {
            if (!xml_is(child, "force") || xml_optional(scenario, child, "food"))
                continue;
            const Force *force = roster_force(state->roster, xml_optional(scenario, child, "id"));
            g_ptr_array_add(amounts, g_strdup_printf("%d", (int)MIN(eaten_by(force, rules) *
                                                                        rules->strategy.rations,
                                                                    FOOD_MOST)));
            g_array_append_vals(edits, &(XmlEdit){child, "food", amounts->pdata[amounts->len - 1]},
                                1);
        }
    }
    return xml_rewrite(scenario, edits);
}
