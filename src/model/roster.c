#include "model/roster.h"

#include "base/each.h"
#include "base/text.h"

#include <string.h>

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
    Roster *roster = g_new(Roster, 1);
    *roster = (Roster){pool,
                       arena_new(),
                       g_ptr_array_new(),
                       g_ptr_array_new(),
                       g_ptr_array_new(),
                       g_ptr_array_new(),
                       g_ptr_array_new(),
                       g_ptr_array_new(),
                       .indexes = g_new0(RosterIndexes, 1),
                       .withheld = g_ptr_array_new()};
    roster_note_everywhere(roster);
    return roster;
}

void roster_drop_indexes(Roster *roster)
{
    RosterIndexes *indexes = roster->indexes;
    GHashTable **const tables[] = {&indexes->units, &indexes->forces, &indexes->sides,
                                   &indexes->formations, &indexes->names};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_clear_pointer(tables[i], g_hash_table_unref);
    g_clear_pointer(&indexes->by_hex, g_ptr_array_unref);
}

void roster_free(Roster *roster)
{
    FOR_EACH (const Side, side, roster->sides)
        g_ptr_array_unref(side->units);
    FOR_EACH (const Formation, formation, roster->formations)
        g_ptr_array_unref(formation->units);
    g_ptr_array_extend_and_steal(roster->forces, roster->withheld);
    FOR_EACH (Force, force, roster->forces)
        force_clear(force);
    GPtrArray *const lists[] = {roster->sides,    roster->formations, roster->units,
                                roster->unlisted, roster->forces,     roster->nations};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_unref(lists[i]);
    roster_drop_indexes(roster);
    g_free(roster->indexes);
    arena_free(roster->arena);
    g_free(roster);
}

static void index_formation(GHashTable *index, Formation *formation)
{
    g_autofree char *folded = text_fold(formation->name);
    if (!g_hash_table_contains(index, folded))
        g_hash_table_insert(index, g_strdup(folded), g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(index, folded), formation);
}

/* Once they are made, each is added to as the roster grows. */
static const RosterIndexes *indexes_of(const Roster *roster)
{
    RosterIndexes *indexes = roster->indexes;
    if (indexes->units)
        return indexes;
    indexes->units = g_hash_table_new_full(id_hash, id_equal, g_free, NULL);
    indexes->forces = g_hash_table_new_full(id_hash, id_equal, g_free, NULL);
    indexes->sides = g_hash_table_new_full(id_hash, id_equal, g_free, NULL);
    indexes->formations =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    FOR_EACH (Unit, unit, roster->units)
        if (*unit->id)
            g_hash_table_insert(indexes->units, text_fold(unit->id), unit);
    FOR_EACH (Force, force, roster->forces)
        g_hash_table_insert(indexes->forces, text_fold(force->id), force);
    FOR_EACH (Force, force, roster->withheld)
        g_hash_table_insert(indexes->forces, text_fold(force->id), force);
    FOR_EACH (Side, side, roster->sides)
        g_hash_table_insert(indexes->sides, text_fold(side->name), side);
    FOR_EACH (Formation, formation, roster->formations)
        index_formation(indexes->formations, formation);
    return indexes;
}

static void *look_up(GHashTable *index, const char *text)
{
    void *found = g_hash_table_lookup(index, text);
    if (found || (g_str_is_ascii(text) && !strpbrk(text, " \t`")))
        return found;
    g_autofree char *folded = text_fold(text);
    return g_hash_table_lookup(index, folded);
}

Side *roster_add_side(Roster *roster, const char *name)
{
    const Side made = {pool_text(roster->pool, name), g_ptr_array_new(), .quality = 100};
    Side *side = arena_add(roster->arena, &made, sizeof made);
    g_hash_table_insert(indexes_of(roster)->sides, text_fold(name), side);
    g_ptr_array_add(roster->sides, side);
    roster_renamed(roster);
    return side;
}

Formation *roster_add_formation(Roster *roster, const Side *side, const Formation *parent,
                                const char *name)
{
    const Formation made = {
        pool_text(roster->pool, name), NULL, parent, side, g_ptr_array_new(), NULL};
    Formation *formation = arena_add(roster->arena, &made, sizeof made);
    index_formation(indexes_of(roster)->formations, formation);
    g_ptr_array_add(roster->formations, formation);
    roster_renamed(roster);
    return formation;
}

static Unit *unit_new(Roster *roster, const Rulebook *rules)
{
    Unit *unit = arena_add(roster->arena, &(Unit){.number = roster->units_made++}, sizeof(Unit));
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
    Unit *unit = unit_new(roster, rules);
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
    Unit *part = arena_add(roster->arena, whole, sizeof *whole);
    part->number = roster->units_made++;
    part->marked = false;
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
    g_ptr_array_add(roster->unlisted, g_ptr_array_steal_index(roster->units, index));
    g_ptr_array_remove(part->side->units, part);
    for (const Formation *formation = part->formation; formation; formation = formation->parent)
        g_ptr_array_remove(formation->units, part);
    if (part->force)
        g_ptr_array_remove(part->force->units, part);
    g_autofree char *folded = text_fold(part->id);
    g_hash_table_remove(indexes_of(roster)->units, folded);
    roster_renamed(roster);
}

void roster_give_id(Roster *roster, Unit *unit, const char *id)
{
    unit->id = pool_text(roster->pool, id);
    g_hash_table_insert(indexes_of(roster)->units, text_fold(id), unit);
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
    const Force made = force_new(id, name ? pool_text(roster->pool, name) : id, side);
    Force *force = arena_add(roster->arena, &made, sizeof made);
    force->number = roster->forces->len;
    g_hash_table_insert(indexes_of(roster)->forces, text_fold(id), force);
    g_ptr_array_add(roster->forces, force);
    roster_renamed(roster);
    return force;
}

static Unit *unit_by_id(const Roster *roster, const char *id)
{
    return look_up(indexes_of(roster)->units, id);
}

static bool is_out_of_contact(const Roster *roster, const Unit *unit)
{
    return unit->out_of_contact || (roster->veiled && unit->side == roster->veiled && unit->force &&
                                    unit->force->seen != SEEN_IN_CONTACT);
}

static Force *force_by_id(const Roster *roster, const char *id)
{
    return look_up(indexes_of(roster)->forces, id);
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
    roster_drop_indexes(roster);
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
    g_clear_pointer(&roster->indexes->names, g_hash_table_unref);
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
    FOR_EACH (Unit, unit, roster->unlisted)
        if (!unit->side && text_same(unit->id, id))
            return unit;
    g_autofree char *clean = text_clean(id);
    Unit *unknown = unit_new(roster, rules);
    unknown->id = pool_text(roster->pool, clean);
    unknown->name = "(unknown)";
    g_ptr_array_add(roster->unlisted, unknown);
    return unknown;
}

/* Prefers a formation directly under `parent`. With `anywhere` and no parent, any depth will do. */
static const Formation *find_formation(const Roster *roster, const Side *side,
                                       const Formation *parent, const char *name, bool anywhere)
{
    g_autofree char *folded = text_fold(name);
    const GPtrArray *namesakes = g_hash_table_lookup(indexes_of(roster)->formations, folded);
    const Formation *deeper = NULL;
    if (namesakes)
        FOR_EACH (const Formation, formation, namesakes) {
            if (formation->side != side)
                continue;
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
        const Formation *found = find_formation(roster, side, parent, names[i], !commanders);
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
    return look_up(indexes_of(roster)->sides, name);
}

Nation *roster_nation(const Roster *roster, const char *name)
{
    /* Route-finding asks often, and nearly always by the very name. */
    for (int folded = 0; name && folded <= 1; folded++)
        FOR_EACH (Nation, nation, roster->nations)
            if (folded ? text_same(name, nation->name) : g_str_equal(name, nation->name))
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
