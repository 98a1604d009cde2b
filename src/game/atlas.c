#include "game/atlas.h"

#include "game/naming.h"
#include "text/each.h"

bool atlas_open(Entry *entry, bool on, const char *section)
{
    if (!entry->state->campaign) {
        entry_unfit(entry, entry_place_of(entry, NULL),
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
    if (word && !naming_find(entry->state->roster, text_of(word), word->at, kinds,
                             entry_misfit(entry), &who, entry->faults))
        return (Who){0};
    if (who.kind != WHO_FORCE || who.force->at != NO_HEX)
        return who;
    entry_unfit(entry, word->at,
                "halfbound status lists the forces; set FORCE at=WHERE brings one back",
                "%s is not on the map", who.force->id);
    return (Who){0};
}

Force *atlas_force(Entry *entry, const Word *word)
{
    return find(entry, word, WHO_FORCE).force;
}

GPtrArray *atlas_forces(Entry *entry, const Word *word,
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
        entry_unfit(entry, word->at, "halfbound status says what is due",
                    "no force of %s is waiting for that", who.side->name);
    return forces;
}

int atlas_camp(Entry *entry, const Word *word)
{
    const Side *side = find(entry, word, WHO_SIDE).side;
    const int camp = campaign_camp(entry->state->campaign, side);
    if (side && camp == NO_CAMP)
        entry_unfit(entry, word->at, "name one of the two sides at war", "%s is not at war",
                    side->name);
    return camp;
}

static Hex find_hex(Entry *entry, const char *text, Position at)
{
    const HexMap *map = entry->state->campaign->map;
    const Force *force = hexmap_named(map, text) ? NULL : roster_force(entry->state->roster, text);
    return force && force->at != NO_HEX
               ? force->at
               : hexmap_find(map, (Value){"where", text, at}, entry_misfit(entry), entry->faults);
}

Hex atlas_hex(Entry *entry, const Word *word)
{
    return word ? find_hex(entry, text_of(word), word->at) : NO_HEX;
}

Place *atlas_town(Entry *entry, const Word *word)
{
    const Hex hex = atlas_hex(entry, word);
    Place *town = hexmap_town(entry->state->campaign->map, hex);
    if (hex != NO_HEX && !town)
        entry_unfit(entry, word->at, "print map shows the towns", "%s is no town", text_of(word));
    return town;
}

GArray *atlas_hexes(Entry *entry, const Word *option)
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

void atlas_store_hex(Entry *entry, const char *before, Hex hex)
{
    if (entry->stored)
        entry_store_name(entry, before, hexmap_name(entry->state->campaign->map, hex));
}

void atlas_store_hexes(Entry *entry, const char *before, const GArray *hexes, guint count)
{
    for (guint i = 0; i < count; i++)
        atlas_store_hex(entry, i == 0 ? before : ",", hexes_at(hexes, i));
}

GArray *atlas_rolls(Entry *entry, bool (*waits)(const State *, const Force *))
{
    GArray *rolls = g_array_new(FALSE, FALSE, sizeof(ForceRoll));
    const bool everyone = entry->roll && !entry_peek(entry);
    FOR_EACH (Force, force, entry->state->roster->forces)
        if (everyone && waits(entry->state, force))
            g_array_append_vals(rolls, &(ForceRoll){.force = force}, 1);
    if (rolls->len == 0 && !entry_peek(entry))
        entry_need(entry, "a force that is yet to roll");
    while (entry_peek(entry)) {
        g_autoptr(GPtrArray) forces = atlas_forces(entry, entry_next(entry), waits);
        const Word *word =
            entry_peek(entry) && throws_recognise(entry_peek(entry)) ? entry_next(entry) : NULL;
        const Outcome outcome = throws_read_outcome(entry, word, D6);
        if (outcome.die.face && forces->len > 1) {
            faults_error(entry->faults, outcome.die.at, "each force rolls its own die");
            entry_help_usage(entry);
        }
        FOR_EACH (Force, force, forces)
            g_array_append_vals(rolls, &(ForceRoll){force, outcome}, 1);
        throws_skip_spare(entry);
    }
    return rolls;
}
