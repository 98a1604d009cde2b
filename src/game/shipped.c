#include "game/shipped.h"

#include "game/game.h"
#include "text/files.h"
#include "text/plain.h"

#include <string.h>

enum { LEVELS_SEARCHED = 3 }; /* as far up as build/strict/halfbound needs */

static char *rules_path(const char *data)
{
    return g_build_filename(data, "scenarios", RULES_FILE, NULL);
}

static bool holds_data(const char *folder)
{
    g_autofree char *rules = rules_path(folder);
    return g_file_test(rules, G_FILE_TEST_IS_REGULAR);
}

static char *find_near(const char *program)
{
    g_autofree char *path = g_file_read_link("/proc/self/exe", NULL);
    if (!path)
        path = g_find_program_in_path(program);
    g_autofree char *folder = files_resolve(path ? path : program);
    for (int level = 0; level < LEVELS_SEARCHED; level++) {
        g_autofree char *below = g_steal_pointer(&folder);
        folder = g_path_get_dirname(below);
        g_autofree char *installed = g_build_filename(folder, "share", "halfbound", NULL);
        if (holds_data(installed))
            return g_steal_pointer(&installed);
        if (holds_data(folder))
            return g_steal_pointer(&folder);
    }
    return NULL;
}

char *shipped_find(const char *program, Faults *faults)
{
    const char *given = g_getenv("HALFBOUND_DATA");
    g_autofree char *data = given && *given ? g_strdup(given) : find_near(program);
    if (data && holds_data(data))
        return g_steal_pointer(&data);
    faults_error(faults, NOWHERE, "cannot find the scenarios and forms that come with the program");
    faults_help(
        faults,
        "install it with make install, or set HALFBOUND_DATA to the folder that holds them");
    return NULL;
}

Ini *shipped_rules(const char *data, Faults *faults)
{
    const int errors = faults->errors;
    g_autofree char *path = rules_path(data);
    g_autoptr(Ini) rules = ini_read(path, faults);
    return faults->errors == errors ? g_steal_pointer(&rules) : NULL;
}

static int by_name(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *shipped_scenarios(const char *data)
{
    GPtrArray *names = plain_strings();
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
