#include "view/story/legs.h"

#include "base/each.h"
#include "base/text.h"
#include "view/story/names.h"

#include <string.h>

enum { LEGS_TOLD = 2, NAMED = 2, PLACES_ON_A_ROUTE = 6 };

typedef struct {
    const CampaignEvent *last; /* its latest march */
    Hex from;
    guint steps;
    GPtrArray *towns; /* Place: that it came to, in order */
} Leg;

const char *legs_who(Writer *writer, const CampaignEvent *event)
{
    const Force *force = event->force;
    const char *name = force->name;
    if (event->leader)
        return event->leader;
    if (g_str_has_prefix(name, PART_OF))
        return story_text(writer, "a detachment of %s", story_army(writer, event->side->name));
    if (g_str_equal(name, force->id))
        return story_text(writer, "a column of %s", story_army(writer, event->side->name));
    /* "the Goliad garrison", but "Ewell's Division" and "Urrea". */
    const bool common = g_regex_match_simple(
        "^(?!the "
        ")[^’']*\\b(army|corps|garrison|wing|reserves?|guard|brigade|division|column|legion|"
        "militia|volunteers|replacements|recruits|cavalry|force|department|contingent|cohorts|"
        "horse|guns|korps|riders|clans|men)\\b",
        name, G_REGEX_CASELESS, 0);
    return common ? story_text(writer, "the %s", name) : name;
}

const char *legs_where(Writer *writer, Hex hex)
{
    const Place *nearest = hexmap_nearest_place(writer->state->campaign->map, hex);
    return nearest ? story_text(writer, "%s %s", nearest->hex == hex ? "at" : "near", nearest->name)
                   : "in open country";
}

static void leg_free(gpointer leg)
{
    g_ptr_array_unref(((Leg *)leg)->towns);
    g_free(leg);
}

/* A force with a leader counts for most, and a detachment or a late arrival for least. */
static int rank_of(const Leg *leg)
{
    return leg->last->leader ? 2 : leg->last->force->start != NO_HEX;
}

static gint by_rank(gconstpointer a, gconstpointer b)
{
    const Leg *one = *(const Leg *const *)a;
    const Leg *other = *(const Leg *const *)b;
    return rank_of(one) != rank_of(other) ? rank_of(other) - rank_of(one)
                                          : (int)other->steps - (int)one->steps;
}

/* An array of Leg. */
static GPtrArray *legs_of(const Writer *writer, const Side *side)
{
    GPtrArray *legs = g_ptr_array_new_with_free_func(leg_free);
    g_autoptr(GHashTable) by_force = g_hash_table_new(NULL, NULL);
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *event = &state_event(writer->state, i)->campaign;
        if (!event_is_campaign(state_event(writer->state, i), CAMPAIGN_MOVE) ||
            event->side != side || event->move.cause > CAUSE_FORCED_MARCH ||
            event->move.from == NO_HEX || event->move.to == NO_HEX)
            continue;
        Leg *leg = g_hash_table_lookup(by_force, event->force);
        if (!leg) {
            leg = g_memdup2(&(Leg){event, event->move.from, 0, g_ptr_array_new()}, sizeof *leg);
            g_hash_table_insert(by_force, (Force *)event->force, leg);
            g_ptr_array_add(legs, leg);
        }
        leg->last = event;
        leg->steps += event->move.steps;
        for (guint step = 0; step < event->move.steps; step++) {
            Place *town = hexmap_place(writer->state->campaign->map, event->move.route[step]);
            if (town && !g_ptr_array_find(leg->towns, town, NULL))
                g_ptr_array_add(leg->towns, town);
        }
    }
    g_ptr_array_sort(legs, by_rank);
    return legs;
}

/* "to Leipzig", "towards Leipzig" or "beyond Leipzig"; NULL if it ended where it began. */
static const char *goal_of(Writer *writer, const Leg *leg)
{
    const HexMap *map = writer->state->campaign->map;
    const Hex to = leg->last->move.to;
    const Place *nearest = hexmap_nearest_place(map, to);
    if (!nearest || to == leg->from)
        return NULL;
    const bool passed = g_ptr_array_find(leg->towns, nearest, NULL);
    const bool nearer =
        hexmap_distance(map, to, nearest->hex) < hexmap_distance(map, leg->from, nearest->hex);
    return story_text(writer, "%s %s",
                      nearest->hex == to          ? "to"
                      : passed                    ? "past"
                      : nearer                    ? "towards"
                      : nearest->hex == leg->from ? "out of"
                                                  : "beyond",
                      nearest->name);
}

bool legs_tell(Writer *writer, const Side *side, guint wording, bool second)
{
    static const char *const verbs[] = {"marched", "moved", "went", "pushed on", "took the road"};
    g_autoptr(GPtrArray) legs = legs_of(writer, side);
    g_autoptr(GPtrArray) goals = g_ptr_array_new();
    FOR_EACH (const Leg, leg, legs)
        if (goals->len < LEGS_TOLD && goal_of(writer, leg) &&
            (goals->len == 0 || leg->last->leader ||
             (rank_of(leg) > 0 && hexmap_town(writer->state->campaign->map, leg->last->move.to))))
            story_add_once(goals, goal_of(writer, leg));
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    FOR_EACH (const char, goal, goals) {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        const Place *start = NULL;
        int rank = 0;
        FOR_EACH (const Leg, leg, legs)
            if (g_strcmp0(goal_of(writer, leg), goal) == 0 && rank_of(leg) >= rank &&
                names->len < NAMED) {
                rank = rank_of(leg);
                start =
                    names->len == 0 ? hexmap_place(writer->state->campaign->map, leg->from) : NULL;
                story_add_once(names, legs_who(writer, leg->last));
            }
        const char *from =
            start && !g_str_has_suffix(goal, start->name) && !strstr(names->pdata[0], start->name)
                ? story_text(writer, " from %s", start->name)
                : "";
        story_add_once(clauses, story_text(writer, "%s%s%s%s %s", story_list(writer, names, NAMED),
                                           goal_at == 0 ? " " : "",
                                           goal_at == 0 ? verbs[wording % G_N_ELEMENTS(verbs)] : "",
                                           from, goal));
    }
    if (clauses->len == 0)
        return false;
    const char *text = story_text(writer, "%s%s%s", (const char *)clauses->pdata[0],
                                  clauses->len > 1 ? ", and " : "",
                                  clauses->len > 1 ? (const char *)clauses->pdata[1] : "");
    const char *const turns[] = {"Meanwhile", story_text(writer, "On the %s side,", side->name)};
    writer_say(writer, "%s%s%s.", second ? turns[wording / 2 % 2] : "", second ? " " : "", text);
    return true;
}

void legs_tell_routes(Writer *writer, const Side *side)
{
    static const char *const verbs[] = {" went by ", " found a way through ", " had been to "};
    g_autoptr(GPtrArray) legs = legs_of(writer, side);
    guint told = 0;
    FOR_EACH (const Leg, leg, legs) {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        FOR_EACH (const Place, town, leg->towns)
            story_add_once(names, town->name);
        if (names->len > 0 && told < G_N_ELEMENTS(verbs))
            writer_say(writer, "%s%s%s.", legs_who(writer, leg->last), verbs[told++],
                       story_list(writer, names, PLACES_ON_A_ROUTE));
    }
}
