#include "view/tidings.h"

#include "campaign/politics.h"
#include "text/date.h"
#include "text/each.h"
#include "text/plain.h"
#include "view/labels.h"

typedef struct {
    const State *state;
    const Event *event;
    const Tiding *tiding;
    Voice voice;
    const char *who, *other, *side; /* "" if the event has none */
    const char *from, *to;
    char *rolled; /* " (rolled 5)" on the terminal; else "" */
} Telling;

char *tidings_when(const State *state, int turn)
{
    const char *date = campaign_date_text(state->campaign, &state->rules, turn);
    g_autofree char *words = date ? date_in_words(date) : NULL;
    return g_strdup_printf("turn %d%s%s", turn, words ? ", " : "", words ? words : "");
}

const char *tidings_name(const Force *force, Voice voice)
{
    if (!force)
        return "";
    return voice == VOICE_PAGE ? force->name : force->id;
}

const char *tidings_place(const State *state, Hex hex, Voice voice)
{
    const HexMap *map = state->campaign->map;
    const Place *nearest = NULL;
    if (hex == NO_HEX)
        return "";
    FOR_EACH (const Place, place, map->places)
        if (!nearest ||
            hexmap_distance(map, hex, place->hex) < hexmap_distance(map, hex, nearest->hex))
            nearest = place;
    if (!nearest || nearest->hex == hex || voice == VOICE_TERMINAL)
        return hexmap_name(map, hex);
    g_autofree char *words = g_strdup_printf("%s near %s", hexmap_number(map, hex), nearest->name);
    return plain_intern(words);
}

static char *tell_move(const Telling *t)
{
    const char *const verbs[] = {[CAUSE_MARCH] = "marched to",
                                 [CAUSE_FORCED_MARCH] = "made a forced march to",
                                 [CAUSE_GUNS] = "marched to the guns at",
                                 [CAUSE_RETREAT] = "fell back to",
                                 [CAUSE_SET] = "was put at",
                                 [CAUSE_REINFORCEMENT] = "arrived at",
                                 [CAUSE_RECRUITS] = "was formed at"};
    const Cause cause = t->tiding->cause;
    if (cause == CAUSE_ORGANISATION || (cause == CAUSE_POLITICS && t->tiding->to != NO_HEX))
        return NULL;
    if (t->tiding->to == NO_HEX)
        return g_strdup_printf("%s %s.", t->who,
                               cause == CAUSE_OVERRUN ? "was wiped out" : "left the map");
    return g_strdup_printf("%s %s %s.", t->who, verbs[cause], t->to);
}

static char *tell_change(const Telling *t, const char *things)
{
    const char *const reasons[CAUSE_MEAL + 1] = {[CAUSE_BATTLE] = " in the battle",
                                                 [CAUSE_REFUSAL] = " in refusing combat",
                                                 [CAUSE_HUNGER] = " to hunger",
                                                 [CAUSE_OVERRUN] = " to the enemy"};
    const Tiding *tiding = t->tiding;
    if (tiding->cause == CAUSE_REINFORCEMENT && tiding->before == 0)
        return g_strdup_printf("%s brought %d %s.", t->who, tiding->after, things);
    if (tiding->cause == CAUSE_SET)
        return g_strdup_printf("%s was set to %d %s.", t->who, tiding->after, things);
    return g_strdup_printf("%s %s %d %s%s, and had %d.", t->who,
                           tiding->after > tiding->before ? "gained" : "lost",
                           ABS(tiding->after - tiding->before), things,
                           reasons[tiding->cause] ? reasons[tiding->cause] : "", tiding->after);
}

static char *tell_food(const Telling *t)
{
    const int change = t->tiding->after;
    if (t->tiding->cause == CAUSE_REINFORCEMENT)
        return g_strdup_printf("It brought %d food.", change);
    if (t->tiding->cause != CAUSE_SET)
        return NULL;
    return g_strdup_printf("The food of %s was set %d %s.", *t->who ? t->who : t->to, ABS(change),
                           change < 0 ? "lower" : "higher");
}

static char *tell_gauge(const Telling *t)
{
    const Tiding *tiding = t->tiding;
    const char *band = BAND_NAMES[politics_band(&t->state->rules, tiding->after)];
    if (tiding->after == tiding->before)
        return t->voice == VOICE_PAGE ? NULL
                                      : g_strdup_printf("%s stayed at %d%s.", tiding->nation->name,
                                                        tiding->after, t->rolled);
    return g_strdup_printf("%s went from %d to %d, %s%s%s%s.", tiding->nation->name, tiding->before,
                           tiding->after, band, tiding->text ? ": " : "",
                           tiding->text ? tiding->text : "", t->rolled);
}

static char *tell_reaction(const Telling *t)
{
    const int delay = t->tiding->after;
    g_autofree char *when = delay ? g_strdup_printf("%d turn%s after", delay, plain_s(delay))
                                  : g_strdup(t->tiding->before ? "on" : "with");
    return g_strdup_printf("The %s side was to mobilize %s %s%s.", t->side, when,
                           t->tiding->before ? "the invasion" : "the attacker", t->rolled);
}

static char *tell_of_the_turn(const Telling *t)
{
    const Tiding *tiding = t->tiding;
    const bool on_a_page = t->voice == VOICE_PAGE;
    switch (t->event->kind) {
    case EVENT_WEATHER:
        if (tiding->before == tiding->after && on_a_page)
            return NULL;
        return g_strdup_printf("The weather %s %s%s.",
                               tiding->before == tiding->after ? "stayed" : "turned", tiding->text,
                               t->rolled);
    case EVENT_INITIATIVE:
        if (on_a_page)
            return NULL;
        return tiding->face ? g_strdup_printf("Initiative: %s, by %d to %d.", t->side, tiding->face,
                                              tiding->before)
                            : g_strdup_printf("Initiative: %s.", t->side);
    case EVENT_MOVE:
        return tell_move(t);
    case EVENT_CROSSING:
        return g_strdup_printf("%s crossed a river, at the cost of its next move.", t->who);
    case EVENT_ORDER:
        return *t->to ? g_strdup_printf("%s was ordered to %s.", t->who, t->to)
                      : g_strdup_printf("%s was left without an order.", t->who);
    case EVENT_HALT:
        return on_a_page
                   ? NULL
                   : g_strdup_printf("%s%s.", tiding->force ? "No march: " : "", tiding->text);
    case EVENT_MEETING:
        return g_strdup_printf("%s%s met the enemy at %s.", on_a_page ? "" : "CONTACT: ", t->who,
                               t->to);
    case EVENT_TAKEN:
        return g_strdup_printf("%s passed to %s%s%s.", t->to, *t->side ? "the " : "nobody", t->side,
                               *t->side ? " side" : "");
    case EVENT_DETACH:
        return g_strdup_printf("%s was detached from %s.", t->who, t->other);
    case EVENT_JOIN:
        return g_strdup_printf("%s joined %s.", t->who, t->other);
    case EVENT_RESTED:
        return g_strdup_printf("%s rested, and was rid of its strain.", t->who);
    default:
        return NULL;
    }
}

static char *tell_of_the_cost(const Telling *t)
{
    const Tiding *tiding = t->tiding;
    switch (t->event->kind) {
    case EVENT_MEN:
        return tell_change(t, "men");
    case EVENT_CANNON:
        return tell_change(t, "guns");
    case EVENT_FOOD:
        return tell_food(t);
    case EVENT_SUPPLY:
        return g_strdup_printf(
            "%s %s %d food %s %s, and carried %d.", t->who,
            tiding->after < tiding->before ? "left" : "drew", ABS(tiding->after - tiding->before),
            tiding->after < tiding->before ? "in" : "from", t->from, tiding->after);
    case EVENT_RECRUITING:
        return g_strdup_printf("The recruits of %s were sent to %s from then on.", t->from, t->who);
    case EVENT_QUALITY:
        return g_strdup_printf("The quality of the %s side was set to %d percent.", t->side,
                               tiding->after);
    case EVENT_GAUGE:
        return tell_gauge(t);
    case EVENT_DEFECTION:
        return g_strdup_printf("%s %s%s%s.", tiding->nation->name,
                               *t->side ? "went over to the " : "left the war", t->side,
                               *t->side ? " side" : "");
    case EVENT_FIGHT:
        return g_strdup_printf(
            "In a fight at %s the %s side held the field, with a strength of %d against %d%s.",
            t->to, t->side, tiding->before, tiding->after, t->rolled);
    case EVENT_SIEGE:
        return g_strdup_printf("The siege of %s %s, with a strength of %d against %d%s.", t->to,
                               tiding->cause ? "was pressed" : "stood still", tiding->before,
                               tiding->after, t->rolled);
    case EVENT_CAPTURE:
        return g_strdup_printf("%s %s%s.", tiding->text, tiding->after ? "was taken" : "got away",
                               t->rolled);
    case EVENT_VICTORY:
        return g_strdup_printf("The campaign ended%s%s%s: %s.", *t->side ? ", won by the " : "",
                               t->side, *t->side ? " side" : "", tiding->text);
    default:
        return NULL;
    }
}

static char *tell_of_the_muster(const Telling *t)
{
    const Tiding *tiding = t->tiding;
    switch (t->event->kind) {
    case EVENT_STRATEGY:
        return g_strdup_printf("Plan %d of the %s side: %s.", tiding->after, t->side, tiding->text);
    case EVENT_PLAN:
        return g_strdup_printf("The plan of the %s side%s: %s.", t->side, t->rolled,
                               tiding->text ? tiding->text : "face down");
    case EVENT_REACTION:
        return tell_reaction(t);
    case EVENT_COURIERS:
        return g_strdup_printf("The couriers of the %s side rode out from %s.", t->side, t->from);
    case EVENT_COURIER:
        return g_strdup_printf("The call reached %s.", t->who);
    case EVENT_EFFICIENCY:
        if (tiding->after)
            return g_strdup_printf("The commander of %s was slow by %d turn%s%s.", t->who,
                                   tiding->after, plain_s(tiding->after), t->rolled);
        return t->voice == VOICE_PAGE
                   ? NULL
                   : g_strdup_printf("The commander of %s obeyed at once%s.", t->who, t->rolled);
    case EVENT_MUSTER:
        return g_strdup_printf("The %s army had mustered at %s.", t->side, t->to);
    case EVENT_STOP:
        return g_strdup_printf("The %s army %s, and halted.", t->side, tiding->text);
    case EVENT_INVASION:
        return g_strdup_printf("%s crossed the border at %s.", t->who, t->to);
    case EVENT_NEWS:
        return g_strdup_printf("A rider from %s brought %s news of the invader.", t->from, t->who);
    default:
        return NULL;
    }
}

char *tidings_tell_one(const State *state, const Event *event, Voice voice)
{
    const Tiding *tiding = &event->tiding;
    g_autofree char *rolled = tiding->face && voice == VOICE_TERMINAL
                                  ? g_strdup_printf(" (rolled %d)", tiding->face)
                                  : g_strdup("");
    const Telling telling = {state,
                             event,
                             tiding,
                             voice,
                             tidings_name(tiding->force, voice),
                             tidings_name(tiding->other, voice),
                             tiding->side ? tiding->side->name : "",
                             tidings_place(state, tiding->from, voice),
                             tidings_place(state, tiding->to, voice),
                             rolled};
    if (event->kind == EVENT_TURN) {
        g_autofree char *when = tidings_when(state, tiding->after);
        return voice == VOICE_PAGE ? NULL : g_strdup_printf("-- %s --", when);
    }
    if (event->kind == EVENT_WORN) {
        g_autofree char *name =
            voice == VOICE_PAGE ? label_prose(state, event->unit) : g_strdup(event->unit->id);
        return g_strdup_printf("%s became %s for good, counting %d stand%s.", name, tiding->text,
                               tiding->after, plain_s(tiding->after));
    }
    char *text = tell_of_the_turn(&telling);
    text = text ? text : tell_of_the_cost(&telling);
    return text ? text : tell_of_the_muster(&telling);
}

json_t *tiding_json(const State *state, const Event *event)
{
    const Tiding *tiding = &event->tiding;
    const HexMap *map = state->campaign->map;
    json_t *route = json_array();
    for (guint i = 0; tiding->route && i < tiding->route->len; i++)
        json_array_append_new(route, json_string(hexmap_name(map, hexes_at(tiding->route, i))));
    return TREE({"turn", json_integer(event->turn)},
                {"force", tree_string(tiding->force ? tiding->force->id : NULL)},
                {"other", tree_string(tiding->other ? tiding->other->id : NULL)},
                {"unit", tree_string(event->unit ? event->unit->id : NULL)},
                {"side", tree_string(tiding->side ? tiding->side->name : NULL)},
                {"nation", tree_string(tiding->nation ? tiding->nation->name : NULL)},
                {"from", tree_string(hexmap_name(map, tiding->from))},
                {"to", tree_string(hexmap_name(map, tiding->to))}, {"route", route},
                {"cause", tree_string(CAUSE_NAMES[tiding->cause])},
                {"roll", tree_positive(tiding->face)}, {"before", json_integer(tiding->before)},
                {"after", json_integer(tiding->after)}, {"text", tree_string(tiding->text)});
}
