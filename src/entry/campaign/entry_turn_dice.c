/* weather, initiative and activate: the dice with which a turn begins. */
#include "base/scramble.h"
#include "base/text.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/campaign/store_turn_dice.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_places.h"
#include "rules/campaign/activation.h"
#include "rules/campaign/initiative.h"
#include "rules/campaign/weather.h"

static void apply_weather(Entry *entry)
{
    if (!entry_needs_map(entry, entry->state->rules.weather.on, "weather"))
        return;
    GivenRoll given = parse_roll(entry, entry_next_word(entry), D6);

    if (given.said)
        value_choice((Value){"the weather", given.said, given.die.at}, WEATHER_NAMES, &given.result,
                     entry->faults);
    if (!entry_ready(entry))
        return;
    entry_offer_roll(entry, ROLL_WEATHER, NULL, given);
    weather_roll(&entry->umpire);
    store_weather(entry);
}

const EntryKind ENTRY_WEATHER = {
    .word = "weather",
    .apply = apply_weather,
    .notes_changes = true,
    .usage = "weather D6|fair|bad",
    .summary = "Roll the turn's weather",
    .details = "In each turn after the first.",
    .example = "weather 5",
};

/* Offers each side's dice, and returns whether there are any. */
static bool read_pools(Entry *entry)
{
    GArray *pools[CAMPS] = {parse_dice(entry, NULL, NOWHERE, D6),
                            parse_dice(entry, NULL, NOWHERE, D6)};
    for (NamedValue pair; entry_named_value(entry, &pair);) {
        const int camp = parse_belligerent(entry, &(Word){.text = pair.key, .at = pair.at});
        g_autofree char *hidden = unscramble(pair.text);
        g_autoptr(GArray) dice = parse_dice(entry, hidden ? hidden : pair.text, pair.at, D6);
        if (camp != NO_CAMP)
            g_array_append_vals(pools[camp], dice->data, dice->len);
    }
    const bool any = pools[0]->len + pools[1]->len > 0;
    for (int camp = 0; camp < CAMPS; camp++) {
        /* A general rolls his own. */
        if ((any || entry->questions) && pools[camp]->len == 0 &&
            campaign_has_general(entry->state->campaign, camp))
            g_array_append_vals(pools[camp], &(GivenDie){.program = true}, 1);
        entry_offer_dice(entry, ROLL_INITIATIVE, entry->state->campaign->camps[camp].side->name,
                         pools[camp]);
        g_array_unref(pools[camp]);
    }
    return any;
}

static void apply_initiative(Entry *entry)
{
    if (!entry_needs_map(entry, entry->state->rules.initiative.on, "initiative"))
        return;
    const Word *result = entry_option(entry, "first");
    const int stated = parse_belligerent(entry, result);
    const bool has_dice = read_pools(entry);
    if (!entry_ready(entry))
        return;
    int best[CAMPS] = {0};
    const int rolled =
        stated == NO_CAMP || has_dice ? initiative_roll(&entry->umpire, best) : NO_CAMP;
    for (int camp = 0; camp < CAMPS && rolled != NO_CAMP; camp++)
        report_spare_die(entry, entry_withdraw_die(entry, ROLL_INITIATIVE,
                                                   entry->state->campaign->camps[camp].side->name));
    const int first = stated == NO_CAMP ? rolled : stated;
    if (first == NO_CAMP)
        return;
    if (rolled != NO_CAMP && rolled != first)
        entry_contradiction(entry, result, "the dice give the other side the initiative");
    initiative_give(&entry->umpire, first, rolled == first ? best : (const int[CAMPS]){0});
    store_initiative(entry);
}

const EntryKind ENTRY_INITIATIVE = {
    .word = "initiative",
    .apply = apply_initiative,
    .notes_changes = true,
    .keys = NAMES("first"),
    .usage = "initiative SIDE=D6,... SIDE=D6,...",
    .summary = "Roll for who moves first",
    .details =
        "status says how many dice each side has. After a tie, add a further round of dice.\n"
        "  first=   the side, in place of the dice",
    .example = "initiative French=5,2 Coalition=4",
};

static void apply_activate(Entry *entry)
{
    if (!entry_needs_map(entry, entry->state->rules.activation.on, "activation"))
        return;
    g_autoptr(GArray) rolls = parse_force_rolls(entry, activation_is_due);
    if (!entry_ready(entry))
        return;
    for (guint i = 0; i < rolls->len; i++) {
        ForceRoll roll = g_array_index(rolls, ForceRoll, i);
        roll.given.result = roll.given.said && g_ascii_tolower(*roll.given.said) == 'p';
        entry_offer_roll(entry, ROLL_ACTIVATION, NULL, roll.given);
        activation_roll(&entry->umpire, roll.force);
    }
    store_activations(entry);
}

const EntryKind ENTRY_ACTIVATE = {
    .word = "activate",
    .apply = apply_activate,
    .notes_changes = true,
    .usage = "activate FORCE D6..., or activate [SIDE] roll",
    .summary = "Roll for forces to stir in this turn",
    .details = "Leaders and the political temperature are added for you. pass or fail may "
               "stand for a die.",
    .example = "activate FR2 2 FR1 3",
};
