#include "base/scramble.h"
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_units.h"
#include "entry/general/general_entries.h"
#include "entry/general/parse_commands.h"
#include "rules/battle/generals.h"
#include "rules/campaign/phases.h"

/* A stored line has a rolled temper as a face-down word. */
static General read_temper(Entry *entry, const Word *option, const Side *side)
{
    if (!option) {
        if (entry->mode == ENTRY_LIVE)
            return generals_roll(&entry->umpire, side);
        entry_mismatch(entry, entry_tail(entry), "add temper=steady, or another",
                       "the line does not give his temper");
        return (General){true, TEMPER_STEADY, .face_down = false};
    }
    if (!scramble_is_token(option->value))
        return (General){true,
                         (Temper)parse_one_of(entry, option, "temper", TEMPER_NAMES, TEMPER_STEADY),
                         .face_down = false};
    entry_count_die(entry, ROLL_TEMPER, side->name);
    g_autofree char *text = parse_face_down_word(entry, option->value, option->at);
    const int temper = text ? text_index(text, TEMPER_NAMES) : -1;
    return (General){true, temper < 0 ? TEMPER_STEADY : (Temper)temper, .face_down = true};
}

static void store_temper(Entry *entry, const Word *option, General general)
{
    g_autofree char *token =
        !option && general.face_down ? face_down_word(entry, TEMPER_NAMES[general.temper]) : NULL;
    entry_store(entry, " temper=%s",
                token                         ? token
                : general.face_down && option ? option->value
                                              : TEMPER_NAMES[general.temper]);
}

static void apply_general(Entry *entry)
{
    State *state = entry->state;
    const Word *name = entry_need(entry, "a side");
    const bool none = name && entry_flag(entry, "none");
    const Word *temper = none ? NULL : entry_option(entry, "temper");
    const Word *fog = none ? NULL : entry_option(entry, "fog");
    const bool in_the_open = parse_one_of(entry, fog, "fog", NAMES("yes", "no"), 0) == 1;
    const int skill = parse_one_of(entry, none ? NULL : entry_option(entry, "skill"), "skill",
                                   SKILL_NAMES + SKILL_NOVICE, -1);
    const Word *term = none ? NULL : entry_option(entry, "for");
    parse_one_of(entry, term, "for", NAMES("battle"), 0);
    Who who = {0};
    if (name)
        parse_who(state->roster, name->text, name->at, WHO_SIDE, entry_mismatch_severity(entry),
                  &who, entry->faults);
    if (!(term ? entry_ready_in_battle(entry) : entry_ready(entry)) || !name || !who.kind)
        return;
    const int camp = term ? battle_camp(state_open_battle(state), who.side) : 0;
    if (who.side->neutral || camp == NO_CAMP) {
        entry_mismatch(entry, name->at, "name a side that is fighting", "%s is not at war here",
                       who.side->name);
        return;
    }
    General general = none ? (General){0} : read_temper(entry, temper, who.side);
    general.in_the_open = in_the_open;
    general.skill = (Skill)(SKILL_NOVICE + skill);
    entry_store_name(entry, " ", who.side->name);
    if (none)
        entry_store(entry, " none");
    else
        store_temper(entry, temper, general);
    if (general.skill != SKILL_UNSTATED)
        entry_store(entry, " skill=%s", SKILL_NAMES[general.skill]);
    entry_store(entry, "%s%s", in_the_open ? " fog=no" : "", term ? " for=battle" : "");
    if (term)
        generals_stand_in(state, camp, general);
    else
        generals_appoint(state, (Side *)who.side, general);
    if (state->campaign && !term)
        phases_change_command(state, who.side);
}

const EntryKind ENTRY_GENERAL = {
    .word = "general",
    .apply = apply_general,
    .keys = NAMES("temper", "skill", "fog", "for"),
    .usage = "general SIDE [temper=T] [skill=S] [fog=no] [for=battle], or general SIDE none",
    .summary = "Give a side to the program's general",
    .details = "He commands it and its allies from now on, on the table and the map;\n"
               "none takes it back.\n"
               "  temper=      cautious, steady, bold or rash; otherwise it is rolled face down. "
               "headlong\n"
               "               and idle are yardsticks, which do not think\n"
               "  skill=       novice, regular or master: how far he looks ahead\n"
               "  fog=no       on a map, you see all that he does, and he all that you do\n"
               "  for=battle   only for the battle that is open",
    .example = "general French",
};
