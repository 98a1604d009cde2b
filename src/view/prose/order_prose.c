#include "view/prose/campaign_events.h"

#include "base/text.h"
#include "rules/campaign/halts.h"
#include "view/common/labels.h"

/* The places on the way or, if there are none, a hex at about each third of it. */
static char *landmarks(const HexMap *map, const Hex *route, guint steps)
{
    enum { FEW = 4 };
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = 0; i + 1 < steps; i++)
        if (steps <= FEW || hexmap_place(map, route[i]))
            g_ptr_array_add(names, g_strdup(hexmap_name(map, route[i])));
    const bool unnamed = names->len == 0 && steps > FEW;
    for (guint third = 1; unnamed && third <= 2; third++)
        g_ptr_array_add(names, g_strdup(hexmap_name(map, route[third * steps / 3 - 1])));
    return text_list(strings_items(names), "and");
}

char *order_prose_way(const State *state, const CampaignEvent *event)
{
    const guint steps = event->way.route.steps;
    g_autofree char *by = landmarks(state->campaign->map, event->way.route.hexes, steps);
    g_autofree char *when = label_turn(state, event->way.turn);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s has %u hex%s to go%s%s", event->force->id, steps,
                    steps == 1 ? "" : "es", *by ? ", by " : "", by);
    if (event->way.passes)
        g_string_append_printf(text, ", passing near %s", event->way.passes->id);
    g_string_append_printf(text, ", and should arrive %s %s.", event->way.likely ? "about" : "in",
                           when);
    return g_string_free(text, FALSE);
}

char *order_prose_alert(const State *state, const CampaignEvent *event)
{
    const HexMap *map = state->campaign->map;
    const Alert alert = event->alert;
    const Force *force = event->force;
    g_autofree char *why = NULL;
    switch (alert.kind) {
    case ALERT_ENEMY_NEAR:
        why = g_strdup_printf("%s has come within %d hex%s of %s, at %s", force->id, alert.hexes,
                              alert.hexes == 1 ? "" : "es", alert.enemy->id,
                              hexmap_name(map, alert.hex));
        break;
    case ALERT_HUNGER:
        why = g_strdup_printf("%s will go hungry at the end of %s turn", force->id,
                              alert.turns_fed ? "next" : "this");
        break;
    case ALERT_ORDER_DONE:
        why = alert.hex == NO_HEX ? g_strdup_printf("the order of %s is done", force->id)
                                  : g_strdup_printf("%s is at %s, with no more orders", force->id,
                                                    hexmap_name(map, alert.hex));
        break;
    case ALERT_ORDER_BLOCKED:
        why = halt_text(map, force, (Halt){alert.reason, alert.hex, state->rules.occupation.men});
        break;
    case ALERT_PLAN_ENDED:
        why = g_strdup_printf("the plan of the %s side is at an end", event->side->name);
        break;
    }
    return g_strdup_printf("STOP: %s.", why);
}
