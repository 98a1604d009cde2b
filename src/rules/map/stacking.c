#include "rules/map/stacking.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/map/forces.h"

/* The limits that a force would break. Route-finding asks often, so it only counts them. */
typedef struct {
    int count;
    GPtrArray *texts; /* or NULL */
} Breaches;

G_GNUC_PRINTF(2, 3) static void add_breach(Breaches *breaches, const char *format, ...)
{
    breaches->count++;
    if (!breaches->texts)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(breaches->texts, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

/* The nation of most of its stands; or NULL. */
static const Nation *nation_of(const State *state, const Force *force)
{
    const Nation *chief = NULL;
    int most = 0;
    FOR_EACH (const Nation, nation, state->roster->nations) {
        int stands = 0;
        FOR_EACH (const Unit, unit, force->units)
            stands += nation_has(nation, unit) && !unit_is_destroyed(unit, &state->rules)
                          ? unit_full_stands(unit, &state->rules)
                          : 0;
        chief = stands > most ? nation : chief;
        most = MAX(most, stands);
    }
    return chief;
}

static int battalions_of(const State *state, const Force *force, const Nation *nation)
{
    int battalions = 0;
    FOR_EACH (const Unit, unit, force->units)
        if (unit->arm == ARM_INFANTRY && nation_has(nation, unit) &&
            !unit_is_destroyed(unit, &state->rules))
            battalions += unit_full_stands(unit, &state->rules);
    return battalions;
}

/* A nation's limit counts against the arriving force only if that force adds to the total. */
static void check_nation(const State *state, const Force *force, const GPtrArray *others,
                         const Nation *nation, bool is_an_army, Breaches *breaches)
{
    const int own = battalions_of(state, force, nation);
    is_an_army &= nation->armies != UNSTATED;
    if (own == 0 && !is_an_army)
        return;
    int battalions = own;
    int armies = 1;
    FOR_EACH (const Force, other, others) {
        battalions += battalions_of(state, other, nation);
        armies += is_an_army && nation_of(state, other) == nation;
    }
    if (nation->battalions != UNSTATED && battalions > nation->battalions && own > 0 &&
        own < battalions)
        add_breach(breaches, "that stacks %d battalions of %s, and the figure collection has %d",
                   battalions, nation->name, nation->battalions);
    if (is_an_army && armies > nation->armies)
        add_breach(breaches, "that stacks %d armies of %s, and a hex holds %d", armies,
                   nation->name, nation->armies);
}

/* Adds the force's formations that are commands to a set. */
static void gather_commands(const State *state, const Force *force, GPtrArray *commands)
{
    FOR_EACH (const Unit, unit, force->units)
        for (const Formation *formation = unit->formation;
             formation && !unit_is_destroyed(unit, &state->rules); formation = formation->parent)
            if (formation->command && !g_ptr_array_find(commands, formation, NULL))
                g_ptr_array_add(commands, (Formation *)formation);
}

static void check_commands(const State *state, const Force *force, const GPtrArray *others,
                           Breaches *breaches)
{
    g_autoptr(GPtrArray) commands = g_ptr_array_new();
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    gather_commands(state, force, commands);
    const guint own = commands->len;
    FOR_EACH (const Force, other, others)
        gather_commands(state, other, commands);
    for (guint i = 0; i < own; i++) {
        const char *kind = ((const Formation *)commands->pdata[i])->command;
        const int limit = GPOINTER_TO_INT(g_hash_table_lookup(state->campaign->stack_limits, kind));
        int count = 0;
        bool met = false;
        FOR_EACH (const Formation, command, commands) {
            const bool alike = g_str_equal(command->command, kind);
            count += alike;
            met |= alike && command_at >= own;
        }
        if (met && count > limit && g_hash_table_add(told, (char *)kind))
            add_breach(breaches, "that stacks %d of the command %s, and a hex holds %d", count,
                       kind, limit);
    }
}

static void find_breaches(const State *state, const Force *force, Hex hex, bool joining,
                          Breaches *breaches)
{
    if (!state->rules.stacking.on || roster_forces_at(state->roster, hex)->len == 0)
        return;
    g_autoptr(GPtrArray) others = forces_at(state, hex, forces_camp(state, force));
    g_ptr_array_remove(others,
                       state->roster->forces->pdata[force->number]); /* `force` may be a copy */
    if (others->len == 0)
        return;
    FOR_EACH (const Force, other, others)
        if ((force->alone || other->alone) && breaches->count == 0)
            add_breach(breaches, "%s joins nobody", (force->alone ? force : other)->name);
    const Nation *chief = joining ? NULL : nation_of(state, force);
    FOR_EACH (const Nation, nation, state->roster->nations)
        if (breaches->texts || breaches->count == 0)
            check_nation(state, force, others, nation, nation == chief, breaches);
    if (breaches->texts || breaches->count == 0)
        check_commands(state, force, others, breaches);
}

GPtrArray *stacking_breaches(const State *state, const Force *force, Hex hex, bool joining)
{
    Breaches breaches = {0, strings_new()};
    find_breaches(state, force, hex, joining, &breaches);
    return breaches.texts;
}

bool stacking_allows(const State *state, const Force *force, Hex hex)
{
    Breaches breaches = {0};
    find_breaches(state, force, hex, false, &breaches);
    return breaches.count == 0;
}

bool stacking_allows_joining(const State *state, const Force *force, Hex hex)
{
    Breaches breaches = {0};
    find_breaches(state, force, hex, true, &breaches);
    return breaches.count == 0;
}

void stacking_check(Umpire *umpire, const Force *force, Hex hex, bool joining)
{
    g_autoptr(GPtrArray) faults = stacking_breaches(umpire->state, force, hex, joining);
    g_autoptr(GPtrArray) as_one = stacking_breaches(umpire->state, force, hex, true);
    FOR_EACH (const char, fault, faults)
        umpire_object(umpire, NULL,
                      as_one->len == 0 ? "make one army of them, with join=FORCE on the move"
                                       : "keep them in different hexes, or detach a part",
                      "%s", fault);
}
