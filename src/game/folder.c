#include "game/folder.h"

#include "base/each.h"
#include "base/text.h"
#include "game/game.h"
#include "load/rules_file.h"
#include "load/scenario.h"
#include "os/files.h"

#include <string.h>

/* The journal comes last, since it is what makes a folder a game. */
static const char *const FILES[FOLDER_FILES] = {SCENARIO_FILE, RULES_FILE, JOURNAL_FILE};

static bool is_there(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

static bool holds(const char *path, const char *text)
{
    g_autofree char *held = NULL;
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
           g_file_get_contents(path, &held, NULL, NULL) && g_str_equal(held, text);
}

/* Removes the game's files from the folder, except those that `kept` marks. */
static void remove_game_files(const char *folder, const bool kept[FOLDER_FILES])
{
    for (int i = 0; i < FOLDER_FILES; i++) {
        g_autofree char *path = game_path(folder, FILES[i]);
        if (!kept[i])
            files_remove(path);
    }
}

/* False if a game's file is in the way. A scenario or rules file that has the very text it would
 * get, as after a killed run, is not. Sets `there` for each file that exists. */
static bool check_vacant(const char *folder, FolderTexts texts, bool there[FOLDER_FILES],
                         Faults *faults)
{
    for (int i = FOLDER_FILES; i-- > 0;) {
        g_autofree char *path = game_path(folder, FILES[i]);
        there[i] = is_there(path);
        if (there[i] && (i == FOLDER_FILES - 1 || !holds(path, texts.of[i]))) {
            faults_error(faults, IN_FILE(path),
                         "this already exists, and a game is never overwritten");
            faults_help(faults, "choose another name for the new game's folder");
            return false;
        }
    }
    return true;
}

static bool fill(const char *folder, FolderTexts texts, Faults *faults)
{
    bool there[FOLDER_FILES];
    if (!check_vacant(folder, texts, there, faults))
        return false;
    g_autofree char *output = game_path(folder, OUTPUT_FOLDER);
    const bool had_output = is_there(output);
    bool written = files_make_folder(output, faults);
    for (int i = 0; written && i < FOLDER_FILES; i++) {
        g_autofree char *path = game_path(folder, FILES[i]);
        g_autoptr(GBytes) bytes = g_bytes_new_static(texts.of[i], strlen(texts.of[i]));
        written = there[i] || files_write(path, bytes, NULL, faults);
    }
    if (!written)
        remove_game_files(folder, there);
    if (!written && !had_output)
        files_remove_folder(output);
    return written;
}

/* Fills a hidden folder and renames it, so the game appears whole. Reuses one from a killed run. */
static bool fill_and_rename(const char *folder, FolderTexts texts, Faults *faults)
{
    static const bool none[FOLDER_FILES] = {false};
    g_autofree char *aside = files_temporary_name(folder, "");
    remove_game_files(aside, none);
    if (fill(aside, texts, faults) && files_rename(aside, folder, folder, faults))
        return true;
    g_autofree char *output = game_path(aside, OUTPUT_FOLDER);
    remove_game_files(aside, none);
    files_remove_folder(output);
    files_remove_folder(aside);
    FOR_EACH (Fault, fault, faults->list)
        if (fault->file && g_str_has_prefix(fault->file, aside)) {
            g_free(fault->file);
            fault->file = g_utf8_make_valid(folder, -1);
        }
    return false;
}

/* Fills `folder` while holding the lock on the folder that contains the path `inside`. */
static bool fill_locked(const char *folder, const char *inside, FolderTexts texts, Faults *faults)
{
    const int lock = files_lock(inside, faults);
    if (lock < 0)
        return false;
    const bool made = (is_there(folder) ? fill : fill_and_rename)(folder, texts, faults);
    files_unlock(lock);
    return made;
}

bool folder_make(const char *folder, FolderTexts texts, Faults *faults)
{
    if (is_there(folder)) {
        g_autofree char *journal = game_path(folder, JOURNAL_FILE);
        return fill_locked(folder, journal, texts, faults);
    }
    g_autofree char *path = g_strdup(folder);
    for (size_t end = strlen(path); end > 1 && path[end - 1] == '/';)
        path[--end] = '\0';

    g_autoptr(GPtrArray) lacking = strings_new(); /* missing parent folders, nearest first */
    char *above = g_path_get_dirname(path);
    for (; !is_there(above) && !g_str_equal(above, "."); above = g_path_get_dirname(above))
        g_ptr_array_add(lacking, above);
    g_free(above);
    const bool made = (lacking->len == 0 || files_make_folder(lacking->pdata[0], faults)) &&
                      fill_locked(path, path, texts, faults);
    FOR_EACH (const char, parent, lacking)
        if (!made)
            files_remove_folder(parent);
    return made;
}

void folder_warn_of_copies(const char *folder, Faults *faults)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (g_ascii_strncasecmp(name, "journal", strlen("journal")) != 0 ||
            g_str_equal(name, JOURNAL_FILE) ||
            !(g_str_has_suffix(name, ".txt") || strstr(name, "conflict")))
            continue;
        g_autofree char *path = game_path(folder, name);
        faults_warn(
            faults, IN_FILE(path),
            "this looks like another copy of the journal, and entries may be stranded in it");
        faults_help(faults, "only " JOURNAL_FILE " is read: copy over any lines that it lacks, and "
                            "then move this file out of the folder");
    }
}
