/* Finding what a name means. */
#include "model/roster.h"

#include "base/each.h"
#include "base/text.h"

/* A commander's key in the index begins with a tab, which no folded name can begin with. */
#define COMMANDER_MARK "\t"

static char *index_key(const char *mark, const char *name)
{
    g_autofree char *folded = text_fold(name);
    return g_strconcat(mark, folded, NULL);
}

static void index_name(const Roster *roster, const char *mark, const char *name, Who who)
{
    if (!name)
        return;
    g_autofree char *key = index_key(mark, name);
    GArray *meanings = g_hash_table_lookup(roster->indexes->names, key);
    if (!meanings) {
        meanings = g_array_new(FALSE, FALSE, sizeof(Who));
        g_hash_table_insert(roster->indexes->names, g_steal_pointer(&key), meanings);
    }
    g_array_append_val(meanings, who);
}

/* Most commands name units by id alone, so the index waits until a name is asked for. */
static void index_names(const Roster *roster)
{
    roster->indexes->names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    FOR_EACH (Unit, unit, roster->units) {
        const Who who = {WHO_UNIT, .unit = unit};
        index_name(roster, "", unit->name, who);
        index_name(roster, COMMANDER_MARK, unit->commander, who);
        const Who once = {WHO_FORMER_UNIT, .unit = unit};
        for (const FormerIdentity *former = unit->former; former; former = former->earlier) {
            index_name(roster, "", former->identity.name, once);
            index_name(roster, COMMANDER_MARK, former->identity.commander, once);
        }
    }
    FOR_EACH (const Formation, formation, roster->formations) {
        const Who who = {WHO_FORMATION, .formation = formation};
        g_autofree char *in_full = g_strjoin(" ", formation->side->name, formation->name, NULL);
        index_name(roster, "", formation->name, who);
        index_name(roster, "", in_full, who);
        index_name(roster, COMMANDER_MARK, formation->commander, who);
    }
    FOR_EACH (const Side, side, roster->sides)
        index_name(roster, "", side->name, (Who){WHO_SIDE, .side = side});
    FOR_EACH (Force, force, roster->forces) {
        index_name(roster, "", force->name, (Who){WHO_FORCE, .force = force});
        for (guint i = 0; i < force->leaders->len; i++)
            index_name(roster, COMMANDER_MARK, g_array_index(force->leaders, Leader, i).name,
                       (Who){WHO_FORCE, .force = force});
    }
    FOR_EACH (Nation, nation, roster->nations)
        index_name(roster, "", nation->name, (Who){WHO_NATION, .nation = nation});
}

static const GArray *meanings_of(const Roster *roster, const char *mark, const char *text)
{
    if (!roster->indexes->names)
        index_names(roster);
    g_autofree char *key = index_key(mark, text);
    return g_hash_table_lookup(roster->indexes->names, key);
}

static bool is_hidden(const Roster *roster, Who who)
{
    return (who.kind == WHO_UNIT && roster_hides_unit(roster, who.unit)) ||
           (who.kind == WHO_FORCE && roster_hides_force(roster, who.force));
}

GArray *roster_find(const Roster *roster, const char *text, WhoKind kinds)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(Who));
    const Who by_id = {WHO_UNIT, .unit = kinds & WHO_UNIT ? roster_unit(roster, text) : NULL};
    if (by_id.unit)
        g_array_append_val(found, by_id);
    const Who force = {WHO_FORCE, .force = kinds & WHO_FORCE ? roster_force(roster, text) : NULL};
    if (force.force)
        g_array_append_val(found, force);

    const char *const marks[] = {"", COMMANDER_MARK};
    for (size_t i = 0; i < G_N_ELEMENTS(marks) && found->len == 0; i++) {
        const GArray *meanings = meanings_of(roster, marks[i], text);
        for (guint j = 0; meanings && j < meanings->len; j++)
            if (g_array_index(meanings, Who, j).kind & kinds &&
                !is_hidden(roster, g_array_index(meanings, Who, j)))
                g_array_append_val(found, g_array_index(meanings, Who, j));
    }
    return found;
}

/* Whether at that line another unit had `text` as its name or, given COMMANDER_MARK, commander. */
static bool another_had(const Roster *roster, const Unit *unit, const char *mark, const char *text,
                        int line)
{
    const GArray *meanings = meanings_of(roster, mark, text);
    for (guint i = 0; meanings && i < meanings->len; i++) {
        const Who who = g_array_index(meanings, Who, i);
        if (!(who.kind & (WHO_UNIT | WHO_FORMER_UNIT)) || who.unit == unit ||
            who.unit->raised_in > line)
            continue;
        const Identity then = unit_identity(who.unit, line);
        const char *its = *mark ? then.commander : then.name;
        if (!who.unit->former || (its && text_same(its, text)))
            return true;
    }
    return false;
}

bool roster_name_is_unique(const Roster *roster, const Unit *unit, int line)
{
    return !another_had(roster, unit, "", unit_identity(unit, line).name, line);
}

/* In the order of roster_find: an id, then a name, then a commander. */
bool roster_commander_is_unique(const Roster *roster, const Unit *unit, int line)
{
    const Identity own = unit_identity(unit, line);
    g_assert(own.commander);
    const Unit *by_id = roster_unit(roster, own.commander);
    if (by_id && by_id->raised_in <= line)
        return by_id == unit;
    return !another_had(roster, unit, "", own.commander, line) &&
           (text_same(own.name, own.commander) ||
            !another_had(roster, unit, COMMANDER_MARK, own.commander, line));
}

static void offer(GPtrArray *choices, bool wanted, const char *name)
{
    if (wanted && name)
        g_ptr_array_add(choices, (char *)name);
}

GPtrArray *roster_choices(const Roster *roster, WhoKind kinds)
{
    GPtrArray *choices = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    FOR_EACH (const Force, force, roster->forces) {
        offer(choices, kinds & WHO_FORCE && !roster_hides_force(roster, force), force->id);
        offer(choices, kinds & WHO_FORCE && !roster_hides_force(roster, force), force->name);
    }
    FOR_EACH (const Unit, unit, roster->units)
        offer(choices, kinds & WHO_UNIT && !roster_hides_unit(roster, unit), unit->id);
    FOR_EACH (const Unit, unit, roster->units) {
        offer(choices, kinds & WHO_UNIT && !roster_hides_unit(roster, unit), unit->name);
        offer(choices, kinds & WHO_UNIT && !roster_hides_unit(roster, unit), unit->commander);
    }
    FOR_EACH (const Formation, formation, roster->formations)
        offer(choices, kinds & WHO_FORMATION, formation->name);
    FOR_EACH (const Side, side, roster->sides)
        offer(choices, kinds & WHO_SIDE, side->name);
    FOR_EACH (const Nation, nation, roster->nations)
        offer(choices, kinds & WHO_NATION, nation->name);
    return choices;
}

void roster_add_units_of(const Roster *roster, Who who, GPtrArray *units)
{
    const guint before = units->len;
    if (who.kind == WHO_UNIT) {
        g_ptr_array_add(units, who.unit);
    } else if (who.kind == WHO_NATION) {
        FOR_EACH (Unit, unit, roster->units)
            if (nation_has(who.nation, unit))
                g_ptr_array_add(units, unit);
    } else if (who.kind == WHO_FORCE) {
        g_ptr_array_extend(units, who.force->units, NULL, NULL);
    } else {
        g_ptr_array_extend(units, who.kind == WHO_SIDE ? who.side->units : who.formation->units,
                           NULL, NULL);
    }
    for (guint i = units->len; roster->veiled && i-- > before;)
        if (roster_hides_unit(roster, units->pdata[i]))
            g_ptr_array_remove_index(units, i);
}
