#include "load/shipped.h"

#include "base/each.h"
#include "base/text.h"
#include "load/rules_file.h"
#include "load/scenario.h"
#include "load/scenario_parts.h"

#include <string.h>

Ini *shipped_rules(const char *data, Faults *faults)
{
    const int errors = faults->errors;
    g_autofree char *path = shipped_scenario_folder(data, RULES_FILE);
    g_autoptr(Ini) rules = ini_read(path, faults);
    return faults->errors == errors ? g_steal_pointer(&rules) : NULL;
}

static int by_name(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *shipped_scenarios(const char *data)
{
    GPtrArray *names = strings_new();
    g_autofree char *path = shipped_scenario_folder(data, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name = folder ? g_dir_read_name(folder) : NULL; name;
         name = g_dir_read_name(folder)) {
        g_autofree char *scenario = g_build_filename(path, name, SCENARIO_FILE, NULL);
        if (g_utf8_validate(name, -1, NULL) && g_file_test(scenario, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, by_name);
    return names;
}

char *shipped_scenario_folder(const char *data, const char *name)
{
    return g_build_filename(data, "scenarios", name, NULL);
}

char *shipped_form(const char *data, const char *name)
{
    g_autofree char *file = g_strconcat(name, ".xml", NULL);
    return g_build_filename(data, "forms", file, NULL);
}

/* False if no such plan comes with the program. */
static bool read_plan(State *state, const char *data, const char *key, Faults *faults)
{
    FOR_EACH (const TablePlan, plan, state->plans.shipped)
        if (g_str_equal(plan->key, key))
            return true;
    g_autofree char *path = g_strdup_printf("%s/scenarios/plans/%s.xml", data, key);
    const bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
    if (exists)
        table_plan_file_read_shipped(&state->plans, path, state->pool, faults);
    return exists;
}

void shipped_read_plans(State *state, const char *data, Faults *faults)
{
    for (int type = 0; type < BATTLE_UNTYPED; type++)
        for (int number = 1; number <= D10; number++) {
            g_autofree char *key = table_plan_key((BattleType)type, number);
            read_plan(state, data, key, faults);
        }
}

void shipped_read_plans_for(State *state, const char *data, const char *entries, Faults *faults)
{
    /* `resolve at=` rolls for a plan, and so may `next roll` between two generals. */
    const bool has_general = state->campaign && (campaign_generals(state->campaign) == CAMPS ||
                                                 strstr(entries, "general"));
    if (strlen(entries) <= G_MAXUINT16 &&
        text_matches(has_general ? "resolve.* at=|roll" : "resolve.* at=", entries))
        shipped_read_plans(state, data, faults);
    /* The search is for the rarest letter of "layout", since a journal may be megabytes long. */
    for (const char *y = strpbrk(entries, "yY"); y; y = strpbrk(y + 1, "yY")) {
        if (y - entries < 2 || g_ascii_strncasecmp(y - 2, "layout", strlen("layout")) != 0)
            continue;
        const char *named = g_strstr_len(y, (gssize)strcspn(y, "\r\n"), "=");
        g_autofree char *key =
            named ? g_strndup(named + 1, strspn(named + 1, G_CSET_a_2_z G_CSET_DIGITS "-")) : NULL;
        if (!key || !read_plan(state, data, key, faults)) {
            shipped_read_plans(state, data, faults);
            return;
        }
    }
}
