#include "model/roster.h"

#include "text/each.h"
#include "text/plain.h"

#include <string.h>

/* A commander is indexed behind a tab, which no folded name can begin with. */
#define COMMANDER_MARK "\t"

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

Roster *roster_new(void)
{
    Roster *roster = g_new0(Roster, 1);
    roster->sides = g_ptr_array_new_with_free_func(side_free);
    roster->side_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    roster->formations = g_ptr_array_new_with_free_func(formation_free);
    roster->units = g_ptr_array_new_with_free_func(g_free);
    roster->ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    roster->strangers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    roster->names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    return roster;
}

void roster_free(Roster *roster)
{
    g_ptr_array_unref(roster->sides);
    g_ptr_array_unref(roster->formations);
    g_ptr_array_unref(roster->units);
    g_hash_table_unref(roster->ids);
    g_hash_table_unref(roster->side_names);
    g_hash_table_unref(roster->strangers);
    g_hash_table_unref(roster->names);
    g_free(roster);
}

Side *roster_add_side(Roster *roster, const char *name)
{
    Side *side = g_new0(Side, 1);
    *side = (Side){
        g_intern_string(name), g_ptr_array_new(),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref)};
    g_ptr_array_add(roster->sides, side);
    g_hash_table_insert(roster->side_names, plain_fold(name), side);
    roster_renamed(roster);
    return side;
}

Formation *roster_add_formation(Roster *roster, const Side *side, const Formation *parent,
                                const char *name)
{
    Formation *formation = g_new0(Formation, 1);
    *formation = (Formation){g_intern_string(name), NULL, parent, side, g_ptr_array_new()};
    g_autofree char *folded = plain_fold(name);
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
    unit->stands = unit->men = unit->guns = unit->sector = unit->rounds = UNSTATED;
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

void roster_give_id(Roster *roster, Unit *unit, const char *id)
{
    unit->id = g_intern_string(id);
    g_hash_table_insert(roster->ids, plain_fold(id), unit);
}

static char initial_of(const Side *side)
{
    g_autofree char *ascii = g_str_to_ascii(side->name, "C");
    const char *letter = strpbrk(ascii, G_CSET_A_2_Z G_CSET_a_2_z);
    return g_ascii_toupper(*(letter ? letter : "U"));
}

void roster_make_up_id(Roster *roster, Unit *unit)
{
    const char initial = initial_of(unit->side);
    char id[ID_LONGEST + 1];
    do
        g_snprintf(id, sizeof id, "%c%d", initial, ++roster->made_up[initial - 'A']);
    while (roster_unit(roster, id));
    roster_give_id(roster, unit, id);
}

void roster_renamed(Roster *roster)
{
    g_hash_table_remove_all(roster->names);
}

Unit *roster_unit(const Roster *roster, const char *id)
{
    g_autofree char *folded = g_str_is_ascii(id) ? g_ascii_strdown(id, -1) : plain_fold(id);
    return g_hash_table_lookup(roster->ids, folded);
}

static char *index_key(const char *mark, const char *name)
{
    g_autofree char *folded = plain_fold(name);
    return g_strconcat(mark, folded, NULL);
}

static void index_name(const Roster *roster, const char *mark, const char *name, Who who)
{
    if (!name)
        return;
    g_autofree char *key = index_key(mark, name);
    GArray *meanings = g_hash_table_lookup(roster->names, key);
    if (!meanings) {
        meanings = g_array_new(FALSE, FALSE, sizeof(Who));
        g_hash_table_insert(roster->names, g_steal_pointer(&key), meanings);
    }
    g_array_append_val(meanings, who);
}

/* Most commands name units by id alone, so the index waits until a name is asked for. */
static void index_names(const Roster *roster)
{
    FOR_EACH (Unit, unit, roster->units) {
        const Who who = {WHO_UNIT, .unit = unit};
        index_name(roster, "", unit->name, who);
        index_name(roster, COMMANDER_MARK, unit->commander, who);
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
}

static const GArray *meanings_of(const Roster *roster, const char *mark, const char *text)
{
    if (g_hash_table_size(roster->names) == 0)
        index_names(roster);
    g_autofree char *key = index_key(mark, text);
    return g_hash_table_lookup(roster->names, key);
}

GArray *roster_find(const Roster *roster, const char *text, WhoKind kinds)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(Who));
    const Who by_id = {WHO_UNIT, .unit = kinds & WHO_UNIT ? roster_unit(roster, text) : NULL};
    if (by_id.unit)
        g_array_append_val(found, by_id);

    const char *const marks[] = {"", COMMANDER_MARK};
    for (size_t i = 0; i < G_N_ELEMENTS(marks) && found->len == 0; i++) {
        const GArray *meanings = meanings_of(roster, marks[i], text);
        for (guint j = 0; meanings && j < meanings->len; j++)
            if (g_array_index(meanings, Who, j).kind & kinds)
                g_array_append_val(found, g_array_index(meanings, Who, j));
    }
    return found;
}

bool roster_name_is_unique(const Roster *roster, const Unit *unit)
{
    /* Units are indexed first, so a namesake would be the second meaning. */
    const GArray *meanings = meanings_of(roster, "", unit->name);
    return !meanings || meanings->len < 2 || g_array_index(meanings, Who, 1).kind != WHO_UNIT;
}

GPtrArray *roster_choices(const Roster *roster, WhoKind kinds)
{
    GPtrArray *choices = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    if (kinds & WHO_UNIT) {
        FOR_EACH (const Unit, unit, roster->units)
            g_ptr_array_add(choices, (char *)unit->id);
        FOR_EACH (const Unit, unit, roster->units) {
            g_ptr_array_add(choices, (char *)unit->name);
            if (unit->commander)
                g_ptr_array_add(choices, (char *)unit->commander);
        }
    }
    if (kinds & WHO_FORMATION)
        FOR_EACH (const Formation, formation, roster->formations)
            g_ptr_array_add(choices, (char *)formation->name);
    if (kinds & WHO_SIDE)
        FOR_EACH (const Side, side, roster->sides)
            g_ptr_array_add(choices, (char *)side->name);
    return choices;
}

Unit *roster_stranger(Roster *roster, const char *id, const Rulebook *rules)
{
    g_autofree char *folded = plain_fold(id);
    Unit *stranger = g_hash_table_lookup(roster->strangers, folded);
    if (!stranger) {
        g_autofree char *clean = plain_clean(id);
        stranger = unit_new(rules);
        stranger->id = g_intern_string(clean);
        stranger->name = "(unknown)";
        g_hash_table_insert(roster->strangers, g_steal_pointer(&folded), stranger);
    }
    return stranger;
}

void who_add_units(Who who, GPtrArray *units)
{
    if (who.kind == WHO_UNIT)
        g_ptr_array_add(units, who.unit);
    else
        g_ptr_array_extend(units, who.kind == WHO_SIDE ? who.side->units : who.formation->units,
                           NULL, NULL);
}

/* One directly under `parent` comes first. Only if `anywhere` will one further down do. */
static const Formation *find_formation(const Side *side, const Formation *parent, const char *name,
                                       bool anywhere)
{
    g_autofree char *folded = plain_fold(name);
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
    enum { DEEPEST = 14 }; /* two such paths must fit the nesting of a scenario */
    g_auto(GStrv) names = g_strsplit(path, FORMATION_STEP, DEEPEST);
    g_auto(GStrv) leaders = g_strsplit(commanders ? commanders : "", "›", DEEPEST);
    for (guint i = 0; names[i]; i++) {
        const Formation *found = find_formation(side, parent, names[i], !commanders);
        Formation *made = found ? NULL : roster_add_formation(roster, side, parent, names[i]);
        if (made && i < g_strv_length(leaders) && *g_strstrip(leaders[i]))
            made->commander = g_intern_string(leaders[i]);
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
    g_autofree char *folded = plain_fold(name);
    return g_hash_table_lookup(roster->side_names, folded);
}
