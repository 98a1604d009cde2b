#include "rules/setup/review.h"

#include "base/each.h"
#include "base/text.h"

const char *const REVIEW_WORDS[] = {"down", "keep", "up", NULL};

const char *review_word(ReviewStep step)
{
    return REVIEW_WORDS[step - REVIEW_DOWN];
}

GPtrArray *review_due(const State *state)
{
    GPtrArray *due = g_ptr_array_new();
    const Battle *battle = state_latest_battle(state);
    if (battle && battle->result != RESULT_OPEN)
        FOR_EACH (Participant, part, battle->participants)
            if (!part->reviewed && !part->unit->part_of &&
                !unit_is_destroyed(part->unit, &state->rules))
                g_ptr_array_add(due, part);
    return due;
}

static bool was_mauled(const Rulebook *rules, const Participant *part)
{
    return unit_scale_to_sheet(part->unit, rules, part->hits_after) >= rules->review.hits;
}

ReviewStep review_proposal(const Rulebook *rules, const Participant *part)
{
    const bool did_well = part->melees_won > part->melees_lost;
    const bool did_ill = part->melees_lost > part->melees_won || was_mauled(rules, part);
    const int score = part->today + rules->review.melees * (did_well - did_ill);
    return (ReviewStep)CLAMP(score, REVIEW_DOWN, REVIEW_UP);
}

char *review_reason(const Rulebook *rules, const Participant *part)
{
    g_autoptr(GPtrArray) grounds = strings_new();
    const int won = part->melees_won;
    const int lost = part->melees_lost;
    if (part->today != 0)
        g_ptr_array_add(grounds, g_strdup(part->today > 0 ? "had a good day" : "had a bad day"));
    if (won > 0 && lost > 0)
        g_ptr_array_add(grounds,
                        g_strdup_printf("won %d melee%s and lost %d", won, plural_s(won), lost));
    else if (won + lost > 0)
        g_ptr_array_add(grounds, g_strdup_printf("%s %d melee%s", won ? "won" : "lost", won + lost,
                                                 plural_s(won + lost)));
    if (was_mauled(rules, part))
        g_ptr_array_add(grounds, g_strdup_printf("ended on %d hits", part->hits_after));
    return grounds->len > 0 ? g_strjoinv("; ", (char **)grounds->pdata)
                            : g_strdup("nothing for or against");
}

FragilityChange review_change(const Rulebook *rules, const Unit *unit, ReviewStep step)
{
    const int after = unit->fragility + step;
    return fragility_change(rules, unit->fragility,
                            step == REVIEW_UP ? MIN(after, MAX(rules->classes.top, unit->fragility))
                                              : MAX(after, -1));
}

void review_unit(Umpire *umpire, Unit *unit, ReviewStep step)
{
    State *state = umpire->state;
    const Battle *battle = state_latest_battle(state);
    Participant *part =
        battle && battle->result != RESULT_OPEN ? battle_participant(battle, unit) : NULL;
    if (!battle || battle->result == RESULT_OPEN)
        umpire_object(umpire, unit, "give it after end", "%s is reviewed when a battle has ended",
                      unit->id);
    else if (!part)
        umpire_object(umpire, unit, "leave it out", "%s did not fight at %s", unit->id,
                      battle->name);
    else if (part->reviewed)
        umpire_object(umpire, unit, REMEDY_AMEND, "%s has been reviewed already", unit->id);
    else if (unit_is_destroyed(unit, &state->rules))
        umpire_object_gone(umpire, unit, "leave it out");

    const bool proposed = part && review_proposal(&state->rules, part) == step;
    g_autofree char *reason = proposed ? review_reason(&state->rules, part) : NULL;
    Event *event = state_record(state, EVENT_REVIEW, unit, NULL);
    event->review.change = review_change(&state->rules, unit, step);
    event->review.reason = reason ? state_keep(state, reason) : NULL;
    unit->fragility = event->review.change.after;
    if (part) {
        part->reviewed = true;
        part->review = event->review.change;
        part->reason = event->review.reason;
    }
}
