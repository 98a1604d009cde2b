#include "cli/outputs.h"

#include "base/text.h"
#include "game/game.h"
#include "load/rules_file.h"
#include "load/scenario.h"
#include "os/files.h"

#include <stdio.h>

/* A kind of output, by patterns for how it begins, and for a name that says it is one. */
static const struct {
    const char *start, *name;
} OUTPUTS[] = {
    {"^%PDF-", "\\.pdf$"},
    {"^<!DOCTYPE html>", "\\.html?$"},
    {"^(\\xEF\\xBB\\xBF)?(side,division,formation,id,name,|line,battle,bound,active,)", NULL},
};

enum { LOOKED_AT = 60 };

/* Of any game or scenario, and even one that the game is missing. */
static bool is_a_games_file(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    const char *const *own = NAMES(JOURNAL_FILE, SCENARIO_FILE, RULES_FILE);
    bool in_a_game = false;
    for (int i = 0; own[i]; i++) {
        g_autofree char *other = game_path(folder, own[i]);
        in_a_game |= g_file_test(other, G_FILE_TEST_EXISTS);
    }
    return in_a_game && text_index(name, own) >= 0;
}

static bool holds_other_work(const char *path, GBytes *bytes)
{
    char old[LOOKED_AT + 1] = "";
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    const size_t length = file ? fread(old, 1, LOOKED_AT, file) : 0;
    if (file && fclose(file) != 0)
        return true;
    g_autofree char *new =
        g_strndup(g_bytes_get_data(bytes, NULL), MIN(g_bytes_get_size(bytes), LOOKED_AT));
    for (size_t i = 0; i < G_N_ELEMENTS(OUTPUTS); i++)
        if (path_matches(OUTPUTS[i].start, new) &&
            (path_matches(OUTPUTS[i].start, old) || path_matches(OUTPUTS[i].name, path)))
            return false;
    return length > 0;
}

bool overwrite_check(const char *path, GBytes *bytes, Faults *faults)
{
    g_autofree char *target = files_resolve(path);
    const bool of_a_game = is_a_games_file(path) || is_a_games_file(target);
    if (!of_a_game && !holds_other_work(target, bytes))
        return true;
    faults_error(faults, IN_FILE(path),
                 of_a_game ? "that is one of the game's own files"
                           : "that file holds something else, and is not replaced");
    faults_help(faults, of_a_game ? "give -o another name"
                                  : "give -o another name, or delete the file first");
    return false;
}
