#include "view/story/episodes.h"

#include "base/each.h"
#include "rules/table/plan_field.h"
#include "view/common/past_positions.h"

static void add_to(GHashTable *counts, gconstpointer key, int more)
{
    g_hash_table_insert(counts, (gpointer)key,
                        GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, key)) + more));
}

static int count_of(GHashTable *counts, gconstpointer key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(counts, key));
}

static gconstpointer group_of(const Unit *unit)
{
    return unit_division(unit) ? (gconstpointer)unit_division(unit) : unit->side;
}

static bool belongs_to(const Unit *unit, const Sufferer *group)
{
    return group_of(unit) == (group->formation ? (gconstpointer)group->formation : group->side);
}

bool episode_has_destroyed(const EpisodeFacts *facts, const Unit *unit)
{
    return g_ptr_array_find(facts->destroyed[0], unit, NULL) ||
           g_ptr_array_find(facts->destroyed[1], unit, NULL);
}

/* `hits` are by Unit, and by division. */
static void find_worst(EpisodeFacts *facts, const State *state, const Battle *battle,
                       GHashTable *hits)
{
    FOR_EACH (const Participant, part, battle->participants) {
        const int taken = count_of(hits, group_of(part->unit));
        if (taken > facts->worst[part->camp].hits)
            facts->worst[part->camp] =
                (Sufferer){part->unit->side, unit_division(part->unit), part->camp, taken, NULL, 0};
    }
    FOR_EACH (const Participant, part, battle->participants) {
        Sufferer *worst = &facts->worst[part->camp];
        const int percent =
            100 * count_of(hits, part->unit) /
            unit_boxes(part->unit, state_rules_at(state, battle->last_line), battle->last_line);
        if (percent > worst->worst_percent && belongs_to(part->unit, worst) &&
            !episode_has_destroyed(facts, part->unit)) {
            worst->worst = part->unit;
            worst->worst_percent = percent;
        }
    }
}

static void find_melee(EpisodeFacts *facts, const State *state, const Battle *battle,
                       Episode episode, GHashTable *hits)
{
    enum { FOR_A_SQUARE = 5, FOR_AN_END = 8 };
    const Event *contact = NULL;
    int best = -1;
    for (guint i = episode.from; i < episode.to; i++) {
        const Event *event = state_event(state, i);
        contact = event->kind == EVENT_CONTACT ? event : event->kind == EVENT_WON ? NULL : contact;
        if (event->kind != EVENT_MELEE && event->kind != EVENT_WON)
            continue;
        const bool first_wins = event->kind == EVENT_WON || event->contest.winner == 0;
        const Unit *winner = first_wins ? event->unit : event->other;
        const Unit *loser = first_wins ? event->other : event->unit;
        const Participant *part = battle_participant(battle, winner);
        if (!part)
            continue;
        facts->melees_won[part->camp]++;
        const int worth = MAX(count_of(hits, loser), 0) +
                          (episode_has_destroyed(facts, loser) ? FOR_AN_END : 0) +
                          (contact && contact->contact.caught == loser ? FOR_A_SQUARE : 0);
        /* A success that was undone in the same bound would mislead. */
        if (worth > best || loser == facts->winner) {
            best = worth;
            facts->melee = event;
            facts->contact = contact;
            facts->winner = winner;
            facts->loser = loser;
        }
    }
}

EpisodeFacts episode_facts(const State *state, const Battle *battle, Episode episode)
{
    EpisodeFacts facts = {.worst[1].camp = 1, .destroyed = {g_ptr_array_new(), g_ptr_array_new()}};
    g_autoptr(GHashTable) hits = g_hash_table_new(NULL, NULL);
    for (guint i = episode.from; i < episode.to; i++) {
        const Event *event = state_event(state, i);
        const Participant *part =
            event->kind == EVENT_HITS ? battle_participant(battle, event->unit) : NULL;
        if (!part)
            continue;
        const int taken = event->hits.after - event->hits.before;
        add_to(hits, event->unit, taken);
        add_to(hits, group_of(event->unit), taken);
        facts.hits[part->camp] += taken;
        g_ptr_array_remove(facts.destroyed[part->camp], part->unit);
        if (event->hits.destroyed)
            g_ptr_array_add(facts.destroyed[part->camp], part->unit);
    }
    find_worst(&facts, state, battle, hits);
    find_melee(&facts, state, battle, episode, hits);
    return facts;
}

void episode_facts_clear(EpisodeFacts *facts)
{
    for (int camp = 0; camp < CAMPS; camp++)
        g_ptr_array_unref(facts->destroyed[camp]);
}

static int hits_on(const State *state, Episode episode, const Unit *unit)
{
    int hits = 0;
    for (guint i = episode.from; i < episode.to; i++) {
        const Event *event = state_event(state, i);
        hits += event->kind == EVENT_HITS && event->unit == unit
                    ? event->hits.after - event->hits.before
                    : 0;
    }
    return hits;
}

Firers episode_firers(const State *state, Episode episode, const Sufferer *target, const Unit *only)
{
    Firers firers = {0};
    g_autoptr(GHashTable) harm = g_hash_table_new(NULL, NULL);
    int guns_lead = 0;
    for (guint i = episode.from; i < episode.to; i++) {
        const Event *event = state_event(state, i);
        if (event->kind != EVENT_FIRE || !event->unit->side || !belongs_to(event->other, target) ||
            (only && event->other != only))
            continue;
        const int hits = hits_on(state, (Episode){episode.bound, i, episode.to}, event->other);
        if (hits <= 0)
            continue;
        guns_lead += event->fire.battery ? hits : -hits;
        firers.batteries += event->fire.battery && count_of(harm, event->unit) == 0;
        add_to(harm, event->fire.battery ? event->unit : group_of(event->unit), hits);
        if (!event->fire.battery && (!firers.chief || count_of(harm, group_of(event->unit)) >
                                                          count_of(harm, group_of(firers.chief))))
            firers.chief = event->unit;
    }
    firers.mostly_guns = guns_lead > 0;
    return firers;
}

/* Where the unit stood when it was first shot at or charged in the episode; or else `otherwise`. */
static Spot spot_when_attacked(const State *state, const Tally *tally, Episode episode,
                               const Unit *unit, Spot otherwise)
{
    g_autofree Stance *stances = past_positions_new(tally->battle);
    for (guint i = tally->from; i < episode.to; i++) {
        const Event *event = state_event(state, i);
        past_positions_follow(stances, tally->battle, event);
        if (i >= episode.from && (event->kind == EVENT_FIRE || event->kind == EVENT_CONTACT) &&
            event->other == unit)
            return past_positions_spot(stances, tally->battle, unit);
    }
    return otherwise;
}

/* None is named for a unit that was hit in one place and driven to another. */
const char *episode_site(const State *state, const Tally *tally, Episode episode,
                         const EpisodeFacts *facts, int camp)
{
    const Battle *battle = tally->battle;
    const Unit *unit = facts->worst[camp].worst;
    FOR_EACH (const Unit, destroyed, facts->destroyed[camp])
        unit = unit_division(destroyed) == facts->worst[camp].formation ? destroyed : unit;
    g_autofree Stance *stances = past_positions_after(state, tally, episode.bound);
    const Spot at = past_positions_spot(stances, battle, unit);
    const Spot hit = spot_when_attacked(state, tally, episode, unit, at);
    if (!spot_is(at) || !spot_is(hit))
        return NULL;
    const Field *field = field_of(state, battle);
    const Site *site = field_site_around(field, at);
    return site && site == field_site_around(field, hit) ? site->name : NULL;
}
