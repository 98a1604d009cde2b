/* help, scenarios and --version: the commands that need no game. */
#include "base/columns.h"
#include "base/each.h"
#include "cli/command.h"
#include "cli/commands.h"
#include "cli/shell.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/entry_table.h"
#include "load/scenario.h"
#include "load/shipped.h"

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

/* The help of every command and every entry, in one shape. */
static json_t *all_topics(const Invocation *invocation)
{
    json_t *commands = json_array();
    json_t *entries = json_array();
    for (const Command *c = invocation->commands; c->word; c++)
        if (c->usage)
            json_array_append_new(
                commands, topic_json(c->word, c->usage, c->summary, c->details, c->example));
    FOR_EACH_ENTRY (e)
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
            if (entry_table_find(tree_text(topic, "word")) == &ENTRY_NEXT)
                g_string_append(rows, "\nEntries for a map campaign\n");
            g_string_append_printf(rows, "  %s\t%s\n", tree_text(topic, "word"),
                                   tree_text(topic, "summary"));
        }
    }
    columns_append(out, rows->str, "");
    g_string_append(
        out,
        "\nCommands work on the game in this folder, or in -C FOLDER. --json answers for scripts.\n"
        "--reveal lifts the fog of war for one command.\n"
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

static bool answer_the_shell(Invocation *invocation, const json_t *topics)
{
    invocation->verbatim = true;
    if (invocation_option(invocation, "--man"))
        manual_append_page(invocation->out, topics, DICE);
    else if (invocation_option(invocation, "--bash"))
        manual_append_completion(invocation->out);
    else if (invocation_option(invocation, "--complete"))
        complete_for_shell(invocation, invocation_option(invocation, "--complete"));
    else
        invocation->verbatim = false;
    return invocation->verbatim;
}

bool command_help(Invocation *invocation)
{
    const char *word = invocation_argument(invocation, 0);
    g_autoptr(json_t) topics = all_topics(invocation);
    if (answer_the_shell(invocation, topics))
        return true;
    g_autoptr(json_t) topic = word ? find_topic(topics, word) : json_incref(topics);
    if (!topic) {
        command_report_unknown(invocation, word);
    } else if (invocation->json) {
        invocation_json(invocation, json_incref(topic));
    } else if (!word) {
        append_overview(invocation->out, topics);
    } else {
        const bool tests = entry_table_find(word) && strstr(tree_text(topic, "usage"), "TEST");
        g_string_append_printf(
            invocation->out, "halfbound %s\n\n%s.\n%s\n%s%s%s\nExample: halfbound %s\n",
            tree_text(topic, "usage"), tree_text(topic, "summary"), tree_text(topic, "details"),
            tests ? "\n" : "", tests ? DICE : "", tests ? "\n" : "", tree_text(topic, "example"));
    }
    return topic != NULL;
}

bool command_scenarios(Invocation *invocation)
{
    if (!invocation_data(invocation))
        return false;
    g_autoptr(GPtrArray) names = shipped_scenarios(invocation->data);
    g_autoptr(json_t) list = json_array();
    g_autoptr(GString) rows = g_string_new(NULL);
    FOR_EACH (const char, name, names) {
        g_autofree char *folder = shipped_scenario_folder(invocation->data, name);
        g_autofree char *path = game_path(folder, SCENARIO_FILE);
        g_autoptr(Xml) scenario = scenario_read(path, invocation->faults);
        if (!scenario)
            continue;
        json_t *item =
            TREE({"name", tree_string(name)}, {"title", tree_string(scenario_title(scenario))},
                 {"about", tree_string(scenario_about(scenario))});
        g_string_append_printf(rows, "%s\t%s\n\t%s\n", name, tree_text(item, "title"),
                               tree_text(item, "about"));
        json_array_append_new(list, item);
    }
    if (invocation->json)
        invocation_json(invocation, TREE({"scenarios", json_incref(list)}));
    else
        columns_append(invocation->out, rows->str, "");
    return invocation->faults->errors == 0;
}

bool command_version(Invocation *invocation)
{
    if (invocation->json)
        invocation_json(invocation, TREE({"version", tree_string(HALFBOUND_VERSION)}));
    else
        g_string_append(invocation->out, "halfbound " HALFBOUND_VERSION "\n");
    return true;
}
