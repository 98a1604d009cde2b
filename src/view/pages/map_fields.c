#include "view/pages/fields.h"

#include "base/each.h"
#include "base/text.h"
#include "model/colour.h"
#include "rules/common/knowledge.h"

#include <string.h>

enum { LONGEST_NAME = 24 }; /* columns of a counter, past which no further name is added */

/* Where the forces stood, and who held the towns, just before some event. */
typedef struct {
    GHashTable *moves;     /* Force -> the CampaignEvent of its last move */
    GHashTable *holders;   /* Hex -> the CampaignEvent in which its town was last taken */
    GHashTable *sightings; /* Force -> its latest Sighting, for a side that is in the fog */
    int turn;
    bool in_a_story; /* only some have counters, and those bear names */
    const GPtrArray
        *featured; /* Force: those, besides any that has a leader; NULL for every field army */
} MapPositions;

json_t *map_fields_point(Point point)
{
    return tree_pair(json_real(point.x), json_real(point.y));
}

static json_t *camp_json(const State *state, const Side *side)
{
    const int camp = campaign_camp(state->campaign, side);
    return tree_number_if(camp != NO_CAMP, camp);
}

static json_t *features_json(const HexMap *map)
{
    json_t *list = json_array();
    FOR_EACH (const MapFeature, feature, map->features)
        if (feature->kind != FEATURE_COUNTRY)
            json_array_append_new(list,
                                  TREE({"land", tree_string(FEATURE_NAMES[feature->kind])},
                                       {"name", feature->kind == FEATURE_ZONE && !feature->side
                                                    ? json_sprintf("Zone %s", feature->name)
                                                    : tree_string(feature->name)},
                                       {"at", ground_points(feature->shape)},
                                       {"label", ground_points(feature->label)}));
    return list;
}

static json_t *places_json(const State *state, MapPositions positions)
{
    json_t *list = json_array();
    FOR_EACH (const Place, place, state->campaign->map->places) {
        const CampaignEvent *taken =
            g_hash_table_lookup(positions.holders, GINT_TO_POINTER(place->hex));
        json_array_append_new(
            list,
            TREE({"name", tree_string(place->name)}, {"at", map_fields_point(place->at)},
                 {"town", json_boolean(place->town)}, {"fortress", json_boolean(place->fortress)},
                 {"points", json_integer(place->points)},
                 {"camp", camp_json(state, taken ? taken->side : place->owner)}));
    }
    return list;
}

/* One counter for all of a side's forces in a hex, or all that were seen there in one earlier turn.
 * With no `name`, it bears their ids. */
static void add_counter(json_t *counters, const State *state, const Force *force, const char *name,
                        const Side *side, Sighting at)
{
    g_autofree char *key = g_strdup_printf("%d %d %s", at.hex, at.turn, side->name);
    json_t *counter = json_object_get(counters, key);
    if (!counter) {
        counter =
            TREE({"id", tree_string(force->id)}, {"text", tree_string(name ? name : force->id)},
                 {"at", map_fields_point(hexmap_middle(state->campaign->map, at.hex))},
                 {"camp", camp_json(state, side)}, {"seen_in", tree_positive(at.turn)});
        json_object_set_new(counters, key, counter);
    } else if (!name) {
        json_object_set_new(counter, "text",
                            json_sprintf("%s %s", tree_text(counter, "text"), force->id));
    } else if (!strstr(tree_text(counter, "text"), name) &&
               text_width(tree_text(counter, "text")) < LONGEST_NAME) {
        json_object_set_new(counter, "text",
                            json_sprintf("%s, %s", tree_text(counter, "text"), name));
    }
}

static const char *first_leader(const Force *force)
{
    return force->leaders->len > 0 ? g_array_index(force->leaders, Leader, 0).name : NULL;
}

static const char *name_of(const Force *force, const char *leader)
{
    return leader ? leader : g_str_has_prefix(force->name, PART_OF) ? "Detachment" : force->name;
}

static bool has_counter(MapPositions positions, const Force *force, const char *leader)
{
    return !positions.in_a_story || leader ||
           (positions.featured ? g_ptr_array_find((GPtrArray *)positions.featured, force, NULL)
                               : !force->garrison && force->start != NO_HEX);
}

static void add_sightings(json_t *counters, const State *state, const GPtrArray *forces,
                          MapPositions positions)
{
    FOR_EACH (const Force, force, forces) {
        const Sighting *seen = g_hash_table_lookup(positions.sightings, force);
        if (seen)
            add_counter(
                counters, state, force, positions.in_a_story ? name_of(force, seen->prize) : NULL,
                force->side,
                (Sighting){seen->hex, .turn = seen->turn < positions.turn ? seen->turn : 0});
    }
}

static json_t *counters_json(const State *state, MapPositions positions)
{
    g_autoptr(json_t) counters = json_object();
    FOR_EACH (const Force, force, state->roster->forces) {
        const CampaignEvent *move = g_hash_table_lookup(positions.moves, force);
        const Hex hex = move ? move->move.to : force->start;
        const char *leader = move ? move->leader : first_leader(force);
        if (hex != NO_HEX && has_counter(positions, force, leader) &&
            force->side != knowledge_veiled_side(state))
            add_counter(counters, state, force,
                        positions.in_a_story ? name_of(force, leader) : NULL,
                        move ? move->side : force->first_side, (Sighting){.hex = hex});
    }
    add_sightings(counters, state, state->roster->forces, positions);
    add_sightings(counters, state, state->roster->withheld, positions);
    json_t *list = json_array();
    const char *key = NULL;
    json_t *counter = NULL;
    json_object_foreach (counters, key, counter)
        json_array_append(list, counter);
    return list;
}

static void note_sightings(GHashTable *sightings, const State *state, const GPtrArray *forces)
{
    FOR_EACH (Force, force, forces)
        if (force->side == knowledge_veiled_side(state) && force->sighting.turn > 0)
            g_hash_table_insert(sightings, force, &force->sighting);
}

json_t *map_fields_before(const State *state, guint since, guint before, const GPtrArray *featured)
{
    g_autoptr(GHashTable) sightings = g_hash_table_new(NULL, NULL);
    const HexMap *map = state->campaign->map;
    g_autoptr(GHashTable) moves = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) holders = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < before; i++) {
        const Event *event = state_event(state, i);
        CampaignEvent *e = (CampaignEvent *)&event->campaign;
        if (event_is_campaign(event, CAMPAIGN_MOVE))
            g_hash_table_insert(moves, (Force *)e->force, e);
        else if (event_is_campaign(event, CAMPAIGN_TAKEN))
            g_hash_table_insert(holders, GINT_TO_POINTER(e->taken.town), e);
        else if (event_is_campaign(event, CAMPAIGN_SIGHTING) && i >= since)
            g_hash_table_insert(sightings, (Force *)e->force, &e->sighting.seen);
    }
    if (since == NOW) {
        note_sightings(sightings, state, state->roster->forces);
        note_sightings(sightings, state, state->roster->withheld);
    }
    const MapPositions positions = {
        moves,
        holders,
        sightings,
        since == NOW || before == 0 ? state->campaign->turn : state_event(state, before - 1)->turn,
        since != NOW,
        featured};
    return TREE(
        {"columns", json_integer(map->columns)}, {"rows", json_integer(map->rows)},
        {"km", tree_take(map->kilometres > 0 ? text_from_real(map->kilometres) : NULL)},
        {"has_fortresses", json_boolean(map->has_fortresses)},
        {"has_points", json_boolean(map->points > 0)}, {"landmarks", features_json(map)},
        {"places", places_json(state, positions)}, {"counters", counters_json(state, positions)},
        {"colours",
         tree_pair(json_integer(colour_of_side(state->roster, state->campaign->camps[0].side)),
                   json_integer(colour_of_side(state->roster, state->campaign->camps[1].side)))},
        {"first_side", tree_string(state->campaign->camps[0].side->name)},
        {"second_side", tree_string(state->campaign->camps[1].side->name)});
}

json_t *map_fields_now(const State *state)
{
    json_t *map = map_fields_before(state, NOW, state->events->len, NULL);
    const GArray *couriers = state->campaign->couriers;
    for (guint i = 0; i < couriers->len; i++)
        json_array_append_new(tree_list(map, "couriers"),
                              map_fields_point(hexmap_middle(
                                  state->campaign->map, g_array_index(couriers, Courier, i).at)));
    json_object_set_new(map, "numbered", json_true());
    return map;
}
