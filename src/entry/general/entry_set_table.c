#include "entry/general/entry_set_table.h"

#include "base/each.h"
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/general/parse_commands.h"
#include "entry/general/parse_spots.h"
#include "rules/battle/commands.h"
#include "rules/table/formation.h"
#include "rules/table/plan_field.h"

enum { MOST_COVER = 999 };

TableChanges set_table_read(Entry *entry)
{
    return (TableChanges){entry_option(entry, "at"), entry_option(entry, "facing"),
                          entry_option(entry, "cover")};
}

/* False after a fault. */
static bool read_cover(Entry *entry, const Word *option, int *cover)
{
    const int terrain = text_index(option->value, TERRAIN_NAMES);
    const bool covers = terrain == TERRAIN_HILL || terrain == TERRAIN_WOOD ||
                        terrain == TERRAIN_TOWN || terrain == TERRAIN_WALL ||
                        terrain == TERRAIN_WORKS;
    *cover = covers ? terrain_cover(&entry->state->rules, (Terrain)terrain)
             : text_is(option->value, "ground") ? UNSTATED_COVER
                                                : 0;
    if (covers || *cover || text_is(option->value, "none"))
        return true;
    const bool sound =
        value_number(entry_value(option), -MOST_COVER, MOST_COVER, cover, entry->faults);
    if (!sound)
        faults_help(entry->faults,
                    "give a number such as +10, or hill, wood, town, wall, works, none or ground");
    return sound;
}

/* Those of a formation who are not on the table are passed over. */
static void set_cover(Entry *entry, const GPtrArray *units, const Word *option)
{
    int cover;
    if (!read_cover(entry, option, &cover))
        return;
    g_autofree char *text = cover == UNSTATED_COVER ? g_strdup("ground")
                            : cover == 0            ? g_strdup("none")
                                                    : g_strdup_printf("%+d", cover);
    bool any = false;
    FOR_EACH (const Unit, unit, units) {
        Participant *part = battle_participant(state_open_battle(entry->state), unit);
        if (!part)
            continue;
        positions_set_cover(entry->state, part, cover);
        Event *event = state_record(entry->state, EVENT_SET, unit, NULL);
        event->change.key = "cover";
        event->change.value = state_keep(entry->state, text);
        any = true;
    }
    if (!any)
        entry_mismatch(entry, option->at, "halfbound status shows who is",
                       "only a unit on the table has cover");
    entry_store(entry, " cover=%s", text);
}

/* A named place is entered from the unit's own side. NO_SPOT after a fault. */
static Spot read_place(Entry *entry, const Participant *part, const Word *option)
{
    const Battle *battle = state_open_battle(entry->state);
    const Field *field = field_of(entry->state, battle);
    const int wing = wing_named(option->value);
    const bool defends = part->camp == battle->defender;
    if (wing >= 0 && part->stance.presence == PRESENCE_ON && wing != WING_RESERVE)
        return field_nearest_room(
            field,
            (Spot){commands_middle(battle, wing_lane((Wing)wing, defends)), part->stance.at.y});
    if (wing >= 0)
        return formation_in_wing(field, defends, (Wing)wing);
    const Spot spot = parse_spot(entry, option->value, option->at, "a wing, ");
    const Site *site = field_site_named(field, option->value);
    Spot point;
    if (!spot_is(spot))
        return spot;
    if (site && site->terrain != TERRAIN_LAKE && site->terrain != TERRAIN_RIVER)
        return formation_muster_at(field, site, defends).at;
    if (!site && !spot_from_text(option->value, &point))
        return field_nearest_room(field, spot);
    if (square_bears(field_at(field, spot)))
        return spot;
    const Spot bank = field_nearest_room(field, spot);
    g_autofree char *remedy = g_strdup_printf("the nearest dry ground is at %d,%d", bank.x, bank.y);
    entry_mismatch(entry, option->at, remedy, "%s is in the water", option->value);
    return NO_SPOT;
}

/* Degrees, a point of the compass, an enemy or a place; -1 after a fault. */
static int read_facing(Entry *entry, Spot from, const Word *option)
{
    static const char *const points[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw", NULL};
    const int point = MAX(text_index(option->value, points),
                          2 * text_index(option->value, NAMES("north", "east", "south", "west")));
    const Participant *other = battle_participant(state_open_battle(entry->state),
                                                  roster_unit(entry->state->roster, option->value));
    guint64 degrees;
    if (point >= 0)
        return point * FULL_TURN / 8;
    if (g_ascii_string_to_unsigned(option->value, 10, 0, FULL_TURN, &degrees, NULL))
        return bearing_rounded((int)degrees, BEARING_STEP);
    const Spot spot = positions_has(&entry->state->rules, other)
                          ? other->stance.at
                          : parse_spot(entry, option->value, option->at, "degrees, a unit, ");
    return spot_is(spot) ? spot_bearing(from, spot) : -1;
}

static void set_position(Entry *entry, const GPtrArray *units, TableChanges changes)
{
    const Word *option = changes.at ? changes.at : changes.facing;
    const Battle *battle = state_open_battle(entry->state);
    if (units->len > 1) {
        entry_mismatch(entry, option->at, "name one unit, or give deploy DIVISION WHERE",
                       "%s= is for one unit at a time", option->key);
        return;
    }
    Participant *part = parse_participant(
        entry, &(Word){.text = ((const Unit *)units->pdata[0])->id, .at = option->at});
    if (!part)
        return;
    Stance stance = positions_shown(battle, part);
    if (stance.presence != PRESENCE_ON)
        stance =
            (Stance){PRESENCE_ON, NO_SPOT,
                     field_of(entry->state, battle)->zones[part->camp == battle->defender].facing};
    const bool leaves = changes.at && text_is(changes.at->value, "off");
    if (changes.at)
        stance.at = leaves ? (Spot){0, 0} : read_place(entry, part, changes.at);
    else if (!spot_is(stance.at))
        entry_mismatch(entry, option->at, "give at= too", "%s has no position yet", part->unit->id);
    if (changes.facing && spot_is(stance.at))
        stance.facing = read_facing(entry, stance.at, changes.facing);
    if (!spot_is(stance.at) || stance.facing < 0)
        return;
    stance.presence = leaves ? PRESENCE_OFF : PRESENCE_ON;
    commands_set_positions(entry->state, &(Placing){part, stance}, 1, PLACED_BY_THE_PLAYER);
    if (leaves)
        entry_store(entry, " at=off");
    else
        entry_store(entry, " at=%d,%d facing=%d", stance.at.x, stance.at.y, stance.facing);
}

void set_table_apply(Entry *entry, const GPtrArray *units, TableChanges changes)
{
    if ((changes.at || changes.facing) && entry_ready_for_commands(entry))
        set_position(entry, units, changes);
    if (changes.cover && entry_ready_in_battle(entry))
        set_cover(entry, units, changes.cover);
}
