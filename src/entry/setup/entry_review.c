#include "base/each.h"
#include "entry/common/parse_units.h"
#include "entry/setup/setup_entries.h"
#include "rules/setup/review.h"

typedef struct {
    Unit *unit;
    ReviewStep step;
} UnitReview;

static bool is_to_be_reviewed(const State *state, const Unit *unit)
{
    const Battle *battle = state_latest_battle(state);
    const Participant *part = battle ? battle_participant(battle, unit) : NULL;
    return part && !part->reviewed && unit_survives(state, unit);
}

static void read_review(Entry *entry, GArray *reviews)
{
    g_autoptr(GPtrArray) units =
        parse_members(entry, entry_next_word(entry), is_to_be_reviewed, "to review");
    const Word *word = entry_need(entry, "up, down or keep after each unit");
    int choice = 0;
    if (!word || !value_choice((Value){"the review", word->text, word->at}, REVIEW_WORDS, &choice,
                               entry->faults))
        return;
    FOR_EACH (Unit, unit, units) {
        const UnitReview review = {unit, (ReviewStep)(choice + REVIEW_DOWN)};
        g_array_append_val(reviews, review);
    }
}

static void review_one(Entry *entry, UnitReview review)
{
    review_unit(&entry->umpire, review.unit, review.step);
    entry_store(entry, " %s %s", review.unit->id, review_word(review.step));
}

static void apply_review(Entry *entry)
{
    const bool accept = entry_flag(entry, "accept");
    g_autoptr(GArray) reviews = g_array_new(FALSE, FALSE, sizeof(UnitReview));
    if (!accept && !entry_peek(entry))
        entry_need(entry, "a unit, or accept");
    while (entry_peek(entry) && !entry_failed(entry))
        read_review(entry, reviews);
    if (!entry_ready(entry))
        return;

    for (guint i = 0; i < reviews->len; i++)
        review_one(entry, g_array_index(reviews, UnitReview, i));
    g_autoptr(GPtrArray) rest = accept ? review_due(entry->state) : g_ptr_array_new();
    FOR_EACH (const Participant, part, rest)
        review_one(entry, (UnitReview){part->unit, review_proposal(&entry->state->rules, part)});
    if (accept && reviews->len + rest->len == 0)
        entry_mismatch(entry, entry_position_of(entry, NULL),
                       "each unit is reviewed once, after end",
                       "no unit is waiting for its review");
}

const EntryKind ENTRY_REVIEW = {
    .word = "review",
    .apply = apply_review,
    .usage = "review [WHO up|down|keep]... [accept]",
    .summary = "Promote or demote units after a battle",
    .details = "Alone, it shows what Halfbound proposes for each unit and why, with your notes.\n"
               "accept takes the proposals for every unit that you do not name.",
    .example = "review C1 down accept",
};
