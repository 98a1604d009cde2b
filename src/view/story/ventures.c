#include "view/story/ventures.h"

#include "base/each.h"
#include "rules/campaign/victory.h"

/* What a venture's parts count for, beside a hex marched. */
enum {
    FOR_AN_ARMY = 3,
    FOR_A_LEADER = 6,
    FOR_A_TOWN = 5,
    FOR_A_NEEDED_TOWN = 15,
    FOR_A_FIGHT = 8,
    FOR_A_BATTLE = 20,
    LONGEST_COUNTED = 8,
    LEAST_WORTH = 6
};

typedef struct {
    const State *state;
    GHashTable *aims; /* Force -> Aim */
    GHashTable *open; /* Force -> Venture */
    GPtrArray *all;
    const CampaignEvent *operations[CAMPS];
} Search;

static void venture_free(gpointer venture)
{
    g_array_unref(((Venture *)venture)->route);
    g_array_unref(((Venture *)venture)->captures);
    g_free(venture);
}

/* A general's task outranks the orders that carry it out. */
static void note_aim(Search *search, guint index)
{
    const CampaignEvent *event = &state_event(search->state, index)->campaign;
    const Aim *old = g_hash_table_lookup(search->aims, event->force);
    const bool is_task = event->kind == CAMPAIGN_TASK;
    if (event->kind == CAMPAIGN_OPERATION)
        search->operations[campaign_camp(search->state->campaign, event->side) == 1] = event;
    if (!is_task && (event->kind != CAMPAIGN_ORDER || (old && old->task != TASK_NONE)))
        return;
    Aim aim = is_task ? (Aim){event->task.kind, event->task.goal, NULL, index}
                      : (Aim){TASK_NONE, event->order.goal, event->order.target, index};
    aim.given_at = old && old->goal == aim.goal ? old->given_at : index;
    g_hash_table_insert(search->aims, (Force *)event->force, g_memdup2(&aim, sizeof aim));
}

/* An order is forgotten once it has been carried out. */
static Aim take_aim(const Search *search, const CampaignEvent *move)
{
    const Aim *kept = g_hash_table_lookup(search->aims, move->force);
    const Aim aim = kept ? *kept : (Aim){.goal = NO_HEX};
    if (aim.task == TASK_NONE && !aim.target && aim.goal == move->move.to)
        g_hash_table_remove(search->aims, move->force);
    return aim;
}

static void add_march(const Search *search, guint index, Aim aim)
{
    const Event *event = state_event(search->state, index);
    const CampaignEvent *move = &event->campaign;
    Venture *venture = g_hash_table_lookup(search->open, move->force);
    if (!venture) {
        venture = g_new0(Venture, 1);
        *venture = (Venture){.route = g_array_append_vals(hexes_new(), &move->move.from, 1),
                             .first_aim = aim,
                             .first_turn = event->turn,
                             .captures = g_array_new(FALSE, FALSE, sizeof(guint))};
        g_hash_table_insert(search->open, (Force *)move->force, venture);
        g_ptr_array_add(search->all, venture);
    }
    if (venture->first_steps + 1 == venture->route->len && aim.goal == venture->first_aim.goal)
        venture->first_steps += move->move.route.steps;
    g_array_append_vals(venture->route, move->move.route.hexes, move->move.route.steps);
    venture->last = move;
    venture->aim = aim;
    venture->operation =
        search->operations[campaign_camp(search->state->campaign, move->side) == 1];
    venture->told_at = index;
    venture->turn = event->turn;
}

Hex ventures_scene_of_fighting(const Event *event)
{
    if (event->kind == EVENT_BATTLE)
        return event->battle->hex;
    return event_is_campaign(event, CAMPAIGN_FIGHT)   ? event->campaign.fight.hex
           : event_is_campaign(event, CAMPAIGN_SIEGE) ? event->campaign.siege.town
                                                      : NO_HEX;
}

/* A town is put down to the force that came to it in that turn. */
static void note_outcome(const Search *search, guint index)
{
    const Event *event = state_event(search->state, index);
    const bool is_capture = event_is_campaign(event, CAMPAIGN_TAKEN);
    const Hex hex = is_capture ? event->campaign.taken.town : ventures_scene_of_fighting(event);
    for (guint i = search->all->len; hex != NO_HEX && i-- > 0;) {
        Venture *venture = search->all->pdata[i];
        if (venture->last->move.to != hex ||
            g_hash_table_lookup(search->open, venture->last->force) != venture)
            continue;
        if (!is_capture) {
            /* In a later turn it was the enemy who came, and the march had ended. */
            venture->fighting = venture->turn == event->turn ? event : NULL;
            venture->fought_at = index;
            g_hash_table_remove(search->open, venture->last->force);
        } else if (venture->last->side == event->campaign.side && venture->turn == event->turn) {
            g_array_append_val(venture->captures, index);
            return;
        }
    }
}

/* A march that came to nothing is told only of a leader, or of the player's own, and only once. */
static bool is_news(const Venture *venture, guint from)
{
    const Aim aim = venture->aim;
    if (venture->fighting || venture->captures->len > 0)
        return true;
    return (venture->last->leader || aim.task == TASK_NONE) &&
           (aim.goal == NO_HEX || aim.given_at >= from || aim.goal == venture->last->move.to);
}

static int worth_of(const State *state, const Venture *venture)
{
    const CampaignEvent *last = venture->last;
    g_autoptr(GPtrArray) needed = victory_towns_needed(state, last->side);
    int worth =
        MIN(hexmap_distance(state->campaign->map, hexes_at(venture->route, 0), last->move.to),
            LONGEST_COUNTED);
    if (worth == 0)
        return 0;
    worth += (last->leader ? FOR_A_LEADER : 0) +
             (last->force->start != NO_HEX && !last->force->garrison ? FOR_AN_ARMY : 0) +
             (!venture->fighting                        ? 0
              : venture->fighting->kind == EVENT_BATTLE ? FOR_A_BATTLE
                                                        : FOR_A_FIGHT);
    for (guint i = 0; i < venture->captures->len; i++) {
        const Hex town =
            state_event(state, g_array_index(venture->captures, guint, i))->campaign.taken.town;
        worth += g_ptr_array_find(needed, hexmap_place(state->campaign->map, town), NULL)
                     ? FOR_A_NEEDED_TOWN
                     : FOR_A_TOWN;
    }
    return worth;
}

/* Of two forces that went to one place for one reason, the story needs only the chief. */
static bool is_repeated(const GPtrArray *chosen, const Venture *venture)
{
    FOR_EACH (const Venture, other, chosen)
        if (other->last->side == venture->last->side && !venture->last->leader &&
            venture->captures->len == 0 &&
            (other->last->move.to == venture->last->move.to ||
             (other->aim.goal == venture->aim.goal && venture->aim.goal != NO_HEX)))
            return true;
    return false;
}

static gint by_end(gconstpointer a, gconstpointer b)
{
    return (int)(*(const Venture *const *)a)->told_at - (int)(*(const Venture *const *)b)->told_at;
}

/* Takes them out of `all`. */
static GPtrArray *choose(const State *state, GPtrArray *all, guint from, const Side *only)
{
    GPtrArray *chosen = g_ptr_array_new_with_free_func(venture_free);
    while (chosen->len < VENTURES_TOLD) {
        guint best = 0;
        int most = 0;
        FOR_EACH (const Venture, venture, all) {
            const int worth = (only && venture->last->side != only) || !is_news(venture, from) ||
                                      is_repeated(chosen, venture)
                                  ? 0
                                  : worth_of(state, venture);
            best = worth > most ? venture_at : best;
            most = MAX(most, worth);
        }
        if (most < (chosen->len > 0 ? LEAST_WORTH : 1))
            break;
        g_ptr_array_add(chosen, g_ptr_array_steal_index(all, best));
    }
    g_ptr_array_sort(chosen, by_end);
    return chosen;
}

GPtrArray *ventures_find(const State *state, guint from, guint to, const Side *only)
{
    g_autoptr(GHashTable) aims = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) open = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(venture_free);
    Search search = {state, aims, open, all, {NULL}};
    for (guint i = 0; i < to; i++) {
        const Event *event = state_event(state, i);
        const CampaignEvent *move = &event->campaign;
        const bool moves = event_is_campaign(event, CAMPAIGN_MOVE);
        if (moves && move->move.cause <= CAUSE_FORCED_MARCH && move->move.from != NO_HEX &&
            move->move.route.steps > 0) {
            const Aim aim = take_aim(&search, move);
            if (i >= from)
                add_march(&search, i, aim);
        } else if (moves) {
            g_hash_table_remove(open, move->force);
        } else if (event->kind == EVENT_CAMPAIGN) {
            note_aim(&search, i);
        }
        if (i >= from)
            note_outcome(&search, i);
    }
    return choose(state, all, from, only);
}
