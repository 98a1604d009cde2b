#include "view/common/labels.h"

#include "base/date.h"
#include "base/each.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMMANDER = 22, LONGEST_NAME = 24 };

/* NULL if the unit has no commander, or one whose name is too long for a sentence. */
static const char *commander_of(Identity identity)
{
    return identity.commander && text_width(identity.commander) <= LONGEST_COMMANDER
               ? identity.commander
               : NULL;
}

const char *label_short(const State *state, const Unit *unit, int line)
{
    const Identity then = unit_identity(unit, line);
    return then.commander && !roster_name_is_unique(state->roster, unit, line) ? then.commander
                                                                               : then.name;
}

const char *label_telling_nation(const State *state, const Unit *unit)
{
    enum { MOST_COMPARED = 50 };
    g_autoptr(GArray) namesakes =
        unit->nation ? roster_find(state->roster, unit->name, WHO_UNIT) : NULL;
    if (!namesakes || namesakes->len < 2 || namesakes->len > MOST_COMPARED)
        return NULL;
    for (guint i = 0; i < namesakes->len; i++) {
        const Unit *other = g_array_index(namesakes, Who, i).unit;
        if (other != unit && g_strcmp0(other->nation, unit->nation) == 0)
            return NULL;
    }
    return unit->nation;
}

char *label_prose(const State *state, const Unit *unit, int line)
{
    const Identity then = unit_identity(unit, line);
    if (!unit->side)
        return g_strdup(unit->id);
    if (commander_of(then) && !strstr(then.name, then.commander))
        return g_strdup_printf("%s’s %s", then.commander, then.name);
    if (roster_name_is_unique(state->roster, unit, line))
        return g_strdup(then.name);
    const char *nation = label_telling_nation(state, unit);
    return g_strdup_printf("%s (%s)", then.name, nation ? nation : unit->id);
}

char *label_brief(const State *state, const Unit *unit, int line)
{
    const char *commander = commander_of(unit_identity(unit, line));
    return commander && roster_commander_is_unique(state->roster, unit, line)
               ? g_strdup(commander)
               : label_prose(state, unit, line);
}

char *label_camp(const Battle *battle, int camp)
{
    return battle_camp_name(battle, camp, " and ");
}

/* A guess from the ending. A wrong one costs only a plainer sentence, "Victory for Greek". */
bool label_side_is_adjective(const char *name)
{
    return text_matches("(sh|ch|an|ese|ic|ist|ed|ate|al|ion|iss|ine)$", name);
}

bool label_is_adjective(const Battle *battle, int camp)
{
    FOR_EACH (const Side, side, battle->camps[camp])
        if (!label_side_is_adjective(side->name))
            return false;
    return true;
}

char *label_half(const Battle *battle, int half)
{
    g_autofree char *active = label_camp(battle, battle_active(battle, half));
    return g_strdup_printf("bound %d, %s half", battle_bound(half), active);
}

char *label_victory(const Battle *battle, int camp, bool severe)
{
    g_autofree char *winner = label_camp(battle, camp);
    if (!label_is_adjective(battle, camp))
        return g_strdup_printf("%s for %s", severe ? "Major victory" : "Victory", winner);
    return g_strdup_printf("%s%s victory", severe ? "Major " : "", winner);
}

char *label_result(const Battle *battle)
{
    g_assert(battle->result != RESULT_OPEN);
    if (battle->result != RESULT_WON)
        return g_strdup(battle->result == RESULT_DRAWN ? "A draw" : "Broken off");
    return label_victory(battle, battle->winner, battle->severe);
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

char *label_turns(int first, int last)
{
    g_autofree char *range = label_range(first, last);
    return g_strconcat(first == last ? "Turn " : "Turns ", range, NULL);
}

void label_begin_row(GString *rows, const State *state, const Unit *unit, int line)
{
    g_autofree char *name = text_abridge(label_short(state, unit, line), LONGEST_NAME);
    g_string_append_printf(rows, "%s %s\t", unit->id, name);
}

char *label_whence(const char *edge, const Pile *pile)
{
    return g_strdup_printf(pile ? "from the %s" : "at the %s edge", edge);
}

char *label_fragility_change(FragilityChange change)
{
    if (!change.class_after)
        return g_strdup_printf("%d > DISBANDED", change.before);
    if (change.before == change.after)
        return g_strdup_printf("%d, %s", change.after, change.class_after);
    return g_strdup_printf("%d > %d, %s %s", change.before, change.after,
                           change.class_before == change.class_after ? "still" : "NOW",
                           change.class_after);
}

char *label_choice(const Event *event)
{
    const char *question = event->choice.question;
    const bool ended = *question && strchr("?.!:", question[strlen(question) - 1]);
    return g_strdup_printf("%s%s The die chose “%s”.", question, ended ? "" : ".",
                           event->choice.text);
}

char *label_strength(const State *state, const Force *force)
{
    const int men = force_men(force, &state->rules);
    const int guns = force_guns(force, &state->rules);
    if (men != UNSTATED)
        return guns > 0
                   ? g_strdup_printf("%d %s, %d gun%s", men, plural_men(men), guns, plural_s(guns))
                   : g_strdup_printf("%d %s", men, plural_men(men));
    if (guns != UNSTATED)
        return guns > 0 ? g_strdup_printf("%d gun%s", guns, plural_s(guns)) : g_strdup("");

    /* As they count on the table, which is also how a sighting has them. */
    int stands[ARM_ARTILLERY + 1] = {0};
    FOR_EACH (const Unit, unit, force->units)
        stands[unit->arm] +=
            unit_is_destroyed(unit, &state->rules) ? 0 : unit_stands(unit, &state->rules);
    static const char *const arms[] = {"foot", "horse", "artillery"};
    GString *text = g_string_new(NULL);
    for (int arm = 0; arm <= ARM_ARTILLERY; arm++)
        if (stands[arm] > 0 && text->len == 0)
            g_string_printf(text, "%d stand%s of %s", stands[arm], plural_s(stands[arm]),
                            arms[arm]);
        else if (stands[arm] > 0)
            g_string_append_printf(text, ", %d of %s", stands[arm], arms[arm]);
    return g_string_free(text, FALSE);
}

char *label_turn(const State *state, int turn)
{
    g_autofree char *date = campaign_date_text(state->campaign, &state->rules, turn);
    g_autofree char *words = date ? date_in_words(date) : NULL;
    return g_strdup_printf("turn %d%s%s", turn, words ? ", " : "", words ? words : "");
}

char *label_sighting(Sighting sighting)
{
    GString *text = g_string_new(sighting.exact ? "" : "about ");
    if (sighting.men == UNSTATED)
        g_string_append_printf(text, "%d stand%s", sighting.stands, plural_s(sighting.stands));
    else
        g_string_append_printf(text, "%d %s", sighting.men, plural_men(sighting.men));
    if (sighting.men != UNSTATED && sighting.guns > 0)
        g_string_append_printf(text, ", %d gun%s", sighting.guns, plural_s(sighting.guns));
    if (sighting.prize)
        g_string_append_printf(text, ", with %s", sighting.prize);
    return g_string_free(text, FALSE);
}

char *label_states(const char *states)
{
    g_auto(GStrv) names = states ? g_strsplit(states, ",", -1) : NULL;
    return names ? text_list((const char *const *)names, "and") : NULL;
}
