#include "game/folder.h"

#include "game/game.h"
#include "text/each.h"
#include "text/files.h"
#include "text/plain.h"

#include <string.h>
#include <unistd.h>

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

/* Removes those of its files that `kept` does not mark. */
static void unmake(const char *folder, const bool kept[FOLDER_FILES])
{
    for (int i = 0; i < FOLDER_FILES; i++) {
        g_autofree char *path = game_path(folder, FILES[i]);
        if (!kept[i])
            unlink(path);
    }
}

/* A file that is there with the very text it would get, as after a kill, is no obstacle. */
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
        unmake(folder, there);
    if (!written && !had_output)
        rmdir(output);
    return written;
}

/* It is filled under a hidden name, and appears whole. What a kill left there is reused. */
static bool fill_aside(const char *folder, FolderTexts texts, Faults *faults)
{
    static const bool none[FOLDER_FILES] = {false};
    g_autofree char *aside = files_aside(folder, "");
    unmake(aside, none);
    if (fill(aside, texts, faults) && files_rename(aside, folder, folder, faults))
        return true;
    g_autofree char *output = game_path(aside, OUTPUT_FOLDER);
    unmake(aside, none);
    rmdir(output);
    rmdir(aside);
    FOR_EACH (Fault, fault, faults->list)
        if (fault->file && g_str_has_prefix(fault->file, aside)) {
            g_free(fault->file);
            fault->file = g_utf8_make_valid(folder, -1);
        }
    return false;
}

/* Holds the lock on the folder that `inside` is in. */
static bool fill_in_turn(const char *folder, const char *inside, FolderTexts texts, Faults *faults)
{
    const int lock = files_lock(inside, faults);
    if (lock < 0)
        return false;
    const bool made = (is_there(folder) ? fill : fill_aside)(folder, texts, faults);
    close(lock);
    return made;
}

bool folder_make(const char *folder, FolderTexts texts, Faults *faults)
{
    if (is_there(folder)) {
        g_autofree char *journal = game_path(folder, JOURNAL_FILE);
        return fill_in_turn(folder, journal, texts, faults);
    }
    g_autofree char *path = g_strdup(folder);
    for (size_t end = strlen(path); end > 1 && path[end - 1] == '/';)
        path[--end] = '\0';

    g_autoptr(GPtrArray) lacking = plain_strings(); /* the folders above it, nearest first */
    char *above = g_path_get_dirname(path);
    for (; !is_there(above) && !g_str_equal(above, "."); above = g_path_get_dirname(above))
        g_ptr_array_add(lacking, above);
    g_free(above);
    const bool made = (lacking->len == 0 || files_make_folder(lacking->pdata[0], faults)) &&
                      fill_in_turn(path, path, texts, faults);
    FOR_EACH (const char, parent, lacking)
        if (!made)
            rmdir(parent);
    return made;
}
