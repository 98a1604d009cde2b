#include "base/text.h"
#include "entry/battle/shots.h"
#include "entry/general/general_entries.h"
#include "general/table/intentions.h"

static GArray *shots_wanted(const State *state)
{
    g_auto(Intentions) intentions = intentions_of(state);
    GArray *shots = g_array_new(FALSE, FALSE, sizeof(Shot));
    for (guint i = 0; i < intentions.shots->len; i++) {
        const Fire fire = g_array_index(intentions.shots, WantedShot, i).fire;
        g_array_append_vals(shots,
                            &(Shot){{fire.firer, UNSTATED, 0},
                                    {fire.target, UNSTATED, fire.modifier},
                                    fire.barrage},
                            1);
    }
    return shots;
}

static void apply_volley(Entry *entry)
{
    shots_make_listed(entry,
                      (ShotList){shots_wanted, "the general's shots", "halfbound status lists them",
                                 "no general has a shot to make now",
                                 "none of his shots is left to make"});
}

const EntryKind ENTRY_VOLLEY = {
    .word = "volley",
    .apply = apply_volley,
    .topic = ODDS_FOR_TABLE,
    .keys = NAMES("but"),
    .usage = "volley [TEST]... [but=WHO,...]",
    .summary = "Make the shots that the general has listed",
    .details =
        "Those after FIRE, in their order, with a test for each. They allow for cover and flanks.\n"
        "  but=   leaves out the shots by or at these units",
    .example = "volley 40 81",
};
