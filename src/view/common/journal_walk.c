#include "view/common/journal_walk.h"

#include "base/each.h"
#include "base/scramble.h"
#include "base/text.h"
#include "game/journal.h"
#include "view/common/labels.h"
#include "view/common/tally.h"

/* Even that a general has done something in secret may tell. */
static char *without_sealed_words(const char *entry)
{
    if (!strstr(entry, "sealed @"))
        return g_strdup(entry);
    g_autoptr(GRegex) sealed = g_regex_new(
        "^(?:sealed @[?](?: anyway)? then )+| then sealed @[?](?: anyway)?", 0, 0, NULL);
    char *shown = g_regex_replace_literal(sealed, entry, -1, 0, "", 0, NULL);
    return shown ? shown : g_strdup(entry);
}

char *journal_shown_text(const char *entry)
{
    g_autofree char *abridged = entry ? scramble_abridge(entry) : NULL;
    g_autofree char *clean = abridged ? text_clean(abridged) : NULL;
    return clean ? without_sealed_words(clean) : NULL;
}

char *journal_shown_line(const Source *journal, int line)
{
    g_autofree char *text = source_copy_line(journal, line);
    return journal_shown_text(text);
}

/* The second force of a detach, a share or a join; NULL for other events. */
static const Force *other_force(const CampaignEvent *event)
{
    if (event->kind == CAMPAIGN_DETACH)
        return event->detach.from;
    if (event->kind == CAMPAIGN_SHARE)
        return event->share.to;
    return event->kind == CAMPAIGN_JOIN ? event->join.into : NULL;
}

static bool concerns(const JournalWalk *walk, const Event *event)
{
    g_autoptr(GPtrArray) units =
        event->kind == EVENT_NOTE ? notes_units_named(walk->state, event) : g_ptr_array_new();
    g_ptr_array_add(units, (Unit *)event->unit);
    g_ptr_array_add(units, (Unit *)event->other);
    for (int i = 0; event->kind == EVENT_CONTACT && i < 2; i++)
        g_ptr_array_add(units, (Unit *)event->contact.supporters[i]);
    if (event->kind == EVENT_CAMPAIGN && !event->unit &&
        (g_hash_table_contains(walk->wanted, event->campaign.force) ||
         g_hash_table_contains(walk->wanted, other_force(&event->campaign))))
        return true;
    FOR_EACH (const Unit, unit, units)
        if (g_hash_table_contains(walk->wanted, unit))
            return true;
    return false;
}

/* Whether the event comes with the end of a half-bound, after EVENT_HALF. */
static bool follows_admin(const Event *event)
{
    return event->kind == EVENT_SCORE || event->kind == EVENT_ARRIVAL ||
           event->kind == EVENT_DIVISION;
}

static bool is_play(const Event *event)
{
    if (event->kind == EVENT_CAMPAIGN)
        return event->campaign.kind != CAMPAIGN_TURN && event->campaign.kind != CAMPAIGN_NEWS;
    return tally_is_action(event) || event->kind == EVENT_TAKE ||
           event->kind == EVENT_OPPORTUNITY || event->kind == EVENT_ATTEMPT;
}

/* The start of what comes after the end of a half-bound. */
static LogStart after_half(const State *state, guint index)
{
    const int line = state_event(state, index)->line;
    for (index++; index < state->events->len && state_event(state, index)->line == line; index++)
        if (!follows_admin(state_event(state, index)))
            return (LogStart){line, index};
    return (LogStart){line + 1, index};
}

LogStart journal_walk_last(const State *state, int count)
{
    bool counts = false;
    for (guint i = state->events->len; i-- > 0;) {
        const Event *event = state_event(state, i);
        if (event->kind != EVENT_HALF && event->kind != EVENT_BATTLE &&
            !event_is_campaign(event, CAMPAIGN_TURN)) {
            counts |= is_play(event);
            continue;
        }
        if (counts && --count == 0)
            return event->kind == EVENT_HALF ? after_half(state, i) : (LogStart){event->line, i};
        counts = event->kind != EVENT_BATTLE;
    }
    return WHOLE_LOG;
}

JournalWalk journal_walk_begin(const State *state, const Source *journal, LogStart start,
                               const GPtrArray *units)
{
    JournalWalk walk = {state,          journal,     units ? g_hash_table_new(NULL, NULL) : NULL,
                        start.line - 1, start.event, start.event};
    if (units)
        FOR_EACH (Unit, unit, units) {
            g_hash_table_add(walk.wanted, unit);
            if (unit->force)
                g_hash_table_add(walk.wanted, unit->force);
        }
    return walk;
}

bool journal_walk_next(JournalWalk *walk)
{
    const guint events = walk->state->events->len;
    while (++walk->line <= source_lines(walk->journal)) {
        bool wanted = !walk->wanted;
        for (walk->from = walk->to;
             walk->to < events && state_event(walk->state, walk->to)->line == walk->line;
             walk->to++)
            wanted = wanted || concerns(walk, state_event(walk->state, walk->to));
        if (wanted && journal_is_entry(walk->journal, walk->line))
            return true;
    }
    g_clear_pointer(&walk->wanted, g_hash_table_unref);
    return false;
}
