#include "view/prose/move_words.h"

#include "base/text.h"

static const char *compass(int bearing)
{
    static const char *const points[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    return points[bearing_rounded(bearing, 45) / 45];
}

/* A unit faces the way that it has marched, unless more is said. */
static void append_march(GString *text, const UnitMove *move)
{
    const int inches = spot_distance(move->from.at, move->to.at);
    const char *way = compass(spot_bearing(move->from.at, move->to.at));
    const char *facing = compass(move->to.facing);
    if (inches == 0) {
        g_string_append_printf(text, facing == compass(move->from.facing) ? " stands" : " turns %s",
                               facing);
        return;
    }
    g_string_append_printf(text, " %d″ %s to %d,%d", inches, way, move->to.at.x, move->to.at.y);
    if (facing != way)
        g_string_append_printf(text, " facing %s", facing);
}

char *move_words_of_command(const Event *event, int command)
{
    const PlacingCause cause = event->positions.cause;
    g_autoptr(GString) text = g_string_new(NULL);
    const char *facing = NULL;
    for (const UnitMove *move = event->positions.moves;
         move < event->positions.moves + event->positions.count; move++) {
        const bool only_turns =
            cause == PLACED_BY_INFERENCE && spot_same(move->from.at, move->to.at);
        const bool marches = (cause == PLACED_BY_MARCH || cause == PLACED_BY_MELEE || only_turns) &&
                             move->from.presence == PRESENCE_ON;
        if (move->command != command ||
            (marches && move->to.presence == PRESENCE_ON && spot_same(move->from.at, move->to.at) &&
             compass(move->from.facing) == compass(move->to.facing)))
            continue;
        g_string_append_printf(text, "%s%s", text->len ? "; " : "", move->unit->id);
        if (move->to.presence != PRESENCE_ON)
            g_string_append(text, " leaves the table");
        else if (marches)
            append_march(text, move);
        else
            g_string_append_printf(text, " at %d,%d", move->to.at.x, move->to.at.y);
        facing = !marches && move->to.presence == PRESENCE_ON && cause != PLACED_BY_INFERENCE
                     ? compass(move->to.facing)
                     : facing;
    }
    if (facing)
        g_string_append_printf(text, ", facing %s", facing);
    return text->len ? g_strconcat(text->str, ".", NULL) : NULL;
}

GPtrArray *move_words_shots(const State *state, const GArray *shots)
{
    static const char *const covers[TERRAIN_COUNT + 1] = {[TERRAIN_HILL] = "on the hill",
                                                          [TERRAIN_WOOD] = "in the wood",
                                                          [TERRAIN_TOWN] = "in the town",
                                                          [TERRAIN_WALL] = "behind the wall",
                                                          [TERRAIN_WORKS] = "in the works"};
    GPtrArray *items = strings_new();
    for (guint i = 0; i < shots->len; i++) {
        const WantedShot *shot = &g_array_index(shots, WantedShot, i);
        const char *ground = shot->fire.modifier ? "in the flank" : covers[shot->terrain];
        g_autoptr(GPtrArray) notes = strings_new();
        if (intentions_show_level(state, shot))
            g_ptr_array_add(notes, g_strdup_printf("needs %d", shot->level));
        if (ground)
            g_ptr_array_add(notes, g_strdup(ground));
        g_autofree char *list = g_strjoinv(", ", (char **)strings_items(notes));
        g_ptr_array_add(items, g_strdup_printf(*list ? "%s at %s (%s)" : "%s at %s%s",
                                               shot->fire.firer->id, shot->fire.target->id, list));
    }
    return items;
}

static void append_fighter(GString *text, const Melee *melee, int which)
{
    g_string_append_printf(text, " %s", melee->units[which]->id);
    if (melee->modifiers[which])
        g_string_append_printf(text, "%+d", melee->modifiers[which]);
}

/* Under Simon's rules, as the melee that `charge` would enter. */
GPtrArray *move_words_charges(const State *state, const Intentions *intentions)
{
    GPtrArray *items = strings_new();
    for (guint i = 0; i < intentions->charges->len; i++) {
        const WantedCharge *charge = &g_array_index(intentions->charges, WantedCharge, i);
        if (rulebook_is_own(&state->rules)) {
            g_ptr_array_add(items,
                            g_strdup_printf("%s at %s%s%s", charge->melee.units[0]->id,
                                            charge->melee.units[1]->id,
                                            charge->supports[0] ? ", supported by " : "",
                                            charge->supports[0] ? charge->supports[0]->id : ""));
            continue;
        }
        GString *text = g_string_new(NULL);
        g_string_printf(text, "%s at %s: melee", charge->melee.units[0]->id,
                        charge->melee.units[1]->id);
        append_fighter(text, &charge->melee, 0);
        append_fighter(text, &charge->melee, 1);
        g_string_append(text, charge->melee.caught ? " caught" : "");
        for (int side = 0; side < 2; side++)
            if (charge->supports[side])
                g_string_append_printf(
                    text, "%s%s",
                    side && charge->supports[0] ? "," : " support=", charge->supports[side]->id);
        g_ptr_array_add(items, g_string_free(text, FALSE));
    }
    return items;
}

GPtrArray *move_words_defences(const Intentions *intentions)
{
    GPtrArray *items = strings_new();
    for (guint i = 0; i < intentions->defences->len; i++) {
        const Defence *defence = &g_array_index(intentions->defences, Defence, i);
        const char *square = !defence->fears_horse ? ""
                             : defence->in_square  ? " in square"
                                                   : " caught";
        g_ptr_array_add(items, g_strdup_printf("%s%s%s%s", defence->unit->id, square,
                                               defence->support ? " with " : " alone",
                                               defence->support ? defence->support->id : ""));
    }
    return items;
}

char *move_words_ground(const Rulebook *rules)
{
    g_autofree char *cover =
        rulebook_is_own(rules)
            ? g_strdup("")
            : g_strdup_printf(" Cover: hill %+d, wood %+d, wall %+d, town %+d, works %+d; in its "
                              "place %+d in the flank, and %+d for a charge over a crossing.",
                              rules->resolve.hill, rules->resolve.wood, rules->resolve.wall,
                              rules->resolve.town, rules->resolve.works, rules->resolve.flanked,
                              rules->resolve.crossing);
    return g_strdup_printf("Muskets reach %d″ and guns %d″, from centre to centre, within %d° of "
                           "the front. A move is %d″; an inch of wood, marsh or "
                           "stream costs %d, and %d unit%s may file over a bridge or ford. Hills, "
                           "woods, towns and units block sight.%s",
                           rules->resolve.musket, rules->resolve.cannon, rules->table.arc,
                           rules->move.active, rules->table.slow, rules->table.file,
                           plural_s(rules->table.file), cover);
}
