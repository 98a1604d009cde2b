/* weather, initiative and activate: the dice with which a turn begins. */
#include "game/entries.h"

#include "campaign/activation.h"
#include "campaign/initiative.h"
#include "campaign/weather.h"
#include "game/atlas.h"

void entry_weather(Entry *entry)
{
    if (!atlas_open(entry, entry->state->rules.weather.on, "weather"))
        return;
    Outcome outcome = throws_read_outcome(entry, entry_next(entry), D6);
    int weather = WEATHER_FAIR;
    if (outcome.said)
        value_choice((Value){"the weather", outcome.said, outcome.die.at}, WEATHER_NAMES, &weather,
                     entry->faults);
    if (!entry_ready(entry) ||
        (!throws_settle(entry, &outcome, NULL, "the weather") && !outcome.said))
        return;
    const int rolled =
        outcome.die.face ? (int)weather_after(entry->state, outcome.die.face) : weather;
    throws_check_outcome(entry, outcome, rolled == weather);
    weather = outcome.said ? weather : rolled;
    weather_set(&entry->umpire, (Weather)weather, outcome.die.face);
    throws_store_outcome(entry, " ", outcome, WEATHER_NAMES[weather]);
}

/* Each camp's dice, through any ties. */
typedef struct {
    GArray *given[CAMPS]; /* Throw */
    GArray *cast[CAMPS];
    int best[CAMPS]; /* of the last round */
} Pools;

static void pools_clear(Pools *pools)
{
    for (int camp = 0; camp < CAMPS; camp++) {
        g_array_unref(pools->given[camp]);
        g_array_unref(pools->cast[camp]);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pools, pools_clear)

static void read_pools(Entry *entry, Pools *pools)
{
    for (int camp = 0; camp < CAMPS; camp++) {
        pools->given[camp] = throws_read_list(entry, NULL, NOWHERE, D6);
        pools->cast[camp] = throws_read_list(entry, NULL, NOWHERE, D6);
    }
    for (Pair pair; entry_pair(entry, &pair);) {
        const int camp = atlas_camp(entry, &(Word){.text = pair.key, .at = pair.at});
        g_autoptr(GArray) dice = throws_read_list(entry, pair.text, pair.at, D6);
        if (camp != NO_CAMP)
            g_array_append_vals(pools->given[camp], dice->data, dice->len);
    }
}

/* False if a die is missing. */
static bool cast_pool(Entry *entry, Pools *pools, int camp)
{
    const char *side = entry->state->campaign->camps[camp].side->name;
    const int count = initiative_dice(entry->state, camp);
    const bool again = pools->cast[camp]->len > 0;
    pools->best[camp] = 0;
    for (int i = 0; i < count; i++) {
        Throw die = throws_nth(pools->given[camp], pools->cast[camp]->len);
        if (!throws_cast(entry, &die, D6, "initiative", side)) {
            faults_add(entry->faults, entry_misfit(entry), die.at,
                       "%s%s rolls %d %s for the initiative",
                       again ? "that is a tie, so both roll again: " : "", side, count,
                       count == 1 ? "die" : "dice");
            throws_help_with_missing(
                entry,
                "give them with commas between, after any that tied; or roll to have them rolled");
            return false;
        }
        g_array_append_val(pools->cast[camp], die);
        pools->best[camp] = MAX(pools->best[camp], die.face);
    }
    return true;
}

/* NO_CAMP if a die is missing. */
static int roll_off(Entry *entry, Pools *pools)
{
    do {
        const bool first = cast_pool(entry, pools, 0);
        if (!cast_pool(entry, pools, 1) || !first)
            return NO_CAMP;
    } while (pools->best[0] == pools->best[1]);
    for (int camp = 0; camp < CAMPS; camp++) {
        throws_report_spare(entry, throws_nth(pools->given[camp], pools->cast[camp]->len));
        entry_store_name(entry, " ", entry->state->campaign->camps[camp].side->name);
        for (guint i = 0; i < pools->cast[camp]->len; i++)
            throws_store(entry, i == 0 ? "=" : ",", throws_nth(pools->cast[camp], i));
    }
    return pools->best[1] > pools->best[0];
}

void entry_initiative(Entry *entry)
{
    if (!atlas_open(entry, entry->state->rules.initiative.on, "initiative"))
        return;
    const Word *result = entry_option(entry, "first");
    const int stated = atlas_camp(entry, result);
    g_auto(Pools) pools = {0};
    read_pools(entry, &pools);
    if (!entry_ready(entry))
        return;
    const bool by_dice = stated == NO_CAMP || pools.given[0]->len + pools.given[1]->len > 0;
    const int rolled = by_dice ? roll_off(entry, &pools) : NO_CAMP;
    const int first = stated == NO_CAMP ? rolled : stated;
    if (first == NO_CAMP)
        return;
    if (rolled != NO_CAMP && rolled != first)
        entry_at_odds(entry, result, "the dice give the other side the initiative");
    initiative_give(&entry->umpire, first, rolled == first ? pools.best : (const int[CAMPS]){0});
    entry_store_name(entry, " first=", entry->state->campaign->camps[first].side->name);
}

static void stir(Entry *entry, ForceRoll roll)
{
    Force *force = roll.force;
    g_autofree char *what = g_strconcat("the activation of ", force->id, NULL);
    const int face = throws_settle(entry, &roll.outcome, force->id, what);
    if (!face && !roll.outcome.said)
        return;
    const bool by_die = face && activation_passes(entry->state, force, face);
    const bool passed = roll.outcome.said ? g_ascii_tolower(*roll.outcome.said) == 'p' : by_die;
    throws_check_outcome(entry, roll.outcome, passed == by_die);
    activation_set(&entry->umpire, force, passed, face);
    entry_store(entry, " %s", force->id);
    throws_store_outcome(entry, " ", roll.outcome, passed ? "pass" : "fail");
}

void entry_activate(Entry *entry)
{
    if (!atlas_open(entry, entry->state->rules.activation.on, "activation"))
        return;
    g_autoptr(GArray) rolls = atlas_rolls(entry, activation_is_due);
    if (!entry_ready(entry))
        return;
    for (guint i = 0; i < rolls->len; i++)
        stir(entry, g_array_index(rolls, ForceRoll, i));
}
