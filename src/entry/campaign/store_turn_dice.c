#include "entry/campaign/store_turn_dice.h"

#include "base/scramble.h"
#include "entry/common/entry_rolls.h"

static const MadeRoll *made_at(const Entry *entry, guint index)
{
    return &g_array_index(entry->rolled, MadeRoll, index);
}

void store_weather(Entry *entry)
{
    const MadeRoll made = entry_last_roll(entry, ROLL_WEATHER);
    store_roll(entry, " ", made.given, WEATHER_NAMES[made.result]);
}

void store_activations(Entry *entry)
{
    for (guint i = 0; i < entry->rolled->len; i++) {
        entry_store(entry, " %s", made_at(entry, i)->whose);
        store_roll(entry, " ", made_at(entry, i)->given,
                   made_at(entry, i)->result ? "pass" : "fail");
    }
}

void store_reaction(Entry *entry)
{
    store_die(entry, " ", entry_last_roll(entry, ROLL_REACTION).given.die);
}

void store_efficiencies(Entry *entry)
{
    for (guint i = 0; i < entry->rolled->len; i++) {
        entry_store(entry, " %s", made_at(entry, i)->whose);
        store_die(entry, " ", made_at(entry, i)->given.die);
    }
}

void store_initiative(Entry *entry)
{
    const Campaign *campaign = entry->state->campaign;
    for (int camp = 0; camp < CAMPS && entry->rolled->len > 0; camp++) {
        const char *side = campaign->camps[camp].side->name;
        g_autoptr(GString) dice = g_string_new(NULL);
        for (guint i = 0; i < entry->rolled->len; i++) {
            const GivenDie die = made_at(entry, i)->given.die;
            if (made_at(entry, i)->whose == side && die.face)
                g_string_append_printf(dice, "%s%d%s", dice->len > 0 ? "," : "", die.face,
                                       die.program ? "r" : "");
        }
        /* The turn serves as salt, so that a stored line that is entered again stays as it is. */
        g_autofree char *token = campaign->camps[camp].side == campaign->veiled
                                     ? scramble(dice->str, campaign->turn, SCRAMBLE_WORD)
                                     : NULL;
        entry_store_name(entry, " ", side);
        entry_store(entry, "=%s", token ? token : dice->str);
    }
    entry_store_name(entry, " first=", campaign->camps[campaign->initiative].side->name);
}

char *plan_roll_text(const Entry *entry)
{
    const MadeRoll made = entry_last_roll(entry, ROLL_PLAN);
    const GivenDie die = made.given.die;
    return die.face ? g_strdup_printf("%d%s:%d", die.face, die.program ? "r" : "", made.result)
                    : g_strdup_printf("+%d", made.result);
}
