/* help, scenarios and --version: the commands that need no game. */
#include "cli/commands.h"

#include "cli/complete.h"
#include "cli/manual.h"
#include "game/entries.h"
#include "game/shipped.h"
#include "model/scenario.h"
#include "text/columns.h"
#include "text/each.h"
#include "text/plain.h"

#include <string.h>

#define DICE_TOPIC "dice"

static const char DICE[] =
    "A TEST is a d100, or pass (p) or fail (f) if you have worked it out yourself.\n"
    "For any die, r has the program roll it; roll at the end rolls all that are missing.\n"
    "00 on a d100 is 100, and 0 on a d10 is 10. F3+10 or F3-20 modifies F3's test.\n"
    "An entry that breaks a rule is refused; add anyway to overrule it.";

static json_t *topic_json(const char *word, const char *usage, const char *summary,
                          const char *details, const char *example)
{
    return TREE({"word", tree_string(word)}, {"usage", tree_string(usage)},
                {"summary", tree_string(summary)}, {"details", tree_string(details)},
                {"example", tree_string(example)});
}

/* Both tables, in one shape. */
static json_t *all_topics(void)
{
    json_t *commands = json_array();
    json_t *entries = json_array();
    for (const Command *c = COMMANDS; c->word; c++)
        if (c->usage)
            json_array_append_new(
                commands, topic_json(c->word, c->usage, c->summary, c->details, c->example));
    for (const EntryKind *e = entries_after(NULL); e; e = entries_after(e))
        json_array_append_new(entries,
                              topic_json(e->word, e->usage, e->summary, e->details, e->example));
    return TREE({"commands", commands}, {"entries", entries});
}

static void append_overview(GString *out, const json_t *topics)
{
    g_autoptr(GString) rows = g_string_new("Halfbound, a clerk for solo tabletop wargamers.\n");
    static const char *const groups[][2] = {{"commands", "Commands"},
                                            {"entries", "Entries: what happened at the table"}};
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        g_string_append_printf(rows, "\n%s\n", groups[i][1]);
        FOR_EACH_JSON (topic, json_object_get(topics, groups[i][0])) {
            if (entries_find(tree_text(topic, "word")) == CAMPAIGN_ENTRIES)
                g_string_append(rows, "\nEntries for a map campaign\n");
            g_string_append_printf(rows, "  %s\t%s\n", tree_text(topic, "word"),
                                   tree_text(topic, "summary"));
        }
    }
    columns_append(out, rows->str, "");
    g_string_append(
        out,
        "\nCommands work on the game in this folder, or in -C FOLDER. --json answers for scripts.\n"
        "halfbound help WORD says more; so does halfbound help " DICE_TOPIC ".\n"
        "To begin: halfbound new drou --from river-drou\n");
}

static json_t *find_topic(json_t *topics, const char *word)
{
    const char *group = NULL;
    json_t *list = NULL;
    json_object_foreach (topics, group, list)
        FOR_EACH_JSON (topic, list)
            if (g_ascii_strcasecmp(word, tree_text(topic, "word")) == 0)
                return json_incref(topic);
    if (g_ascii_strcasecmp(word, DICE_TOPIC) == 0)
        return topic_json(DICE_TOPIC, "ENTRY... [roll] [anyway]", "The ways to give a die", DICE,
                          "melee F3 B2 30 fail roll");
    return NULL;
}

static bool answer_the_shell(Call *call, const json_t *topics)
{
    call->verbatim = true;
    if (call_option(call, "--man"))
        manual_append_page(call->out, topics, DICE);
    else if (call_option(call, "--bash"))
        manual_append_completion(call->out);
    else if (call_option(call, "--complete"))
        complete_for_shell(call, call_option(call, "--complete"));
    else
        call->verbatim = false;
    return call->verbatim;
}

bool command_help(Call *call)
{
    const char *word = call_argument(call, 0);
    g_autoptr(json_t) topics = all_topics();
    if (answer_the_shell(call, topics))
        return true;
    g_autoptr(json_t) topic = word ? find_topic(topics, word) : json_incref(topics);
    if (!topic) {
        commands_report_unknown(word, call->faults);
    } else if (call->json) {
        call_json(call, json_incref(topic));
    } else if (!word) {
        append_overview(call->out, topics);
    } else {
        const bool tests = entries_find(word) && strstr(tree_text(topic, "usage"), "TEST");
        g_string_append_printf(
            call->out, "halfbound %s\n\n%s.\n%s\n%s%s%s\nExample: halfbound %s\n",
            tree_text(topic, "usage"), tree_text(topic, "summary"), tree_text(topic, "details"),
            tests ? "\n" : "", tests ? DICE : "", tests ? "\n" : "", tree_text(topic, "example"));
    }
    return topic != NULL;
}

bool command_scenarios(Call *call)
{
    if (!call_data(call))
        return false;
    g_autoptr(GPtrArray) names = shipped_scenarios(call->data);
    g_autoptr(json_t) list = json_array();
    g_autoptr(GString) rows = g_string_new(NULL);
    FOR_EACH (const char, name, names) {
        g_autofree char *folder = shipped_scenario_folder(call->data, name);
        g_autofree char *path = game_path(folder, SCENARIO_FILE);
        g_autoptr(Xml) scenario = scenario_read(path, call->faults);
        if (!scenario)
            continue;
        json_t *item =
            TREE({"name", tree_string(name)}, {"title", tree_string(scenario_title(scenario))},
                 {"about", tree_string(scenario_about(scenario))});
        g_string_append_printf(rows, "%s\t%s\n\t%s\n", name, tree_text(item, "title"),
                               tree_text(item, "about"));
        json_array_append_new(list, item);
    }
    if (call->json)
        call_json(call, TREE({"scenarios", json_incref(list)}));
    else
        columns_append(call->out, rows->str, "");
    return call->faults->errors == 0;
}

bool command_version(Call *call)
{
    if (call->json)
        call_json(call, TREE({"version", tree_string(HALFBOUND_VERSION)}));
    else
        g_string_append(call->out, "halfbound " HALFBOUND_VERSION "\n");
    return true;
}
