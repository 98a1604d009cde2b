#include "game/entries.h"

#include "game/naming.h"
#include "setup/review.h"
#include "text/each.h"

typedef struct {
    Unit *unit;
    ReviewStep step;
} Ruling;

static bool is_to_be_reviewed(const State *state, const Unit *unit)
{
    const Battle *battle = state_latest_battle(state);
    const Participant *part = battle ? battle_participant(battle, unit) : NULL;
    return part && !part->reviewed && naming_survives(state, unit);
}

static void read_ruling(Entry *entry, GArray *rulings)
{
    g_autoptr(GPtrArray) units =
        naming_members(entry, entry_next(entry), is_to_be_reviewed, "to review");
    const Word *word = entry_need(entry, "up, down or keep after each unit");
    int choice = 0;
    if (!word || !value_choice((Value){"the review", word->text, word->at}, REVIEW_WORDS, &choice,
                               entry->faults))
        return;
    FOR_EACH (Unit, unit, units) {
        const Ruling ruling = {unit, (ReviewStep)(choice + STEP_DOWN)};
        g_array_append_val(rulings, ruling);
    }
}

static void apply_ruling(Entry *entry, Ruling ruling)
{
    review_unit(&entry->umpire, ruling.unit, ruling.step);
    entry_store(entry, " %s %s", ruling.unit->id, review_word(ruling.step));
}

void entry_review(Entry *entry)
{
    const bool accept = entry_flag(entry, "accept");
    g_autoptr(GArray) rulings = g_array_new(FALSE, FALSE, sizeof(Ruling));
    if (!accept && !entry_peek(entry))
        entry_need(entry, "a unit, or accept");
    while (entry_peek(entry) && !entry_failed(entry))
        read_ruling(entry, rulings);
    if (!entry_ready(entry))
        return;

    for (guint i = 0; i < rulings->len; i++)
        apply_ruling(entry, g_array_index(rulings, Ruling, i));
    g_autoptr(GPtrArray) rest = accept ? review_due(entry->state) : g_ptr_array_new();
    FOR_EACH (const Participant, part, rest)
        apply_ruling(entry, (Ruling){part->unit, review_proposal(&entry->state->rules, part)});
    if (accept && rulings->len + rest->len == 0)
        entry_unfit(entry, entry_place_of(entry, NULL), "each unit is reviewed once, after end",
                    "no unit is waiting for its review");
}
