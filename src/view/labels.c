#include "view/labels.h"

#include "text/each.h"
#include "text/plain.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMMANDER = 22, LONGEST_NAME = 24 };

/* A commander with all his titles would swamp a sentence. */
static const char *commander_of(const Unit *unit)
{
    return unit->commander && plain_width(unit->commander) <= LONGEST_COMMANDER ? unit->commander
                                                                                : NULL;
}

const char *label_short(const State *state, const Unit *unit)
{
    return unit->commander && !roster_name_is_unique(state->roster, unit) ? unit->commander
                                                                          : unit->name;
}

char *label_prose(const State *state, const Unit *unit)
{
    if (!unit->side)
        return g_strdup(unit->id);
    if (commander_of(unit) && !strstr(unit->name, unit->commander))
        return g_strdup_printf("%s’s %s", unit->commander, unit->name);
    if (roster_name_is_unique(state->roster, unit))
        return g_strdup(unit->name);
    return g_strdup_printf("%s (%s)", unit->name, unit->id);
}

char *label_brief(const State *state, const Unit *unit)
{
    g_autoptr(GArray) meanings =
        roster_find(state->roster, commander_of(unit) ? unit->commander : "", WHO_UNIT);
    const bool clear = meanings->len == 1 && g_array_index(meanings, Who, 0).unit == unit;
    return clear ? g_strdup(unit->commander) : label_prose(state, unit);
}

char *label_camp(const Battle *battle, int camp)
{
    return battle_camp_name(battle, camp, " and ");
}

/* A guess from the ending. A wrong one costs only a plainer sentence, "Victory for Greek". */
bool label_is_adjective(const Battle *battle, int camp)
{
    FOR_EACH (const Side, side, battle->camps[camp])
        if (!g_regex_match_simple("(sh|ch|an|ese|ic|ist|ed|ate|al|ion|iss|ine)$", side->name,
                                  G_REGEX_CASELESS, 0))
            return false;
    return true;
}

char *label_half(const Battle *battle, int half)
{
    g_autofree char *active = label_camp(battle, battle_active(battle, half));
    return g_strdup_printf("bound %d, %s half", battle_bound(half), active);
}

char *label_result(const Battle *battle)
{
    if (battle->result != RESULT_WON)
        return g_strdup(battle->result == RESULT_DRAWN ? "A draw" : "Broken off");
    g_autofree char *winner = label_camp(battle, battle->winner);
    if (!label_is_adjective(battle, battle->winner))
        return g_strdup_printf("%s for %s", battle->severe ? "Major victory" : "Victory", winner);
    return g_strdup_printf("%s%s victory", battle->severe ? "Major " : "", winner);
}

char *label_count(int count)
{
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    if (count >= 0 && count < (int)G_N_ELEMENTS(words))
        return g_strdup(words[count]);
    return g_strdup_printf("%d", count);
}

char *label_signed(int number)
{
    return number == 0 ? g_strdup("0")
                       : g_strdup_printf("%s%d", number < 0 ? "−" : "+", abs(number));
}

char *label_rule_value(const char *text)
{
    GString *value = g_string_new(NULL);
    for (const char *at = text; *at; at++)
        if (*at == '-' && g_ascii_isdigit(at[1]))
            g_string_append(value, "−");
        else
            g_string_append_c(value, *at);
    return g_string_free(value, FALSE);
}

char *label_range(int first, int last)
{
    return first == last ? g_strdup_printf("%d", first) : g_strdup_printf("%d–%d", first, last);
}

void label_begin_row(GString *rows, const State *state, const Unit *unit)
{
    g_autofree char *name = plain_abridge(label_short(state, unit), LONGEST_NAME);
    g_string_append_printf(rows, "%s %s\t", unit->id, name);
}

char *label_whence(const char *edge, const Pile *pile)
{
    return g_strdup_printf(pile ? "from the %s" : "at the %s edge", edge);
}

char *label_rung(Rung rung)
{
    if (!rung.class_after)
        return g_strdup_printf("%d > DISBANDED", rung.before);
    if (rung.before == rung.after)
        return g_strdup_printf("%d, %s", rung.after, rung.class_after);
    return g_strdup_printf("%d > %d, %s %s", rung.before, rung.after,
                           rung.class_before == rung.class_after ? "still" : "NOW",
                           rung.class_after);
}

char *label_choice(const Event *event)
{
    const char *question = event->choice.question;
    const bool ended = *question && strchr("?.!:", question[strlen(question) - 1]);
    return g_strdup_printf("%s%s The die chose “%s”.", question, ended ? "" : ".",
                           event->choice.text);
}
