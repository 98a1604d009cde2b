#include "view/story/episode_telling.h"

#include "base/each.h"
#include "base/text.h"
#include "view/common/labels.h"
#include "view/story/names.h"

enum { NAMED = 3 };

#define FOR_EACH_EVENT(index, telling) \
    for (guint(index) = (telling)->episode.from; (index) < (telling)->episode.to; (index)++)

static const Event *event_of_kind(const Telling *telling, guint index, EventKind kind)
{
    const Event *event = state_event(telling->writer->state, index);
    return event->kind == kind ? event : NULL;
}

static const char *command_of(const Telling *telling, int index, const char *otherwise)
{
    const BattleCommand *command = battle_command(telling->battle, index);
    return command->formation ? story_division(telling->writer, command->side, command->formation)
                              : otherwise;
}

static bool was_attacking(const Telling *telling, const OrderGiven *given, guint before)
{
    for (guint i = before;
         i-- > 0 && state_event(telling->writer->state, i)->battle == telling->battle;) {
        const Event *earlier = event_of_kind(telling, i, EVENT_ORDERS);
        if (earlier && earlier->orders->command == given->command &&
            earlier->orders->order.kind == ORDER_ATTACK)
            return true;
    }
    return false;
}

static const char *opening_for(Reason reason)
{
    static const char *const openings[REASON_DAY_LOST + 1] = {
        [REASON_GUNS_DONE] = "when the guns had done their work, ",
        [REASON_ENEMY_SHAKEN] = "with the enemy shaken, ",
        [REASON_ENEMY_COMMITTED] = "once the enemy had come forward, ",
        [REASON_LATE] = "with time running short, "};
    return openings[reason] ? openings[reason] : "";
}

/* "his 1st Division" for "the French 1st Division". */
static const char *his_own(Writer *writer, const char *side, const char *divisions)
{
    g_auto(GStrv) parts = g_strsplit(divisions, story_text(writer, "the %s ", side), -1);
    return writer_keep(writer, g_strjoinv("his ", parts));
}

/* Whether a brigade of the command went on to fire at that enemy, or to charge him. */
static bool was_carried_out(const Telling *telling, const OrderGiven *given, guint from)
{
    const State *state = telling->writer->state;
    for (guint i = from; i < state->events->len && state_event(state, i)->battle == telling->battle;
         i++) {
        const Event *event = state_event(state, i);
        if (event->kind != EVENT_CONTACT && (event->kind != EVENT_FIRE || event->fire.battery))
            continue;
        const Participant *one = battle_participant(telling->battle, event->unit);
        const Participant *other = battle_participant(telling->battle, event->other);
        if (one && other && one->command == given->command && other->command == given->order.foe)
            return true;
    }
    return false;
}

/* An order to attack, that the command had not had before and that it carried out; or NULL. */
static const OrderGiven *attack_at(const Telling *telling, guint index)
{
    const Event *event = event_of_kind(telling, index, EVENT_ORDERS);
    const OrderGiven *given = event ? event->orders : NULL;
    return given && given->order.kind == ORDER_ATTACK && given->order.foe != NO_COMMAND &&
                   !was_attacking(telling, given, index) && was_carried_out(telling, given, index)
               ? given
               : NULL;
}

/* The first attack of the episode, by all who were sent at that target. */
static void tell_attack(Telling *telling)
{
    static const char *const verbs[WORDINGS][2] = {
        {"sent ", " against "}, {"threw ", " at "}, {"ordered ", " to attack "}};
    Writer *writer = telling->writer;
    const OrderGiven *first = NULL;
    g_autoptr(GPtrArray) attackers = g_ptr_array_new();
    FOR_EACH_EVENT (i, telling) {
        const OrderGiven *given = attack_at(telling, i);
        if (!given)
            continue;
        first = first ? first : given;
        if (given->order.foe == first->order.foe && command_of(telling, given->command, NULL))
            story_add_once(attackers, command_of(telling, given->command, NULL));
    }
    if (!first || (attackers->len == 0 && !first->order.place))
        return;
    const TableOrder *order = &first->order;
    const char *side = battle_command(telling->battle, first->command)->side->name;
    const char *place = order->place ? story_site(writer, order->place) : NULL;
    telling->opponent = command_of(telling, order->foe, "the enemy");
    const char *const *verb = verbs[telling->wording];
    writer_say(writer, "%s%s %s%s%s%s%s%s.",
               writer->text->len > telling->began ? "then " : opening_for(order->reason),
               story_general(writer, side), verb[0],
               attackers->len > 0 ? his_own(writer, side, story_list(writer, attackers, NAMED))
                                  : "troops",
               verb[1], telling->opponent, place ? " at " : "", place ? place : "");
    telling->subjects[SUBJECT_ATTACK] =
        place ? story_text(writer, "the attack on %s", place) : "the attack";
}

static void tell_arrivals(Telling *telling)
{
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autoptr(GPtrArray) units = g_ptr_array_new();
        FOR_EACH_EVENT (i, telling) {
            const Event *event = event_of_kind(telling, i, EVENT_ARRIVAL);
            if (event && battle_camp(telling->battle, event->arrival.side) == camp)
                g_ptr_array_add(units, (Unit *)event->unit);
        }
        if (units->len > 0)
            story_add_once(
                clauses,
                story_text(telling->writer, "%s %sjoined %s",
                           units->len > 2
                               ? story_text(telling->writer, "%s fresh units",
                                            writer_count(telling->writer, (int)units->len))
                               : story_units(telling->writer, units),
                           clauses->len == 0 ? "came up and " : "", telling_army(telling, camp)));
    }
    if (clauses->len == 0)
        return;
    writer_say(telling->writer, "%s%s%s.", (const char *)clauses->pdata[0],
               clauses->len > 1 ? ", while " : "",
               clauses->len > 1 ? (const char *)clauses->pdata[1] : "");
    telling->subjects[SUBJECT_ARRIVAL] = "fresh troops";
}

static void tell_melee(Telling *telling)
{
    Writer *writer = telling->writer;
    const EpisodeFacts *facts = telling->facts;
    if (!facts->melee)
        return;
    const Event *contact = facts->contact;
    const bool charger_won = contact && contact->unit == facts->winner;
    const bool horse = contact && unit_identity(contact->unit, contact->line).arm == ARM_CAVALRY;
    const char *winner = story_unit(writer, facts->winner);
    const char *loser = story_unit(writer, facts->loser);
    const Contest *contest = facts->melee->kind == EVENT_MELEE ? &facts->melee->contest : NULL;
    const char *odds = contest && 3 * contest->multipliers[contest->winner] <
                                      2 * contest->multipliers[!contest->winner]
                           ? ", against the odds"
                           : "";
    static const char *const squares[WORDINGS][2] = {
        {"caught", "out of square, and won the melee"},
        {"rode down", "before a square could be formed"},
        {"found", "out of square, and made the most of it"}};
    if (contact && contact->contact.caught == facts->loser)
        writer_say(writer, "%s %s %s %s%s.", winner, squares[telling->wording][0], loser,
                   squares[telling->wording][1], odds);
    else if (charger_won)
        writer_say(writer, "%s %s %s and %s %s back%s.", winner, horse ? "charged" : "closed with",
                   loser, telling->wording ? "drove" : "threw",
                   telling_is_plural(telling, facts->loser) ? "them" : "it", odds);
    else if (contact)
        writer_say(writer, "%s %s, but %s %s%s.", loser,
                   horse ? "charged" : "pressed home an attack", winner,
                   telling->wording ? "held the ground" : "stood firm", odds);
    else
        writer_say(writer, "at close quarters %s threw back %s.", winner, loser);

    telling->subjects[SUBJECT_CHARGE] = horse ? "the charge" : "close quarters";
}

static void tell_melees_won(const Telling *telling)
{
    Writer *writer = telling->writer;
    const int *won = telling->facts->melees_won;
    const int better = won[1] > won[0];
    if (won[0] == won[1] && won[0] > 0)
        writer_say(writer, "Each side won %s melee%s.", writer_count(writer, won[0]),
                   plural_s(won[0]));
    else if (won[better] == 2 && won[!better] == 0)
        writer_say(writer, "%s won both melees.", telling_army(telling, better));
    else if (won[0] + won[1] > 1)
        writer_say(writer, "Of %s melees, %s won %s.", writer_count(writer, won[0] + won[1]),
                   telling_army(telling, better),
                   won[!better] ? writer_count(writer, won[better]) : "every one");
}

/* Only where each stood as the episode ended. */
static void tell_objectives(Telling *telling)
{
    Writer *writer = telling->writer;
    g_autoptr(GPtrArray) told = g_ptr_array_new();
    g_autoptr(GPtrArray) first = g_ptr_array_new();
    g_autoptr(GPtrArray) second = g_ptr_array_new();
    GPtrArray *taken[CAMPS] = {first, second};
    for (guint i = telling->episode.to; i-- > telling->episode.from;) {
        const Event *event = event_of_kind(telling, i, EVENT_TAKE);
        const guint known = told->len;
        if (event)
            story_add_once(told, event->take.objective);
        if (told->len > known)
            g_ptr_array_insert(taken[event->take.camp], 0, (char *)event->take.objective);
    }
    if (told->len == 0)
        return;
    const int camp = second->len > first->len;
    const char *rest = taken[!camp]->len > 0
                           ? story_text(writer, ", but %s took %s", telling_army(telling, !camp),
                                        story_list(writer, taken[!camp], NAMED))
                           : "";
    if (telling->wording == 1)
        writer_say(writer, "%s fell to %s%s.", story_list(writer, taken[camp], NAMED),
                   telling_army(telling, camp), rest);
    else
        writer_say(writer, "%s %s %s%s.", telling_army(telling, camp),
                   telling->wording ? "gained" : "took", story_list(writer, taken[camp], NAMED),
                   rest);
    telling->subjects[SUBJECT_OBJECTIVE] = taken[camp]->pdata[0];
}

/* The divisions of the camp that the episode left in this state, having changed theirs. */
static const char *left_as(const Telling *telling, int camp, DivisionState state, guint *count)
{
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = telling->episode.to; i-- > telling->episode.from;) {
        const Event *event = event_of_kind(telling, i, EVENT_DIVISION);
        if (!event || g_ptr_array_find(seen, event->division.formation, NULL))
            continue;
        g_ptr_array_add(seen, (Formation *)event->division.formation);
        if (event->division.after == state &&
            battle_camp(telling->battle, event->division.side) == camp)
            story_add_once(names, story_division(telling->writer, event->division.side,
                                                 event->division.formation));
    }
    *count = names->len;
    return story_list(telling->writer, names, NAMED);
}

/* The clauses for one camp; "" if it has none. */
static const char *collapse_of(Telling *telling, int camp, bool second)
{
    Writer *writer = telling->writer;
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    const GPtrArray *destroyed = telling->facts->destroyed[camp];
    guint count = 0;
    if (destroyed->len > 0)
        story_add_once(
            clauses,
            story_text(writer,
                       second ? "%s perished"
                       : destroyed->len > 1 || telling_is_plural(telling, destroyed->pdata[0])
                           ? "%s were destroyed"
                           : "%s was destroyed",
                       destroyed->len > 2 ? story_text(writer, "%s units of %s",
                                                       writer_count(writer, (int)destroyed->len),
                                                       telling_army(telling, camp))
                                          : story_units(writer, destroyed)));
    const char *shaken = left_as(telling, camp, DIVISION_SHAKEN, &count);
    if (count > 0)
        story_add_once(clauses,
                       story_text(writer, count > 1 ? "%s were shaken" : "%s was shaken", shaken));
    const char *broken = left_as(telling, camp, DIVISION_BROKEN, &count);
    if (count > 0) {
        story_add_once(clauses, story_text(writer, "%s broke", broken));
        if (!telling->subjects[SUBJECT_BREAK])
            telling->subjects[SUBJECT_BREAK] =
                count > 1 ? "the collapse" : story_text(writer, "%s breaks", broken);
    }
    g_ptr_array_add(clauses, NULL);
    return writer_keep(writer, g_strjoinv("; ", (char **)clauses->pdata));
}

static void tell_collapse(Telling *telling)
{
    const int worse = telling->worse;
    const char *first = collapse_of(telling, worse, false);
    const char *second = collapse_of(telling, !worse, true);
    if (*first && *second && !strchr(first, ';') && !strchr(second, ';')) {
        const bool both_broke =
            g_str_has_suffix(first, " broke") && g_str_has_suffix(second, " broke");
        writer_say(telling->writer, both_broke ? "%s, and %s too." : "%s, while %s.", first,
                   second);
        return;
    }
    if (*first)
        writer_say(telling->writer, "%s.", first);
    if (*second)
        writer_say(telling->writer, "%s%s.",
                   *first ? story_text(telling->writer, "For %s, ", telling_army(telling, !worse))
                          : "",
                   second);
}

/* The states of the player's own naming: the last that was given, and to whom. */
static void tell_states(const Telling *telling)
{
    const char *states = NULL;
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    for (guint i = telling->episode.to; i-- > telling->episode.from;) {
        const Event *event = event_of_kind(telling, i, EVENT_STATE);
        if (!event || g_ptr_array_find(seen, event->unit, NULL) ||
            episode_has_destroyed(telling->facts, event->unit))
            continue;
        g_ptr_array_add(seen, (Unit *)event->unit);
        states = states ? states : event->text;
        if (states && g_strcmp0(states, event->text) == 0 &&
            (units->len == 0 || ((Unit *)units->pdata[0])->side == event->unit->side))
            g_ptr_array_insert(units, 0, (Unit *)event->unit);
    }
    if (units->len > 0)
        writer_say(telling->writer, "the fighting left %s %s.", story_units(telling->writer, units),
                   writer_keep(telling->writer, label_states(states)));
}

static const char *subject_of(const Telling *telling, const GPtrArray *used)
{
    for (int i = 0; i < SUBJECTS; i++)
        if (telling->subjects[i] && text_index(telling->subjects[i], strings_items(used)) < 0)
            return telling->subjects[i];
    return used->len > 0 ? "the fight goes on" : "the first clash";
}

static void tell_melees(Telling *telling)
{
    tell_melee(telling);
    tell_melees_won(telling);
}

static void tell_outcome(Telling *telling)
{
    tell_states(telling);
    tell_collapse(telling);
}

typedef enum {
    PART_ARRIVALS,
    PART_ATTACK,
    PART_LOSSES,
    PART_MELEES,
    PART_OUTCOME,
    PART_OBJECTIVES,
    PARTS
} Part;

/* The part that tells of this event; or PARTS. */
static Part part_for(const Telling *telling, guint index)
{
    const Event *event = state_event(telling->writer->state, index);
    if (event->kind == EVENT_HITS)
        return event->hits.destroyed ? PART_OUTCOME : PART_LOSSES;
    if (event->kind == EVENT_DIVISION || event->kind == EVENT_STATE)
        return PART_OUTCOME;
    return event->kind == EVENT_ARRIVAL     ? PART_ARRIVALS
           : event->kind == EVENT_TAKE      ? PART_OBJECTIVES
           : event == telling->facts->melee ? PART_MELEES
           : attack_at(telling, index)      ? PART_ATTACK
                                            : PARTS;
}

/* Each part comes where it began. What broke or fell comes where the last of it did. */
static void tell_in_order(Telling *telling, bool with_losses)
{
    static void (*const tellers[PARTS])(Telling *) = {tell_arrivals,       tell_attack,
                                                      episode_losses_tell, tell_melees,
                                                      tell_outcome,        tell_objectives};
    guint at[PARTS + 1] = {0}; /* one past the event */
    FOR_EACH_EVENT (i, telling) {
        const Part part = part_for(telling, i);
        at[part] = !at[part] || part >= PART_OUTCOME ? i + 1 : at[part];
    }
    if (!at[PART_LOSSES] || (at[PART_OUTCOME] && at[PART_OUTCOME] < at[PART_LOSSES]))
        at[PART_LOSSES] = at[PART_OUTCOME];
    telling->began = telling->writer->text->len;
    FOR_EACH_EVENT (i, telling)
        for (int part = 0; part < PARTS; part++)
            if (at[part] == i + 1 && (with_losses || part != PART_LOSSES))
                tellers[part](telling);
}

static const char *place_of(Writer *writer, const Tally *tally, Episode episode,
                            const EpisodeFacts *facts, int camp)
{
    const char *name = episode_site(writer->state, tally, episode, facts, camp);
    return name ? story_site(writer, name) : NULL;
}

const char *episode_tell(Writer *writer, const Tally *tally, Episode episode, int worse,
                         guint wording, const GPtrArray *used)
{
    g_auto(EpisodeFacts) facts = episode_facts(writer->state, tally->battle, episode);
    Telling telling = {writer,
                       tally->battle,
                       episode,
                       wording % WORDINGS,
                       &facts,
                       worse,
                       .place = place_of(writer, tally, episode, &facts, worse)};
    tell_in_order(&telling, true);
    return subject_of(&telling, used);
}

void episode_tell_briefly(Writer *writer, const Tally *tally, Episode episode, guint wording)
{
    g_auto(EpisodeFacts) facts = episode_facts(writer->state, tally->battle, episode);
    Telling telling = {writer,  tally->battle,
                       episode, wording % WORDINGS,
                       &facts,  .worse = facts.hits[1] > facts.hits[0]};
    tell_in_order(&telling, false);
}

const char *episode_blow(Writer *writer, const Tally *tally, Episode episode, int camp)
{
    g_auto(EpisodeFacts) facts = episode_facts(writer->state, tally->battle, episode);
    Telling telling = {writer, tally->battle, episode, .facts = &facts};
    guint count = 0;
    const char *broken = left_as(&telling, camp, DIVISION_BROKEN, &count);
    if (count > 0)
        return story_text(writer, "%s broke", broken);
    const Sufferer *worst = &facts.worst[camp];
    return worst->hits > 0 ? story_text(writer, "%s took %s hit%s",
                                        story_division(writer, worst->side, worst->formation),
                                        writer_count(writer, worst->hits), plural_s(worst->hits))
                           : NULL;
}

const char *episode_place(Writer *writer, const Tally *tally, Episode episode, int camp)
{
    g_auto(EpisodeFacts) facts = episode_facts(writer->state, tally->battle, episode);
    return place_of(writer, tally, episode, &facts, camp);
}
