#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/battle/shots.h"

/* The shots of the half-bound one bound ago, in their order, as an array of Shot. */
static GArray *earlier_shots(const State *state)
{
    const Battle *battle = state_open_battle(state);
    GArray *shots = g_array_new(FALSE, FALSE, sizeof(Shot));
    const int half = battle->half - CAMPS;
    for (guint i = state->events->len; i-- > 0;) {
        const Event *event = state_event(state, i);
        if (event->battle != battle || event->half < half)
            break;
        if (event->kind != EVENT_FIRE || event->half != half)
            continue;
        const Shot shot = {{(Unit *)event->unit, UNSTATED, 0},
                           {(Unit *)event->other, UNSTATED, event->fire.modifier},
                           event->fire.barrage};
        g_array_prepend_val(shots, shot);
    }
    return shots;
}

static void apply_again(Entry *entry)
{
    shots_make_listed(entry, (ShotList){earlier_shots, "the shots of a bound ago",
                                        "halfbound log --last 2 shows those shots",
                                        "no shot was entered a bound ago",
                                        "no shot of a bound ago is left to make"});
}

const EntryKind ENTRY_AGAIN = {
    .word = "again",
    .apply = apply_again,
    .topic = ODDS_FOR_TABLE,
    .keys = NAMES("but"),
    .takes_runs = true,
    .usage = "again [TEST]... [but=ID,...]",
    .summary = "Make the shots of a bound ago once more",
    .details =
        "Every fire and barrage of this side's last half-bound, in their order and with their\n"
        "modifiers. Those by or at a unit that is gone are left out, as are those of a battery\n"
        "with no rounds.\n"
        "  but=   leaves out the shots by or at these units too",
    .example = "again 40 85 12 but=BA1",
};
