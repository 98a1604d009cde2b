#include "screen/page/scene.h"

#include "formats/words.h"
#include "game/play.h"
#include "game/shown.h"
#include "model/state_copy.h"

Scene scene_begin(const Game *game, State *truth, Visit visit, FontMetrics metrics)
{
    const Trial trial = {
        .state = state_copy(truth), .questions = die_questions_new(), .faults = faults_new()};
    return (Scene){game,    shown_state(truth), visit,
                   metrics, .trial = trial,     .pool = pool_new(NULL)};
}

void scene_clear(Scene *scene)
{
    state_free((State *)scene->state);
    state_free(scene->trial.state);
    die_questions_clear(&scene->trial.questions);
    faults_free(scene->trial.faults);
    pool_unref(scene->pool);
}

void scene_try(Scene *scene, const char *line)
{
    Trial *trial = &scene->trial;
    g_assert(!trial->line);
    trial->line = line;
    trial->state->keeps_events = true;
    trial->questions.trial = true;
    visit_add_dice(scene->visit, trial->questions.answers);
    Game game = *scene->game;
    game.questions = &trial->questions;
    g_autoptr(Source) input = source_from_text("the screen", line);
    trial->taken = play_try(&game, trial->state, input, trial->faults);
    /* On the table there is no fog, and the questions go by the places of their events. */
    if (!state_open_battle(trial->state))
        shown_state(trial->state);
}

const char *scene_keep(const Scene *scene, char *text)
{
    return pool_take(scene->pool, text);
}

const char *scene_text(const Scene *scene, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = scene_keep(scene, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    return text;
}

const char *scene_word(const Scene *scene, const char *name)
{
    GString *word = g_string_new(NULL);
    words_append(word, name);
    return scene_keep(scene, g_string_free(word, FALSE));
}

Visit scene_plain_visit(const Scene *scene)
{
    return (Visit){.tab = scene->visit.tab};
}
