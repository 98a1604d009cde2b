#include "entry/general/parse_commands.h"

#include "base/each.h"
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/parse_units.h"
#include "rules/battle/commands.h"
#include "rules/battle/generals.h"

static void add_once(GArray *commands, int command)
{
    for (guint i = 0; i < commands->len; i++)
        if (g_array_index(commands, int, i) == command)
            return;
    g_array_append_val(commands, command);
}

/* A division's general, or a group, is not among the roster's names, and comes after an id but
 * before them. Each side may have a 1st Group, and then the one that is `meant` is taken. */
static void find_by_name(const State *state, const char *text, Whose meant, GArray *commands)
{
    const Battle *battle = state_open_battle(state);
    for (int strict = 1;
         strict >= 0 && commands->len == 0 && !roster_id_holder(state->roster, text); strict--)
        for (int i = 0; i < (int)battle->commands->len; i++) {
            const BattleCommand *command = battle_command(battle, i);
            g_autofree char *name = battle_command_name(battle, i);
            const Whose whose =
                generals_of(battle, command->camp).appointed ? THE_GENERALS : THE_PLAYERS;
            if (text_same(text, name) && (command->formation ? command->formation->commander != NULL
                                                             : !strict || whose == meant))
                add_once(commands, i);
        }
}

bool names_a_command(const State *state, const char *text)
{
    g_autoptr(GArray) found = roster_find(state->roster, text, WHO_ANY);
    g_autoptr(GArray) commands = g_array_new(FALSE, FALSE, sizeof(int));
    if (state_open_battle(state))
        find_by_name(state, text, THE_PLAYERS, commands);
    return found->len + commands->len > 0;
}

GArray *parse_commands(Entry *entry, const Word *word, Whose meant)
{
    const State *state = entry->state;
    const char *text = word->key ? word->value : word->text;
    GArray *commands = g_array_new(FALSE, FALSE, sizeof(int));
    find_by_name(state, text, meant, commands);
    Who who;
    if (commands->len > 0 || !parse_who(state->roster, text, word->at, WHO_ANY,
                                        entry_mismatch_severity(entry), &who, entry->faults))
        return commands;
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    roster_add_units_of(state->roster, who, units);
    FOR_EACH (const Unit, unit, units) {
        const Participant *part = battle_participant(state_open_battle(state), unit);
        if (part)
            add_once(commands, part->command);
    }
    if (commands->len == 0)
        entry_mismatch(entry, word->at, "halfbound status shows who is", "%s is not on the table",
                       text);
    return commands;
}

int parse_command(Entry *entry, const Word *word)
{
    g_autoptr(GArray) commands = word ? parse_commands(entry, word, THE_GENERALS) : NULL;
    if (commands && commands->len > 1)
        entry_mismatch(entry, word->at, "name one division, or a unit of it",
                       "%s is more than one division", word->text);
    return commands && commands->len == 1 ? g_array_index(commands, int, 0) : NO_COMMAND;
}

Participant *parse_participant(Entry *entry, const Word *word)
{
    const Unit *unit = parse_unit(entry, word, SUFFIX_NONE).unit;
    Participant *part = battle_participant(state_open_battle(entry->state), unit);
    if (unit && unit->side && !part)
        entry_mismatch(entry, word->at, "halfbound status shows who is", "%s is not on the table",
                       unit->id);
    return part;
}

int parse_one_of(Entry *entry, const Word *word, const char *what, const char *const *names,
                 int otherwise)
{
    if (word)
        value_choice((Value){what, word->key ? word->value : word->text, word->at}, names,
                     &otherwise, entry->faults);
    return otherwise;
}

int wing_named(const char *text)
{
    return text_is(text, "center") ? WING_CENTRE : text_index(text, WING_NAMES);
}

void store_command(Entry *entry, const char *before, int command)
{
    FOR_EACH (const Participant, part, state_open_battle(entry->state)->participants)
        if (part->command == command && command != NO_COMMAND) {
            entry_store(entry, "%s%s", before, part->unit->id);
            return;
        }
}

bool entry_ready_for_commands(Entry *entry)
{
    if (!entry_ready_in_battle(entry))
        return false;
    commands_form(entry->state);
    return true;
}
