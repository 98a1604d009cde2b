#include "model/roster.h"

#include "base/each.h"
#include "base/text.h"

#include <string.h>

static void side_free(gpointer side)
{
    g_ptr_array_unref(((Side *)side)->units);
    g_hash_table_unref(((Side *)side)->formations);
    g_free(side);
}

static void formation_free(gpointer formation)
{
    g_ptr_array_unref(((Formation *)formation)->units);
    g_free(formation);
}

/* Blind to ASCII's letter case, so that the ids in a journal need no folding. */
static guint id_hash(gconstpointer id)
{
    enum { CASE_BIT = 'a' ^ 'A', MULTIPLIER = 33 };
    guint hash = 0;
    for (const guchar *at = id; *at; at++)
        hash = hash * MULTIPLIER + (*at | CASE_BIT);
    return hash;
}

static gboolean id_equal(gconstpointer a, gconstpointer b)
{
    return text_is(a, b);
}

Roster *roster_new(Pool *pool)
{
    Roster *roster = g_new0(Roster, 1);
    roster->pool = pool;
    roster->sides = g_ptr_array_new_with_free_func(side_free);
    roster->by_hex = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    roster->side_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    roster->formations = g_ptr_array_new_with_free_func(formation_free);
    roster->units = g_ptr_array_new_with_free_func(g_free);
    roster->forces = g_ptr_array_new_with_free_func((GDestroyNotify)force_free);
    roster->withheld = g_ptr_array_new_with_free_func((GDestroyNotify)force_free);
    roster->retired = g_ptr_array_new_with_free_func(g_free);
    roster->nations = g_ptr_array_new_with_free_func(g_free);
    roster->force_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    roster->ids = g_hash_table_new_full(id_hash, id_equal, g_free, NULL);
    roster->unknown_units = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    roster->names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    return roster;
}

void roster_free(Roster *roster)
{
    g_ptr_array_unref(roster->sides);
    g_ptr_array_unref(roster->formations);
    g_ptr_array_unref(roster->units);
    g_ptr_array_unref(roster->forces);
    g_ptr_array_unref(roster->withheld);
    g_ptr_array_unref(roster->retired);
    g_ptr_array_unref(roster->nations);
    g_hash_table_unref(roster->force_ids);
    g_hash_table_unref(roster->ids);
    g_hash_table_unref(roster->by_hex);
    g_hash_table_unref(roster->side_names);
    g_hash_table_unref(roster->unknown_units);
    g_hash_table_unref(roster->names);
    g_free(roster);
}

Side *roster_add_side(Roster *roster, const char *name)
{
    Side *side = g_new0(Side, 1);
    *side = (Side){
        pool_text(roster->pool, name),
        g_ptr_array_new(),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref),
        false,
        100,
        {0},
        0};
    g_ptr_array_add(roster->sides, side);
    g_hash_table_insert(roster->side_names, text_fold(name), side);
    roster_renamed(roster);
    return side;
}

Formation *roster_add_formation(Roster *roster, const Side *side, const Formation *parent,
                                const char *name)
{
    Formation *formation = g_new0(Formation, 1);
    *formation =
        (Formation){pool_text(roster->pool, name), NULL, parent, side, g_ptr_array_new(), NULL};
    g_autofree char *folded = text_fold(name);
    if (!g_hash_table_contains(side->formations, folded))
        g_hash_table_insert(side->formations, g_strdup(folded), g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(side->formations, folded), formation);
    g_ptr_array_add(roster->formations, formation);
    roster_renamed(roster);
    return formation;
}

static Unit *unit_new(const Rulebook *rules)
{
    Unit *unit = g_new0(Unit, 1);
    unit->id = unit->name = "";
    unit->size = SIZE_STANDARD;
    unit->boxes = unit->stands = unit->men = unit->guns = unit->sector = unit->rounds = UNSTATED;
    unit->fragility = rules->classes.unstated;
    return unit;
}

/* Units are nearly always added at the end, so the search starts there. */
static void insert_after(GPtrArray *units, const Unit *before, Unit *unit)
{
    guint place = units->len;
    while (before && place > 0 && units->pdata[place - 1] != before)
        place--;
    g_ptr_array_insert(units, place > 0 ? (int)place : -1, unit);
}

Unit *roster_add_unit(Roster *roster, const Side *side, const Formation *formation,
                      const Rulebook *rules)
{
    Unit *unit = unit_new(rules);
    unit->side = side;
    unit->formation = formation;
    const Formation *manned = formation;
    while (manned && manned->units->len == 0)
        manned = manned->parent;
    const GPtrArray *fellows = manned ? manned->units : side->units;
    const Unit *before = fellows->len > 0 ? fellows->pdata[fellows->len - 1] : NULL;
    insert_after(roster->units, before, unit);
    insert_after(side->units, before, unit);
    for (; formation; formation = formation->parent)
        insert_after(formation->units, before, unit);
    roster_renamed(roster);
    return unit;
}

Unit *roster_add_part(Roster *roster, const Unit *whole, const Unit *after)
{
    Unit *part = g_memdup2(whole, sizeof *whole);
    part->id = "";
    part->commander = NULL;
    part->former = NULL;
    part->part_of = whole;
    insert_after(roster->units, after, part);
    insert_after(part->side->units, after, part);
    for (const Formation *formation = part->formation; formation; formation = formation->parent)
        insert_after(formation->units, after, part);
    if (part->force)
        insert_after(part->force->units, after, part);
    roster_renamed(roster);
    return part;
}

void roster_retire(Roster *roster, Unit *part)
{
    guint index = 0;
    g_ptr_array_find(roster->units, part, &index);
    g_ptr_array_add(roster->retired, g_ptr_array_steal_index(roster->units, index));
    g_ptr_array_remove(part->side->units, part);
    for (const Formation *formation = part->formation; formation; formation = formation->parent)
        g_ptr_array_remove(formation->units, part);
    if (part->force)
        g_ptr_array_remove(part->force->units, part);
    g_autofree char *folded = text_fold(part->id);
    g_hash_table_remove(roster->ids, folded);
    roster_renamed(roster);
}

void roster_give_id(Roster *roster, Unit *unit, const char *id)
{
    unit->id = pool_text(roster->pool, id);
    g_hash_table_insert(roster->ids, text_fold(id), unit);
}

char roster_initial(const Side *side)
{
    g_autofree char *ascii = g_str_to_ascii(side->name, "C");
    const char *letter = strpbrk(ascii, G_CSET_A_2_Z G_CSET_a_2_z);
    return g_ascii_toupper(*(letter ? letter : "U"));
}

static const char *make_up_id(Roster *roster, char initial)
{
    char id[ID_LONGEST + 1];
    do
        g_snprintf(id, sizeof id, "%c%d", initial, ++roster->made_up[initial - 'A']);
    while (roster_id_holder(roster, id));
    return pool_text(roster->pool, id);
}

void roster_make_up_id_from(Roster *roster, Unit *unit, char initial)
{
    roster_give_id(roster, unit, make_up_id(roster, initial));
}

void roster_make_up_id(Roster *roster, Unit *unit)
{
    roster_make_up_id_from(roster, unit, roster_initial(unit->side));
}

Force *roster_add_force(Roster *roster, const char *id, const char *name, const Side *side)
{
    id = id ? pool_text(roster->pool, id) : make_up_id(roster, roster_initial(side));
    Force *force = force_new(id, name ? pool_text(roster->pool, name) : id, side);
    g_ptr_array_add(roster->forces, force);
    g_hash_table_remove_all(roster->by_hex);
    g_hash_table_insert(roster->force_ids, text_fold(id), force);
    roster_renamed(roster);
    return force;
}

static Unit *unit_by_id(const Roster *roster, const char *id)
{
    Unit *unit = g_hash_table_lookup(roster->ids, id);
    if (unit || g_str_is_ascii(id))
        return unit;
    g_autofree char *folded = text_fold(id);
    return g_hash_table_lookup(roster->ids, folded);
}

static bool is_out_of_contact(const Roster *roster, const Unit *unit)
{
    return roster->veiled && unit->side == roster->veiled && unit->force &&
           unit->force->seen != SEEN_IN_CONTACT;
}

static Force *force_by_id(const Roster *roster, const char *id)
{
    g_autofree char *folded = g_hash_table_size(roster->force_ids) > 0 ? text_fold(id) : NULL;
    return folded ? g_hash_table_lookup(roster->force_ids, folded) : NULL;
}

Force *roster_force(const Roster *roster, const char *id)
{
    Force *force = force_by_id(roster, id);
    return force && roster_hides_force(roster, force) ? NULL : force;
}

Force *roster_sighted(const Roster *roster, const char *id)
{
    Force *force = force_by_id(roster, id);
    return force && roster_hides_force(roster, force) && force->sighting.turn > 0 ? force : NULL;
}

static void keep_those_in_view(const Roster *roster, GPtrArray *units)
{
    for (guint i = units->len; i-- > 0;)
        if (is_out_of_contact(roster, units->pdata[i]))
            g_ptr_array_steal_index(units, i);
}

void roster_withhold(Roster *roster)
{
    FOR_EACH (Unit, unit, roster->units)
        if (is_out_of_contact(roster, unit)) {
            g_autofree char *folded = text_fold(unit->id);
            g_hash_table_remove(roster->ids, folded);
            pool_take(roster->pool, unit);
        }
    keep_those_in_view(roster, roster->units);
    FOR_EACH (const Side, side, roster->sides)
        keep_those_in_view(roster, side->units);
    FOR_EACH (const Formation, formation, roster->formations)
        keep_those_in_view(roster, formation->units);
    for (guint i = 0; i < roster->forces->len;)
        if (roster_hides_force(roster, roster->forces->pdata[i]))
            g_ptr_array_add(roster->withheld, g_ptr_array_steal_index(roster->forces, i));
        else
            i++;
    g_hash_table_remove_all(roster->by_hex);
    roster_renamed(roster);
}

const char *roster_id_holder(const Roster *roster, const char *id)
{
    const Unit *unit = unit_by_id(roster, id);
    const Force *force = force_by_id(roster, id);
    if (unit)
        return unit->name;
    return force ? force->name : NULL;
}

bool roster_keeps_id_for_enemy(const Roster *roster, const Side *side, const char *id)
{
    if (!roster->veiled || !side || roster_initial(side) == roster_initial(roster->veiled))
        return false;
    if (g_ascii_toupper(*id) == roster_initial(roster->veiled) && g_ascii_isdigit(id[1]))
        return true;
    FOR_EACH (const Force, force, roster->forces)
        if (force->side == roster->veiled && force->start != NO_HEX &&
            g_ascii_strncasecmp(id, force->id, strlen(force->id)) == 0 &&
            text_matches("^P\\d", id + strlen(force->id)))
            return true;
    return false;
}

void roster_renamed(Roster *roster)
{
    g_hash_table_remove_all(roster->names);
}

bool roster_hides_force(const Roster *roster, const Force *force)
{
    return force->side == roster->veiled && force->seen != SEEN_IN_CONTACT;
}

bool roster_hides_unit(const Roster *roster, const Unit *unit)
{
    return is_out_of_contact(roster, unit) && unit->battles == 0;
}

Unit *roster_unit(const Roster *roster, const char *id)
{
    Unit *unit = unit_by_id(roster, id);
    return unit && roster_hides_unit(roster, unit) ? NULL : unit;
}

Unit *roster_stand_in(Roster *roster, const char *id, const Rulebook *rules)
{
    g_autofree char *folded = text_fold(id);
    Unit *unknown = g_hash_table_lookup(roster->unknown_units, folded);
    if (!unknown) {
        g_autofree char *clean = text_clean(id);
        unknown = unit_new(rules);
        unknown->id = pool_text(roster->pool, clean);
        unknown->name = "(unknown)";
        g_hash_table_insert(roster->unknown_units, g_steal_pointer(&folded), unknown);
    }
    return unknown;
}

/* Prefers a formation directly under `parent`. With `anywhere` and no parent, any depth will do. */
static const Formation *find_formation(const Side *side, const Formation *parent, const char *name,
                                       bool anywhere)
{
    g_autofree char *folded = text_fold(name);
    const GPtrArray *namesakes = g_hash_table_lookup(side->formations, folded);
    const Formation *deeper = NULL;
    if (namesakes)
        FOR_EACH (const Formation, formation, namesakes) {
            if (formation->parent == parent)
                return formation;
            deeper = deeper ? deeper : formation;
        }
    return anywhere && !parent ? deeper : NULL;
}

const Formation *roster_formation(Roster *roster, const Side *side, const Formation *parent,
                                  const char *path, const char *commanders)
{
    enum { DEEPEST = 14 }; /* a division's path and a formation's must fit XML's depth limit */
    g_auto(GStrv) names = g_strsplit(path, FORMATION_STEP, DEEPEST);
    g_auto(GStrv) leaders = g_strsplit(commanders ? commanders : "", "›", DEEPEST);
    for (guint i = 0; names[i]; i++) {
        const Formation *found = find_formation(side, parent, names[i], !commanders);
        Formation *made = found ? NULL : roster_add_formation(roster, side, parent, names[i]);
        if (made && i < g_strv_length(leaders) && *g_strstrip(leaders[i]))
            made->commander = pool_text(roster->pool, leaders[i]);
        parent = found ? found : made;
    }
    return parent;
}

char *formation_path(const Formation *formation, bool commanders)
{
    GString *path = g_string_new(NULL);
    bool any = false;
    for (; formation && formation->parent; formation = formation->parent) {
        const char *step = commanders ? formation->commander : formation->name;
        any |= step != NULL;
        g_string_prepend(g_string_prepend(path, step ? step : ""),
                         formation->parent->parent ? FORMATION_STEP : "");
    }
    return g_string_free(any ? path : g_string_truncate(path, 0), FALSE);
}

const Side *roster_side(const Roster *roster, const char *name)
{
    g_autofree char *folded = text_fold(name);
    return g_hash_table_lookup(roster->side_names, folded);
}

Nation *roster_nation(const Roster *roster, const char *name)
{
    FOR_EACH (Nation, nation, roster->nations)
        if (name && (nation->name == name || text_same(name, nation->name)))
            return nation;
    return NULL;
}

bool nation_has(const Nation *nation, const Unit *unit)
{
    /* The first letters settle most cases, at a fraction of the cost. */
    return unit->nation && ((*unit->nation ^ *nation->name) & ~('a' ^ 'A')) == 0 &&
           (strcmp(unit->nation, nation->name) == 0 ||
            g_ascii_strcasecmp(unit->nation, nation->name) == 0);
}

static bool is_all_of(const Nation *nation, const Formation *division)
{
    FOR_EACH (const Unit, unit, division->units)
        if (!nation_has(nation, unit))
            return false;
    return true;
}

void roster_change_side(Roster *roster, const Nation *nation, const Side *side)
{
    FOR_EACH (Unit, unit, roster->units) {
        if (!nation_has(nation, unit) || unit->side == side)
            continue;
        const bool together = unit->formation && is_all_of(nation, unit_division(unit));
        for (Formation *formation = (Formation *)unit->formation; formation;
             formation = (Formation *)formation->parent) {
            if (together)
                formation->side = side;
            else
                g_ptr_array_remove(formation->units, unit);
        }
        unit->formation = together ? unit->formation : NULL;
        g_ptr_array_remove(unit->side->units, unit);
        g_ptr_array_add(side->units, unit);
        unit->side = side;
    }
    roster_renamed(roster);
}
