#include "view/story/fighting.h"

#include "view/story/legs.h"
#include "view/story/names.h"

enum { NAMED = 5, FORCES_NAMED = 2 };

/* The men that the side lost, or below 0 gained, by this cause in these events. */
static int men_lost(const Writer *writer, guint from, guint to, const Side *side, Cause cause)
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

static void tell_fight(Writer *writer, guint index, guint wording)
{
    const CampaignEvent *fight = &state_event(writer->state, index)->campaign;
    const Side *loser = story_side(writer, !campaign_camp(writer->state->campaign, fight->side));
    guint end = index + 1;
    while (end < writer->to && !story_event(writer, end, CAMPAIGN_FIGHT))
        end++;
    const int lost[2] = {men_lost(writer, index, end, fight->side, CAUSE_FIGHT),
                         men_lost(writer, index, end, loser, CAUSE_FIGHT)};
    const char *where = legs_where(writer, fight->fight.hex);
    const char *winner = story_army(writer, fight->side->name);
    if (wording % 2 == 0)
        writer_say(writer, "In a fight %s %s held the field%s.", where, winner,
                   lost[0] + lost[1] > 0
                       ? story_text(writer, ", losing %s to the enemy’s %s",
                                    story_men(writer, lost[0]), story_number(writer, lost[1]))
                       : "");
    else
        writer_say(writer, "%s was worsted %s%s.", story_army(writer, loser->name), where,
                   lost[1] > 0 ? story_text(writer, ", and left %s on the field",
                                            story_men(writer, lost[1]))
                               : "");
}

void fighting_tell(Writer *writer, guint wording, GArray *told)
{
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *siege = story_event(writer, i, CAMPAIGN_SIEGE);
        if (story_event(writer, i, CAMPAIGN_FIGHT))
            tell_fight(writer, i, wording++);
        else if (siege && sieges_is_last(writer->state, i) && sieges_tell(writer, i, wording++ % 2))
            g_array_append_val(told, siege->siege.town);
    }
}

void fighting_tell_battle(Writer *writer)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = writer->from; i < writer->to; i++) {
        const Event *event = state_event(writer->state, i);
        const CampaignEvent *move = story_event(writer, i, CAMPAIGN_MOVE);
        if (move && move->move.cause == CAUSE_GUNS)
            story_add_once(names, legs_who(writer, move));
        if (event->kind == EVENT_BATTLE)
            writer_say(writer, "The armies met in battle %s.",
                       event->battle->hex == NO_HEX
                           ? story_text(writer, "at %s", event->battle->name)
                           : legs_where(writer, event->battle->hex));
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
                                              : legs_who(writer, move));
        if (!move || move->move.cause != CAUSE_RETREAT || (side && move->side != side))
            continue;
        side = move->side;
        story_add_once(fell_back, legs_who(writer, move));
    }
    if (fell_back->len > 0)
        writer_say(writer, "%s fell back.", story_list(writer, fell_back, FORCES_NAMED));
    if (gone->len > 0)
        writer_say(writer, "That was the end of %s.", story_list(writer, gone, FORCES_NAMED));
}

void fighting_tell_towns(Writer *writer, const GArray *told, guint wording)
{
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autoptr(GPtrArray) towns = g_ptr_array_new();
        for (guint i = writer->from; i < writer->to; i++) {
            const CampaignEvent *event = story_event(writer, i, CAMPAIGN_TAKEN);
            if (event && event->side == story_side(writer, camp) &&
                !hexes_has(told, event->taken.town) &&
                legs_last_capture(writer, event->taken.town) == state_event(writer->state, i))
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
        const int men =
            ABS(men_lost(writer, writer->from, writer->to, story_side(writer, camp), cause));
        if (men > 0)
            story_add_once(clauses, story_text(writer, "%s %s",
                                               story_army(writer, story_side(writer, camp)->name),
                                               story_men(writer, men)));
    }
    if (clauses->len > 0)
        writer_say(writer, "%s %s.", opening, story_list(writer, clauses, CAMPS));
}
