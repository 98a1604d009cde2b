#include "view/story/fighting.h"

#include "view/story/names.h"

enum { NAMED = 5, FORCES_NAMED = 2 };

int fighting_men_lost(const Writer *writer, guint from, guint to, const Side *side, Cause cause)
{
    int lost = 0;
    for (guint i = from; i < to; i++) {
        const CampaignEvent *event = story_event(writer, i, CAMPAIGN_MEN);
        lost += event && event->side == side && event->count.cause == cause
                    ? event->count.before - event->count.after
                    : 0;
    }
    return lost;
}

/* The leader of one of the side's forces that lost men in these events; or else its army. */
static const char *who_fought(Writer *writer, guint from, guint to, const Side *side)
{
    for (guint i = from; i < to; i++) {
        const CampaignEvent *event = story_event(writer, i, CAMPAIGN_MEN);
        if (event && event->side == side && event->count.cause == CAUSE_FIGHT && event->leader)
            return event->leader;
    }
    return story_army(writer, side->name);
}

void fighting_tell_fight(Writer *writer, guint index, guint wording)
{
    const CampaignEvent *fight = &state_event(writer->state, index)->campaign;
    const Side *beaten = story_side(writer, !campaign_camp(writer->state->campaign, fight->side));
    guint end = index + 1;
    while (end < writer->to && !story_event(writer, end, CAMPAIGN_FIGHT))
        end++;
    const int lost[2] = {fighting_men_lost(writer, index, end, fight->side, CAUSE_FIGHT),
                         fighting_men_lost(writer, index, end, beaten, CAUSE_FIGHT)};
    const char *where = story_where(writer, fight->fight.hex);
    const char *winner = who_fought(writer, index, end, fight->side);
    const char *loser = who_fought(writer, index, end, beaten);
    if (lost[1] == 0)
        writer_say(writer, "%s held the field against %s %s.", winner, loser, where);
    else if (wording % 3 == 0)
        writer_say(writer, "%s beat %s %s, losing %s to the enemy’s %s.", winner, loser, where,
                   story_men(writer, lost[0]), story_number(writer, lost[1]));
    else if (wording % 3 == 1)
        writer_say(writer, "%s was worsted by %s %s, and left %s on the field.", loser, winner,
                   where, story_men(writer, lost[1]));
    else
        writer_say(writer, "a fight %s went to %s, and cost %s %s.", where, winner, loser,
                   story_men(writer, lost[1]));
}

/* Words for a battle's beginning, by how many were fought about there before. */
static const char *meeting_of(Writer *writer, guint index)
{
    const Hex hex = state_event(writer->state, index)->battle->hex;
    int before = 0;
    for (guint i = 0; hex != NO_HEX && i < index; i++) {
        const Event *event = state_event(writer->state, i);
        before += event->kind == EVENT_BATTLE && event->battle->hex != NO_HEX &&
                  g_str_equal(story_where(writer, event->battle->hex), story_where(writer, hex));
    }
    return before == 0   ? "The armies met in battle"
           : before == 1 ? "The armies met again"
                         : story_text(writer, "After %s battles there, yet another began",
                                      writer_count(writer, before));
}

void fighting_tell_battle(Writer *writer)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = writer->from; i < writer->to; i++) {
        const Event *event = state_event(writer->state, i);
        const CampaignEvent *move = story_event(writer, i, CAMPAIGN_MOVE);
        if (move && move->move.cause == CAUSE_GUNS)
            story_add_once(names, story_who(writer, move));
        if (event->kind == EVENT_BATTLE)
            writer_say(writer, "%s %s.", meeting_of(writer, i),
                       event->battle->hex == NO_HEX
                           ? story_text(writer, "at %s", event->battle->name)
                           : story_where(writer, event->battle->hex));
    }
    if (names->len > 0)
        writer_say(writer, "%s marched to the guns.", story_list(writer, names, NAMED));
}

void fighting_tell_retreats(Writer *writer)
{
    g_autoptr(GPtrArray) fell_back = g_ptr_array_new();
    g_autoptr(GPtrArray) gone = g_ptr_array_new();
    const Side *side = NULL;
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *move = story_event(writer, i, CAMPAIGN_MOVE);
        if (move && move->move.to == NO_HEX && move->move.cause >= CAUSE_BATTLE &&
            move->move.cause <= CAUSE_OVERRUN && !move->force->garrison &&
            move->force->start != NO_HEX)
            story_add_once(gone, move->leader ? story_text(writer, "%s’s command", move->leader)
                                              : story_who(writer, move));
        if (!move || move->move.cause != CAUSE_RETREAT || (side && move->side != side))
            continue;
        side = move->side;
        story_add_once(fell_back, story_who(writer, move));
    }
    if (fell_back->len > 0)
        writer_say(writer, "%s fell back.", story_list(writer, fell_back, FORCES_NAMED));
    if (gone->len > 0)
        writer_say(writer, "That was the end of %s.", story_list(writer, gone, FORCES_NAMED));
}

static bool is_among(const GArray *events, guint index)
{
    for (guint i = 0; i < events->len; i++)
        if (g_array_index(events, guint, i) == index)
            return true;
    return false;
}

void fighting_tell_towns(Writer *writer, const GArray *told, guint wording)
{
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autoptr(GPtrArray) towns = g_ptr_array_new();
        for (guint i = writer->from; i < writer->to; i++) {
            const CampaignEvent *event = story_event(writer, i, CAMPAIGN_TAKEN);
            if (event && event->side == story_side(writer, camp) && !is_among(told, i))
                story_add_once(towns, hexmap_name(writer->state->campaign->map, event->taken.town));
        }
        const char *army = story_army(writer, story_side(writer, camp)->name);
        if (towns->len > 0 && wording++ % 2)
            writer_say(writer, "%s passed to %s.", story_list(writer, towns, NAMED), army);
        else if (towns->len > 0)
            writer_say(writer, "%s occupied %s.", army, story_list(writer, towns, NAMED));
    }
}

void fighting_tell_men(Writer *writer, Cause cause, const char *opening)
{
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    for (int camp = 0; camp < CAMPS; camp++) {
        const int men = ABS(
            fighting_men_lost(writer, writer->from, writer->to, story_side(writer, camp), cause));
        if (men > 0)
            story_add_once(clauses, story_text(writer, "%s %s",
                                               story_army(writer, story_side(writer, camp)->name),
                                               story_men(writer, men)));
    }
    if (clauses->len > 0)
        writer_say(writer, "%s %s.", opening, story_list(writer, clauses, CAMPS));
}
