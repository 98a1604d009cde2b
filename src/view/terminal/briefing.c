#include "view/terminal/status.h"

#include "base/columns.h"
#include "base/text.h"
#include "game/journal.h"
#include "rules/battle/ending.h"
#include "view/common/journal_walk.h"
#include "view/common/labels.h"
#include "view/json/campaign_json.h"
#include "view/json/status_json.h"
#include "view/prose/reminders.h"
#include "view/prose/score.h"
#include "view/terminal/answer.h"
#include "view/terminal/log.h"

enum { NOTES_SHOWN = 3 };

static void append_siege(GString *out, const Rulebook *rules, const json_t *place)
{
    const json_t *siege = json_object_get(place, "siege");
    const int strength = tree_int(siege, "strength");
    const int enemy = tree_int(siege, "enemy_strength");
    /* Rounded down, so that it shows the odds that are needed only once they are reached. */
    const gint64 tenths = 10 * (gint64)strength / MAX(enemy, 1);
    g_string_append_printf(out, "Besieged: %s, by the %s side, with %d against %d: %d.%d to 1",
                           tree_text(place, "name"), tree_text(siege, "by"), strength, enemy,
                           (int)(tenths / 10), (int)(tenths % 10));
    if (!json_is_true(json_object_get(siege, "pressable")))
        g_string_append_printf(out, ", and a storm needs %d", rules->siege.odds);
    g_string_append(out, ".\n");
}

static void append_war(GString *out, const State *state)
{
    const Campaign *campaign = state->campaign;
    g_autofree char *when = label_turn(state, campaign->turn);
    g_string_append_printf(out, "%s: %s", state->title, when);
    if (state->rules.weather.on)
        g_string_append_printf(out, "; %s weather", WEATHER_NAMES[campaign->weather]);
    if (campaign->initiative != NO_CAMP)
        g_string_append_printf(out, "; initiative %s",
                               campaign->camps[campaign->initiative].side->name);
    if (campaign->over)
        g_string_append_printf(out, "; over: %s%s%s", campaign->result,
                               campaign->winner ? ", won by " : "",
                               campaign->winner ? campaign->winner->name : "");
    g_string_append_c(out, '\n');
    g_autoptr(json_t) war = campaign_json(state);
    const char *standing = tree_text(json_object_get(war, "campaign"), "standing");
    if (*standing)
        g_string_append_printf(out, "If it ended now: %s.\n", standing);
    FOR_EACH_JSON (place, json_object_get(war, "places"))
        if (json_is_object(json_object_get(place, "siege")))
            append_siege(out, &state->rules, place);
}

static void append_divisions(GString *out, const State *state, const Battle *battle,
                             DivisionState which)
{
    g_autoptr(json_t) divisions = status_divisions_json(state, battle);
    g_autoptr(GPtrArray) items = strings_new();
    FOR_EACH_JSON (division, divisions)
        if (g_str_equal(tree_text(division, "state"), DIVISION_STATE_NAMES[which]))
            g_ptr_array_add(items, g_strdup_printf("%s %s, %d%%", tree_text(division, "side"),
                                                   tree_text(division, "name"),
                                                   tree_int(division, "losses")));
    columns_append_list(out,
                        which == DIVISION_BROKEN ? "Broken:" : "Shaken:", strings_items(items));
}

static void append_objectives(GString *out, const Battle *battle, int camp)
{
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = 0; i < battle->objectives->len; i++)
        if (g_array_index(battle->objectives, Objective, i).holder == camp)
            g_ptr_array_add(names, g_strdup(g_array_index(battle->objectives, Objective, i).name));
    g_autofree char *holder = camp == NO_CAMP ? g_strdup("nobody") : label_camp(battle, camp);
    g_autofree char *heading = g_strdup_printf("Held by %s:", holder);
    columns_append_list(out, heading, strings_items(names));
}

static void append_battle(GString *out, const State *state, const Battle *battle)
{
    const bool open = battle->result == RESULT_OPEN;
    g_autofree char *stands = open ? label_half(battle, battle->half) : label_result(battle);
    g_autofree char *score = score_text(battle, ending_score(state, battle), battle->half);
    g_string_append_printf(out, "%s: %s\nScore: %s.\n", battle->name, stands, score);
    if (!open)
        return;
    append_divisions(out, state, battle, DIVISION_BROKEN);
    append_divisions(out, state, battle, DIVISION_SHAKEN);
    for (int camp = 0; camp < CAMPS; camp++)
        append_objectives(out, battle, camp);
    append_objectives(out, battle, NO_CAMP);
    general_answer_in_force(out, state);
}

static void append_notes(GString *out, const State *state)
{
    const Event *notes[NOTES_SHOWN];
    int count = 0;
    for (guint i = state->events->len; count < NOTES_SHOWN && i-- > 0;)
        if (state_event(state, i)->kind == EVENT_NOTE)
            notes[count++] = state_event(state, i);
    while (count-- > 0)
        g_string_append_printf(out, "Note, in line %d: %s\n", notes[count]->line,
                               notes[count]->text);
}

/* A note has been shown already. */
static void append_last_entry(GString *out, const Source *journal)
{
    int line = source_lines(journal);
    while (line > 0 && !journal_is_entry(journal, line))
        line--;
    g_autofree char *text = line > 0 ? journal_shown_line(journal, line) : NULL;
    if (!text || g_str_has_prefix(text, "note "))
        return;
    g_autofree char *brief = stored_line_brief(text);
    g_string_append_printf(out, "Last, in line %d: %s\n", line, brief);
}

void briefing_append(GString *out, const State *state, const Source *journal)
{
    const Battle *battle = state->campaign ? state_open_battle(state) : state_latest_battle(state);
    if (state->campaign)
        append_war(out, state);
    if (battle)
        append_battle(out, state, battle);
    else if (!state->campaign)
        g_string_append_printf(out, "%s: no battle yet\n", state->title);
    append_notes(out, state);
    append_last_entry(out, journal);
    reminders_append_due(out, state);
}
