#include "entry/common/parse_places.h"

#include "base/each.h"
#include "base/text.h"
#include "entry/common/parse_units.h"
#include "rules/campaign/orders.h"

bool entry_needs_map(Entry *entry, bool on, const char *section)
{
    if (!entry->state->campaign) {
        entry_mismatch(entry, entry_position_of(entry, NULL),
                       entry->state->grid ? "on a grid, units move with set WHO sector=N"
                                          : "halfbound scenarios lists some that have one",
                       "%s is for a campaign, and this game has no map", entry->kind->word);
        return false;
    }
    g_autofree char *remedy =
        on ? NULL : g_strdup_printf("switch it on with rule %s.on=yes", section);
    if (!on)
        umpire_object(&entry->umpire, NULL, remedy, "this campaign is played without %s", section);
    return true;
}

static const char *text_of(const Word *word)
{
    return word->key ? word->value : word->text;
}

static Who find(Entry *entry, const Word *word, WhoKind kinds)
{
    Who who = {0};
    if (word && !parse_who(entry->state->roster, text_of(word), word->at, kinds,
                           entry_mismatch_severity(entry), &who, entry->faults))
        return (Who){0};
    if (who.kind != WHO_FORCE || who.force->at != NO_HEX)
        return who;
    entry_mismatch(entry, word->at,
                   "halfbound status lists the forces; set FORCE at=WHERE brings one back",
                   "%s is not on the map", who.force->id);
    return (Who){0};
}

Force *parse_force(Entry *entry, const Word *word)
{
    return find(entry, word, WHO_FORCE).force;
}

GPtrArray *parse_forces(Entry *entry, const Word *word,
                        bool (*wanted)(const State *, const Force *))
{
    GPtrArray *forces = g_ptr_array_new();
    const Who who = find(entry, word, WHO_FORCE | WHO_SIDE);
    if (who.kind == WHO_FORCE)
        g_ptr_array_add(forces, who.force);
    FOR_EACH (Force, force, entry->state->roster->forces)
        if (who.kind == WHO_SIDE && force->side == who.side && wanted(entry->state, force))
            g_ptr_array_add(forces, force);
    if (who.kind == WHO_SIDE && forces->len == 0)
        entry_mismatch(entry, word->at, "halfbound status says what is due",
                       "no force of %s is waiting for that", who.side->name);
    return forces;
}

GPtrArray *parse_force_list(Entry *entry, const Word *word)
{
    GPtrArray *forces = g_ptr_array_new();
    g_autoptr(GArray) names = word ? parse_name_list(entry, word, ",", WHO_FORCE) : NULL;
    for (guint i = 0; names && i < names->len; i++) {
        const ListedName name = g_array_index(names, ListedName, i);
        Force *force = name.who.kind
                           ? parse_force(entry, &(Word){.text = name.who.force->id, .at = name.at})
                           : NULL;
        if (force && !g_ptr_array_find(forces, force, NULL))
            g_ptr_array_add(forces, force);
    }
    if (names && names->len == 0)
        parse_force(entry, word); /* for its fault */
    return forces;
}

int parse_belligerent(Entry *entry, const Word *word)
{
    const Side *side = find(entry, word, WHO_SIDE).side;
    const int camp = campaign_camp(entry->state->campaign, side);
    if (side && camp == NO_CAMP)
        entry_mismatch(entry, word->at, "name one of the two sides at war", "%s is not at war",
                       side->name);
    return camp;
}

static Hex find_hex(Entry *entry, const char *text, Position at)
{
    const HexMap *map = entry->state->campaign->map;
    const Force *sighted =
        hexmap_named(map, text) ? NULL : roster_sighted(entry->state->roster, text);
    if (sighted)
        return sighted->sighting.hex;
    const Force *force = hexmap_named(map, text) ? NULL : roster_force(entry->state->roster, text);
    return force && force->at != NO_HEX
               ? force->at
               : hexmap_find(map, (Value){"where", text, at}, entry_mismatch_severity(entry),
                             entry->faults);
}

bool names_nowhere(const Entry *entry, const Word *word)
{
    return word && text_same(text_of(word), "none") &&
           !hexmap_named(entry->state->campaign->map, "none");
}

Hex parse_hex(Entry *entry, const Word *word)
{
    return word ? find_hex(entry, text_of(word), word->at) : NO_HEX;
}

Place *parse_town(Entry *entry, const Word *word)
{
    const Hex hex = parse_hex(entry, word);
    Place *town = hexmap_town(entry->state->campaign->map, hex);
    if (hex != NO_HEX && !town)
        entry_mismatch(entry, word->at, "print map shows the towns", "%s is no town",
                       text_of(word));
    return town;
}

GArray *parse_hexes(Entry *entry, const Word *option)
{
    GArray *hexes = hexes_new();
    g_auto(GStrv) names = g_strsplit(option ? option->value : "", ",", -1);
    for (int i = 0; option && names[i]; i++) {
        const Hex hex = find_hex(entry, g_strstrip(names[i]), option->at);
        if (hex != NO_HEX)
            g_array_append_val(hexes, hex);
    }
    return hexes;
}

void store_hex(Entry *entry, const char *before, Hex hex)
{
    if (entry->stored)
        entry_store_name(entry, before, hexmap_name(entry->state->campaign->map, hex));
}

void store_hexes(Entry *entry, const char *before, const GArray *hexes, guint count)
{
    for (guint i = 0; i < count; i++)
        store_hex(entry, i == 0 ? before : ",", hexes_at(hexes, i));
}

GArray *parse_force_rolls(Entry *entry, bool (*waits)(const State *, const Force *))
{
    GArray *rolls = g_array_new(FALSE, FALSE, sizeof(ForceRoll));
    const bool everyone = (entry->roll || entry->questions) && !entry_peek(entry);
    FOR_EACH (Force, force, entry->state->roster->forces)
        if (everyone && waits(entry->state, force))
            g_array_append_vals(rolls, &(ForceRoll){.force = force}, 1);
    if (rolls->len == 0 && !entry_peek(entry))
        entry_need(entry, "a force that is yet to roll");
    while (entry_peek(entry)) {
        g_autoptr(GPtrArray) forces = parse_forces(entry, entry_next_word(entry), waits);
        const Word *word = entry_peek(entry) && die_word_matches(entry_peek(entry))
                               ? entry_next_word(entry)
                               : NULL;
        const GivenRoll given = parse_roll(entry, word, D6);
        if (given.die.face && forces->len > 1) {
            faults_error(entry->faults, given.die.at, "each force rolls its own die");
            entry_help_usage(entry);
        }
        FOR_EACH (Force, force, forces)
            g_array_append_vals(rolls, &(ForceRoll){force, given}, 1);
        skip_spare_dice(entry);
    }
    return rolls;
}

void store_way(Entry *entry, const Force *force, const GArray *route)
{
    entry_store(entry, " %s", force->id);
    store_hex(entry, " ", route->len > 0 ? hexes_at(route, route->len - 1) : force->at);
    store_hexes(entry, " via=", route, MAX(route->len, 1) - 1);
}

GArray *parse_waypoints(Entry *entry, const Word *where)
{
    GArray *waypoints = parse_hexes(entry, entry_option(entry, "via"));
    const Hex goal = parse_hex(entry, where);
    return goal == NO_HEX ? g_array_set_size(waypoints, 0) : g_array_append_val(waypoints, goal);
}

void entry_check_plan(Entry *entry, const Force *force, const GArray *route)
{
    if (entry->mode == ENTRY_LIVE || entry->anyway)
        orders_check_plan(&entry->umpire, force, route);
}
