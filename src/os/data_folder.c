#include "os/system.h"

#include "os/files.h"

enum { LEVELS_SEARCHED = 3 }; /* as far up as build/strict/halfbound needs */

static bool holds_data(const char *folder)
{
    g_autofree char *rules = g_build_filename(folder, "scenarios", "rules.ini", NULL);
    return g_file_test(rules, G_FILE_TEST_IS_REGULAR);
}

static char *find_near(const char *program)
{
    g_autofree char *folder = process_path(program);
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

char *data_folder_find(const char *program, Faults *faults)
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
