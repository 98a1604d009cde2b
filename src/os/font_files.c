#include "os/system.h"

#include "base/each.h"
#include "base/text.h"

enum { LEVELS_SEARCHED = 3 };

static char *find_below(const char *folder, const char *file, int levels)
{
    g_autofree char *path = g_build_filename(folder, file, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer(&path);
    g_autoptr(GDir) listing = levels > 0 ? g_dir_open(folder, 0, NULL) : NULL;
    char *found = NULL;
    for (const char *name; !found && listing && (name = g_dir_read_name(listing));) {
        g_autofree char *below = g_build_filename(folder, name, NULL);
        if (g_file_test(below, G_FILE_TEST_IS_DIR))
            found = find_below(below, file, levels - 1);
    }
    return found;
}

static GPtrArray *font_folders(void)
{
    GPtrArray *folders = strings_new();
    if (g_getenv("HALFBOUND_FONTS")) {
        g_ptr_array_add(folders, g_strdup(g_getenv("HALFBOUND_FONTS")));
        return folders;
    }
    g_autofree char *program = process_path("halfbound");
    g_autofree char *bin = g_path_get_dirname(program);
    g_ptr_array_add(folders, g_build_filename(bin, "..", "share", "fonts", NULL));
    g_ptr_array_add(folders, g_build_filename(g_get_user_data_dir(), "fonts", NULL));
    for (const char *const *data = g_get_system_data_dirs(); *data; data++)
        g_ptr_array_add(folders, g_build_filename(*data, "fonts", NULL));
    g_ptr_array_add(folders, g_build_filename(g_get_home_dir(), "Library", "Fonts", NULL));
    g_ptr_array_add(folders, g_strdup("/Library/Fonts"));
    g_ptr_array_add(folders, g_strdup("/usr/share/fonts"));
    return folders;
}

char *font_files_find(const char *name)
{
    g_autoptr(GPtrArray) folders = font_folders();
    FOR_EACH (const char, folder, folders) {
        char *found = find_below(folder, name, LEVELS_SEARCHED);
        if (found)
            return found;
    }
    return NULL;
}
