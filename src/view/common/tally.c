#include "view/common/tally.h"

#include "base/each.h"
#include "rules/battle/ending.h"

bool tally_includes(const Tally *tally, const Event *event)
{
    return event->in_battle && event->battle == tally->battle;
}

bool tally_is_action(const Event *event)
{
    return event->kind == EVENT_FIRE || event->kind == EVENT_ROUND ||
           event->kind == EVENT_CONTACT || event->kind == EVENT_WON || event->kind == EVENT_TEST ||
           event->kind == EVENT_HITS || event->kind == EVENT_STATE;
}

static void find_events(Tally *tally, const State *state)
{
    tally->halves = tally->battle->half;
    bool begun = false;
    for (tally->to = 0; tally->to < state->events->len; tally->to++) {
        const Event *event = state_event(state, tally->to);
        if (tally_includes(tally, event))
            begun = true;
        else if (event->in_battle && begun)
            break;
        else if (event->in_battle)
            tally->from = tally->to + 1;
        if (tally_includes(tally, event) && tally_is_action(event))
            tally->halves = MAX(tally->halves, event->half + 1);
    }
}

static void count_hits(Tally *tally, const Event *event, int camp)
{
    const HitsTaken taken_then = {event->half, event->hits.after - event->hits.before,
                                  event->hits.failed};
    GArray *hits_taken = g_hash_table_lookup(tally->hits_taken, event->unit);
    HitsTaken *last =
        hits_taken->len > 0 ? &g_array_index(hits_taken, HitsTaken, hits_taken->len - 1) : NULL;
    if (last && last->half == taken_then.half)
        *last = (HitsTaken){taken_then.half, last->hits + taken_then.hits,
                            last->failed || taken_then.failed};
    else
        g_array_append_val(hits_taken, taken_then);
    tally->hits[camp][taken_then.half] += taken_then.hits;
    tally->camps[camp].hits += taken_then.hits;
}

static void count_event(Tally *tally, const Event *event)
{
    const Participant *part = battle_participant(tally->battle, event->unit);
    if (!part)
        return;
    CampTally *camp = &tally->camps[part->camp];
    if (event->kind == EVENT_HITS) {
        count_hits(tally, event, part->camp);
    } else if (event->kind == EVENT_TEST) {
        camp->tests++;
        camp->passed += event->test.result.passed;
    }

    camp->rounds += event->kind == EVENT_ROUND;
}

Tally *tally_new(const State *state, const Battle *battle)
{
    Tally *tally = g_new0(Tally, 1);
    tally->battle = battle;
    tally->hits_taken = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    find_events(tally, state);
    for (int camp = 0; camp < CAMPS; camp++)
        tally->hits[camp] = g_new0(int, (gsize)tally->halves + 1);
    FOR_EACH (const Participant, part, battle->participants) {
        CampTally *camp = &tally->camps[part->camp];
        camp->units++;
        camp->stands += part->stands;
        camp->hits_before += part->hits_before;
        camp->destroyed += part->destroyed;
        camp->melees_won += part->melees_won;
        g_hash_table_insert(tally->hits_taken, part->unit,
                            g_array_new(FALSE, FALSE, sizeof(HitsTaken)));
    }
    for (guint i = tally->from; i < tally->to; i++)
        if (tally_includes(tally, state_event(state, i)))
            count_event(tally, state_event(state, i));
    return tally;
}

void tally_free(Tally *tally)
{
    for (int camp = 0; camp < CAMPS; camp++)
        g_free(tally->hits[camp]);
    g_hash_table_unref(tally->hits_taken);
    g_free(tally);
}

int tally_unit_hits(const Tally *tally, const Unit *unit)
{
    const GArray *hits_taken = g_hash_table_lookup(tally->hits_taken, unit);
    int hits = 0;
    for (guint i = 0; i < hits_taken->len; i++)
        hits += g_array_index(hits_taken, HitsTaken, i).hits;
    return hits;
}

double *tally_losses(const State *state, const Tally *tally, int camp)
{
    const Battle *battle = tally->battle;
    const Rulebook *rules = state_rules_at(state, battle->last_line);
    g_autofree LossCount *counts = g_new0(LossCount, (gsize)tally->halves + 1);
    FOR_EACH (const Participant, part, battle->participants) {
        const GArray *taken = g_hash_table_lookup(tally->hits_taken, part->unit);
        const bool battery = unit_identity(part->unit, battle->last_line).arm == ARM_ARTILLERY;
        int hits = part->hits_before;
        guint next = 0;
        for (int half = part->came_in; part->camp == camp && half <= tally->halves; half++) {
            for (; next < taken->len && g_array_index(taken, HitsTaken, next).half < half; next++)
                hits += g_array_index(taken, HitsTaken, next).hits;
            loss_count_add(&counts[half], battery, hits,
                           unit_boxes(part->unit, rules, battle->last_line));
        }
    }
    double *shares = g_new(double, (gsize)tally->halves + 1);
    for (int half = 0; half <= tally->halves; half++) {
        const Losses losses = losses_of(counts[half]);
        shares[half] = 100.0 * losses.hits / MAX(losses.boxes, 1);
    }
    return shares;
}

int tally_destroyed_in(const Tally *tally, const Participant *part)
{
    const GArray *taken = g_hash_table_lookup(tally->hits_taken, part->unit);
    return part->destroyed && taken->len > 0
               ? battle_bound(g_array_index(taken, HitsTaken, taken->len - 1).half)
               : 0;
}
