#include "rules/battle/brigades.h"

#include "base/each.h"

static int by_size(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

/* The nearest of 1, 2, 2.5 or 5 times a power of ten. */
static int round_figure(int number)
{
    static const int tenths[] = {10, 20, 25, 50};
    int best = 1;
    for (int power = 1; power <= number * 10 && power <= MEN_A_STAND_MOST; power *= 10)
        for (size_t i = 0; i < G_N_ELEMENTS(tenths); i++) {
            const int figure = tenths[i] * power / 10;
            best = (gint64)figure * best <= (gint64)number * number ? figure : best;
        }
    return best;
}

/* The men of the middling unit among those whose stands come from their men; 0 if there is none. */
static int median_men(const Roster *roster)
{
    g_autoptr(GArray) sizes = g_array_new(FALSE, FALSE, sizeof(int));
    FOR_EACH (const Unit, unit, roster->units)
        if (unit_goes_by_men(unit) && unit->men > 0)
            g_array_append_val(sizes, unit->men);
    g_array_sort(sizes, by_size);
    return sizes->len > 0 ? g_array_index(sizes, int, sizes->len / 2) : 0;
}

int brigades_suitable_stand(const State *state)
{
    const Rulebook *rules = &state->rules;
    gint64 brigade = median_men(state->roster);
    FOR_EACH (const Side, side, state->roster->sides) {
        gint64 men = 0;
        FOR_EACH (const Unit, unit, side->units)
            men += unit_goes_by_men(unit) ? unit->men : 0;
        brigade = MAX(brigade, men / rules->brigades.most);
    }
    return brigade == 0
               ? 0
               : round_figure((int)CLAMP(brigade / rules->stands.brigade, 1, MEN_A_STAND_MOST));
}

/* Its men or, for a battery, its guns; 0 if the player has given its stands. */
static int size_of(const Unit *unit)
{
    if (unit_is_battery(unit))
        return unit->stands == UNSTATED ? MAX(unit->guns, 0) : 0;
    return unit_goes_by_men(unit) ? unit->men : 0;
}

/* A camp's brigades, or its batteries, that are yet to be formed. */
typedef struct {
    GPtrArray *units;
    gint64 size; /* in all */
} Troops;

static Troops troops_of(const Battle *battle, int camp, bool batteries)
{
    Troops troops = {g_ptr_array_new(), 0};
    FOR_EACH (const Participant, part, battle->participants)
        if (part->camp == camp && part->order >= battle->formed && size_of(part->unit) > 0 &&
            unit_is_battery(part->unit) == batteries) {
            g_ptr_array_add(troops.units, part->unit);
            troops.size += size_of(part->unit);
        }
    return troops;
}

static void troops_clear(Troops *troops)
{
    g_ptr_array_unref(troops->units);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Troops, troops_clear)

static gint64 nearest(gint64 amount, gint64 each)
{
    g_assert(each > 0);
    return MAX((amount + each / 2) / each, 1);
}

static bool are_of_a_size(Troops troops, gint64 scale)
{
    FOR_EACH (const Unit, unit, troops.units)
        if (2 * (gint64)size_of(unit) < scale || size_of(unit) > 2 * scale)
            return false;
    return true;
}

static bool fight_as_they_are(const Rulebook *rules, Troops troops, gint64 scale)
{
    const gint64 error = ABS(troops.units->len * scale - troops.size);
    return are_of_a_size(troops, scale) && 100 * error <= troops.size * rules->brigades.slack;
}

static bool has_any_to_form(const State *state, const Battle *battle)
{
    FOR_EACH (const Unit, unit, state->roster->units)
        if (size_of(unit) > 0 && battle_camp(battle, unit->side) != NO_CAMP)
            return true;
    return false;
}

static bool has_given_brigades(const Battle *battle)
{
    FOR_EACH (const Participant, part, battle->participants)
        if (!unit_is_battery(part->unit) && !unit_goes_by_men(part->unit))
            return true;
    return false;
}

int brigades_suitable_scale(const State *state)
{
    const Rulebook *rules = &state->rules;
    const Battle *battle = state_open_battle(state);
    const gint64 usual = (gint64)rules->stands.men_each * rules->stands.brigade;
    g_auto(Troops) one = troops_of(battle, 0, false);
    g_auto(Troops) other = troops_of(battle, 1, false);
    const gint64 smaller = MIN(one.size, other.size);
    const gint64 larger = MAX(one.size, other.size);
    if (!has_any_to_form(state, battle))
        return 0;
    /* A brigade whose stands are given is one of the usual size, and others must match it. */
    if (smaller == 0 || has_given_brigades(battle))
        return (int)MIN(usual, MEN_MOST);

    const gint64 mean = nearest(smaller + larger, one.units->len + other.units->len);
    if (fight_as_they_are(rules, one, mean) && fight_as_they_are(rules, other, mean))
        return (int)mean;

    /* The smaller side gets a whole number, since rounding would tell most on it. */
    const gint64 fewest = (rules->brigades.fewest * smaller + larger - 1) / larger;
    const gint64 most = MAX(rules->brigades.most * smaller / larger, 1);
    const gint64 natural = nearest(smaller, MAX(usual, median_men(state->roster)));
    return (int)MIN(nearest(smaller, MIN(MAX(natural, fewest), most)), MEN_MOST);
}

/* R1B, R1C and so on, for the parts of R1. */
static void name_part(State *state, Unit *part, const Unit *whole, int number)
{
    part->name = pool_take(state->pool, g_strdup_printf("%s (%d)", whole->name, number));
    for (char letter = 'B'; letter <= 'Z' && !*part->id; letter++) {
        g_autofree char *id = g_strdup_printf("%s%c", whole->id, letter);
        if (unit_id_is_valid(id) && !roster_id_holder(state->roster, id))
            roster_give_id(state->roster, part, id);
    }
    if (!*part->id)
        roster_make_up_id(state->roster, part);
}

/* Takes from `amount` the share of one of so many, unless it is UNSTATED. */
static int take_share(int *amount, int among)
{
    const int share = *amount == UNSTATED ? UNSTATED : *amount / among;
    *amount -= MAX(share, 0);
    return share;
}

static void divide(State *state, Unit *whole, int count)
{
    Battle *battle = state_open_battle(state);
    const Reserve *reserve = reserves_find(&battle->reserves, whole);
    Unit *last = whole;
    for (int number = 2; number <= count; number++) {
        Unit *part = last = roster_add_part(state->roster, whole, last);
        name_part(state, part, whole, number);
        part->raised_in = state->line;
        part->men = take_share(&whole->men, count - number + 2);
        part->guns = take_share(&whole->guns, count - number + 2);
        battle_enlist(battle, part, &state->rules);
        if (reserve) {
            Reserve *copy = reserves_hold(&battle->reserves, part, NULL);
            *copy = (Reserve){part,           reserve->side, NULL, STAGE_ARRIVED,
                              reserve->bound, reserve->edge, false};
        }
    }
    state_record(state, EVENT_DIVIDED, whole, last)->parts = count;
}

/* The smallest brigade of its own arm, or else of any. */
static Unit *host_for(const GPtrArray *hosts, const Unit *unit)
{
    Unit *best = hosts->pdata[0];
    FOR_EACH (Unit, host, hosts) {
        const int kinship = (host->arm == unit->arm) - (best->arm == unit->arm);
        if (kinship > 0 ||
            (kinship == 0 && size_of(host) + host->attached < size_of(best) + best->attached))
            best = host;
    }
    return best;
}

static void attach(State *state, Unit *unit, Unit *host)
{
    battle_withdraw(state_open_battle(state), unit);
    unit->host = host;
    host->attached += MAX(unit->men, 0);
    state_record(state, EVENT_ATTACHED, unit, host);
}

/* Shares the brigades between foot and horse, and then among the units of each. */
static void apportion(const GPtrArray *units, int brigades, int *counts)
{
    g_autofree int *sizes = g_new0(int, units->len);
    g_autofree int *shares = g_new(int, units->len);
    gint64 by_arm[ARM_ARTILLERY + 1] = {0};
    FOR_EACH (const Unit, unit, units)
        by_arm[unit->arm] += size_of(unit);
    int arms[ARM_ARTILLERY + 1];
    for (Arm arm = 0; arm <= ARM_ARTILLERY; arm++)
        arms[arm] = (int)MIN(by_arm[arm], G_MAXINT);
    int for_arm[ARM_ARTILLERY + 1];
    rulebook_apportion(brigades, arms, for_arm, ARM_ARTILLERY + 1);
    for (Arm arm = 0; arm <= ARM_ARTILLERY; arm++) {
        FOR_EACH (const Unit, unit, units)
            sizes[unit_at] = unit->arm == arm ? size_of(unit) : 0;
        rulebook_apportion(for_arm[arm], sizes, shares, units->len);
        for (guint i = 0; i < units->len; i++)
            counts[i] += shares[i];
    }
}

static void form(State *state, Troops troops, gint64 scale)
{
    const gint64 room = ROSTER_MOST_UNITS - (gint64)state->roster->units->len + 1;
    const gint64 most = MAX(MIN(state->rules.brigades.most, room), troops.units->len);
    g_autofree int *counts = g_new0(int, troops.units->len);
    apportion(troops.units, (int)MIN(nearest(troops.size, scale), most), counts);
    g_autoptr(GPtrArray) hosts = g_ptr_array_new();
    FOR_EACH (Unit, unit, troops.units) {
        if (counts[unit_at] > 1)
            divide(state, unit, counts[unit_at]);
        if (counts[unit_at] > 0)
            g_ptr_array_add(hosts, unit);
    }
    FOR_EACH (Unit, unit, troops.units)
        if (counts[unit_at] == 0)
            attach(state, unit, host_for(hosts, unit));
}

void brigades_form(State *state)
{
    const Rulebook *rules = &state->rules;
    Battle *battle = state_open_battle(state);
    if (battle->scale == 0 || battle->formed == battle->enlisted)
        return;
    const int guns = MAX(battle->scale / rules->brigades.men_a_gun, rules->reinforcements.battery);
    for (int camp = 0; camp < CAMPS; camp++) {
        g_auto(Troops) brigades = troops_of(battle, camp, false);
        g_auto(Troops) batteries = troops_of(battle, camp, true);
        if (!fight_as_they_are(rules, brigades, battle->scale))
            form(state, brigades, battle->scale);
        if (!are_of_a_size(batteries, guns))
            form(state, batteries, guns);
    }
    FOR_EACH (Participant, part, battle->participants)
        if (part->order >= battle->formed) {
            part->stands = unit_stands(part->unit, rules);
            part->weight = unit_weight(part->unit, rules);
        }
    battle->formed = battle->enlisted;
    roster_note_everything(state->roster);
}

/* The whole has the mean of the hits and sizes of the parts that are left. */
static void reunite(State *state, const Battle *battle, Unit *whole)
{
    Unit sum = {0};
    int left = 0;
    FOR_EACH (const Participant, part, battle->participants) {
        const Unit *unit = part->unit;
        if ((unit != whole && unit->part_of != whole) || unit_is_destroyed(unit, &state->rules))
            continue;
        left++;
        sum.men += unit->men;
        sum.guns += unit->guns;
        sum.hits += unit->hits;
        sum.size += unit->size;
        sum.fragility += unit->fragility;
    }
    if (left == 0)
        return;
    whole->men = whole->men == UNSTATED ? UNSTATED : sum.men;
    whole->guns = whole->guns == UNSTATED ? UNSTATED : sum.guns;
    whole->hits = sum.hits / left;
    whole->size = (Size)(((int)sum.size + left / 2) / left);
    whole->fragility = sum.fragility / left;
    whole->lost = false;
}

void brigades_disband(State *state, const Battle *battle)
{
    FOR_EACH (Unit, unit, state->roster->units) {
        const Participant *host = unit->host ? battle_participant(battle, unit->host) : NULL;
        if (host) {
            unit->hits = MAX(unit->hits, host->hits_after);
            unit->sector = unit->host->sector;
            unit->battles++;
        }
        unit->host = NULL;
        unit->attached = unit->fallen = 0;
    }
    const Unit *done = NULL;
    FOR_EACH (const Participant, part, battle->participants)
        if (part->unit->part_of && part->unit->part_of != done)
            reunite(state, battle, (Unit *)(done = part->unit->part_of));
    FOR_EACH (const Participant, part, battle->participants)
        if (part->unit->part_of)
            roster_retire(state->roster, part->unit);
}
