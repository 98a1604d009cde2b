#include "view/story/legs.h"

#include "base/each.h"
#include "base/text.h"
#include "view/story/names.h"

#include <string.h>

enum { LEGS_TOLD = 2, NAMED = 2, WORDINGS = 4, PLACES_ON_A_ROUTE = 6 };

/* How a leg ends, with regard to the nearest place. */
typedef enum { ENDS_TAKING, ENDS_AT, ENDS_PAST, ENDS_NEARER, ENDS_OUTSIDE, ENDINGS } Ending;

typedef struct {
    const Place *place; /* NULL if the leg is not worth telling */
    Ending ending;
} Goal;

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
    return story_the(writer, name);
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
        const CampaignEvent *event = story_event(writer, i, CAMPAIGN_MOVE);
        if (!event || event->side != side || event->move.cause > CAUSE_FORCED_MARCH ||
            event->move.from == NO_HEX || event->move.to == NO_HEX)
            continue;
        Leg *leg = g_hash_table_lookup(by_force, event->force);
        if (!leg) {
            leg = g_memdup2(&(Leg){event, event->move.from, 0, g_ptr_array_new()}, sizeof *leg);
            g_hash_table_insert(by_force, (Force *)event->force, leg);
            g_ptr_array_add(legs, leg);
        }
        leg->last = event;
        leg->steps += event->move.route.steps;
        for (guint step = 0; step < event->move.route.steps; step++) {
            Place *town = hexmap_place(writer->state->campaign->map, event->move.route.hexes[step]);
            if (town && !g_ptr_array_find(leg->towns, town, NULL))
                g_ptr_array_add(leg->towns, town);
        }
    }
    g_ptr_array_sort(legs, by_rank);
    return legs;
}

const Event *legs_last_capture(const Writer *writer, Hex town)
{
    for (guint i = writer->to; i-- > writer->from;) {
        const CampaignEvent *event = story_event(writer, i, CAMPAIGN_TAKEN);
        if (event && event->taken.town == town)
            return state_event(writer->state, i);
    }
    return NULL;
}

/* Whether the town passed to the force's side as the force came in, with no fighting. */
static bool took(const Writer *writer, const Force *force, Hex town)
{
    const Event *capture = legs_last_capture(writer, town);
    bool came = false;
    for (guint i = writer->from; capture && i < writer->to; i++) {
        const CampaignEvent *siege = story_event(writer, i, CAMPAIGN_SIEGE);
        const CampaignEvent *met = story_event(writer, i, CAMPAIGN_MEETING);
        const CampaignEvent *move = story_event(writer, i, CAMPAIGN_MOVE);
        if ((siege && siege->siege.town == town) || (met && met->meeting.hex == town))
            return false;
        came |= move && move->force == force && move->move.to == town &&
                move->side == capture->campaign.side &&
                state_event(writer->state, i)->turn == capture->turn;
    }
    return came;
}

static Goal goal_of(const Writer *writer, const Leg *leg)
{
    const HexMap *map = writer->state->campaign->map;
    const Hex to = leg->last->move.to;
    const Place *nearest = hexmap_nearest_place(map, to);
    if (!nearest || to == leg->from)
        return (Goal){0};
    if (took(writer, leg->last->force, nearest->hex))
        return (Goal){nearest, ENDS_TAKING};
    if (nearest->hex == to)
        return (Goal){nearest, ENDS_AT};
    if (nearest->hex == leg->from)
        return (Goal){leg->last->leader ? nearest : NULL, ENDS_OUTSIDE};
    if (g_ptr_array_find(leg->towns, nearest, NULL))
        return (Goal){nearest, ENDS_PAST};
    const bool nearer =
        hexmap_distance(map, to, nearest->hex) < hexmap_distance(map, leg->from, nearest->hex);
    return (Goal){nearer ? nearest : NULL, ENDS_NEARER};
}

static bool is_same_goal(Goal one, Goal other)
{
    return one.place == other.place && one.ending == other.ending;
}

/* The chief forces that made for the goal, and what they did. */
static const char *clause_for(Writer *writer, const GPtrArray *legs, Goal goal, guint wording)
{
    static const char *const plain[ENDINGS][WORDINGS] = {
        [ENDS_TAKING] = {"occupied", "took", "seized", "secured"},
        [ENDS_AT] = {"marched to", "reached", "moved to", "pushed on to"},
        [ENDS_PAST] = {"marched through", "went by way of", "passed through", "pushed on past"},
        [ENDS_NEARER] = {"marched towards", "drew nearer to", "moved towards", "approached"},
        [ENDS_OUTSIDE] = {"marched out of", "left", "moved out of", "set out from"}};
    /* The words before the start, and between it and the goal. */
    static const char *const whence[ENDINGS][WORDINGS][2] = {
        [ENDS_TAKING] = {{"marched from", "to occupy"}, {NULL}, {"came from", "and took"}},
        [ENDS_AT] = {{"marched from", "to"}, {NULL}, {"moved from", "to"}, {"went on from", "to"}},
        [ENDS_NEARER] = {{"marched from", "towards"},
                         {"left", "in the direction of"},
                         {NULL},
                         {"set out from", "towards"}}};
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const Place *start = NULL;
    int rank = 0;
    FOR_EACH (const Leg, leg, legs)
        if (is_same_goal(goal_of(writer, leg), goal) && rank_of(leg) >= rank &&
            names->len < NAMED) {
            rank = rank_of(leg);
            start = names->len == 0 ? hexmap_place(writer->state->campaign->map, leg->from) : NULL;
            story_add_once(names, legs_who(writer, leg->last));
        }
    const char *who = story_list(writer, names, NAMED);
    const char *const *words = whence[goal.ending][wording % WORDINGS];
    return start && words[0] && !strstr(who, start->name)
               ? story_text(writer, "%s %s %s %s %s", who, words[0], start->name, words[1],
                            goal.place->name)
               : story_text(writer, "%s %s %s", who, plain[goal.ending][wording % WORDINGS],
                            goal.place->name);
}

bool legs_tell(Writer *writer, const Side *side, guint wording, bool second, GArray *told)
{
    g_autoptr(GPtrArray) legs = legs_of(writer, side);
    Goal goals[LEGS_TOLD] = {0};
    const char *clauses[LEGS_TOLD] = {"", ""};
    guint count = 0;
    FOR_EACH (const Leg, leg, legs) {
        const Goal goal = count < LEGS_TOLD ? goal_of(writer, leg) : (Goal){0};
        const bool notable =
            count == 0 || leg->last->leader ||
            (rank_of(leg) > 0 && hexmap_town(writer->state->campaign->map, leg->last->move.to));
        if (!goal.place || !notable || is_same_goal(goal, goals[0]))
            continue;
        if (goal.ending == ENDS_TAKING)
            g_array_append_val(told, goal.place->hex);
        goals[count] = goal;
        clauses[count] = clause_for(writer, legs, goal, wording + count + (second ? LEGS_TOLD : 0));
        count++;
    }
    const char *const openings[] = {"Meanwhile ",
                                    story_text(writer, "On the %s side, ", side->name),
                                    story_text(writer, "In the %s camp, ", side->name)};
    const char *const links[] = {", and ", " while ", "; "};
    if (count > 0)
        writer_say(writer, "%s%s%s%s.", second ? openings[wording % G_N_ELEMENTS(openings)] : "",
                   clauses[0],
                   count > 1 ? links[(wording + second * 2U) % G_N_ELEMENTS(links)] : "",
                   clauses[1]);
    return count > 0;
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
