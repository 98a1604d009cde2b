#include "screen/page/panel.h"

#include "base/each.h"
#include "entry/entry_table.h"
#include "screen/page/deployment.h"
#include "screen/page/dice_card.h"
#include "screen/page/html.h"
#include "screen/page/steps.h"
#include "view/terminal/answer.h"

#include <string.h>

static const Action *action_at(const Step *step, guint index)
{
    return &g_array_index(step->actions, Action, index);
}

static Visit visit_after(const Scene *scene, const Action *action)
{
    Visit visit = action->keeps ? scene->visit : scene_plain_visit(scene);
    visit.line = visit.dice = NULL;
    visit.tab = action->tab == TAB_ANY ? visit.tab : action->tab;
    return visit;
}

static void append_action(GString *out, const Scene *scene, const Action *action, ButtonLook look)
{
    Visit visit = visit_after(scene, action);
    switch (action->kind) {
    case ACTION_ENTER:
        html_add_enter_button(out, look, action->label, action->line, visit);
        return;
    case ACTION_TRY:
        visit = (Visit){visit.tab, scene->visit.chosen, scene->visit.target, .line = action->line};
        break;
    case ACTION_TYPE:
        visit = (Visit){TAB_TYPE, .target = TAB_WORDS[visit.tab], .chosen = action->line};
        break;
    case ACTION_GO:
        break;
    }
    html_add_show_button(out, look, action->label, visit);
}

/* `open` is left out; it may be NULL. */
static void append_actions(GString *out, const Scene *scene, const Step *step, const Action *open)
{
    for (guint i = 0; i < step->actions->len; i++)
        if (action_at(step, i) != open)
            append_action(out, scene, action_at(step, i), BUTTON_PLAIN);
}

/* `open` is the action that is being tried; or NULL. */
static void append_heading(GString *out, const Step *step, const Action *open)
{
    html_add(out, "<h2>%s</h2>", open && open->heading ? open->heading : step->heading);
    if (step->note)
        html_add(out, "<p class=\"note\">%s</p>", step->note);
}

static bool may_be_overruled(const Faults *faults)
{
    FOR_EACH (const Fault, fault, faults->list)
        if (fault->severity == SEVERITY_ERROR && !(fault->help && strstr(fault->help, "anyway")))
            return false;
    return true;
}

/* The way that an order would take, and the day of its arrival. */
static void append_forecast(GString *out, const Trial *trial)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (guint i = 0; i < trial->state->events->len; i++)
        if (event_is_campaign(state_event(trial->state, i), CAMPAIGN_WAY))
            answer_append(words, trial->state, i, i + 1, "");
    html_add_answer(out, words->str);
    html_add_faults(out, trial->faults, SEVERITY_WARNING);
}

/* The body of the open step, and the buttons that enter its line. */
static void append_trial(GString *out, const Scene *scene, const Action *action)
{
    const Trial *trial = &scene->trial;
    const DieQuestions *questions = &trial->questions;
    const Faults *refusal = scene->refusal                       ? scene->refusal
                            : trial->taken || questions->pending ? NULL
                                                                 : trial->faults;
    const bool deploying = deployment_is_open(scene);
    if (deploying)
        deployment_append(out, scene);
    dice_card_append_rows(out, scene);
    dice_card_append_firers(out, scene);
    if (refusal)
        html_add_faults(out, refusal, SEVERITY_ERROR);
    else if (trial->taken)
        append_forecast(out, trial);
    g_string_append(out, "<div class=\"buttons\">");
    if (refusal && may_be_overruled(refusal))
        html_add(out, "<button type=\"button\" data-confirm=\" anyway\">Do it anyway</button>");
    else if (trial->taken)
        html_add(out, "<button type=\"button\" class=\"main\" data-confirm>%s</button>",
                 questions->asked->len > 0                 ? "Enter these results"
                 : g_str_has_prefix(trial->line, "order ") ? "Give the order"
                 : action->kind == ACTION_TRY && !g_str_has_prefix(action->label, "Roll")
                     ? action->label
                     : "Enter it");
    if (questions->asked->len > 0 && !refusal)
        html_add(out, "<button type=\"button\" data-roll>%s</button>",
                 visit_has_dice(scene->visit) ? "Roll the rest" : "Roll for me");
}

static void append_open_step(GString *out, Scene *scene, const Step *step, const Action *action)
{
    const char *line = scene->visit.line                      ? scene->visit.line
                       : action && action->kind == ACTION_TRY ? action->line
                                                              : NULL;
    g_string_append(out, "<section class=\"open\"");
    if (line) {
        scene_try(scene, line);
        g_autofree char *dice = dice_card_answers(&scene->trial);
        g_autofree char *then = visit_query(visit_after(scene, action));
        html_add(out, " data-line=\"%s\" data-dice=\"%s\" data-then=\"%s\"", line, dice, then);
    }
    g_string_append_c(out, '>');
    append_heading(out, step, action);
    if (line) {
        append_trial(out, scene, action);
    } else {
        g_string_append(out, "<div class=\"buttons\">");
        if (action)
            append_action(out, scene, action, step->even ? BUTTON_PLAIN : BUTTON_MAIN);
    }
    if (!visit_has_dice(scene->visit))
        append_actions(out, scene, step, action);
    if (scene->visit.chosen || scene->visit.line)
        html_add_show_button(out, BUTTON_PLAIN, "Cancel", scene_plain_visit(scene));
    g_string_append(out, "</div>");
    if (line)
        html_add(out, "<p class=\"words\"><code>%s</code></p>", line);
    g_string_append(out, "</section>");
}

static void append_closed_steps(GString *out, const Scene *scene, const GPtrArray *steps,
                                const Step *open, bool aside)
{
    FOR_EACH (const Step, step, steps) {
        if (step == open || step->aside != aside)
            continue;
        g_string_append(out, "<section>");
        append_heading(out, step, NULL);
        g_string_append(out, "<div class=\"buttons\">");
        append_actions(out, scene, step, NULL);
        g_string_append(out, "</div></section>");
    }
}

/* The action whose line is the longest beginning of this one; or NULL. */
static const Action *find_action(const GPtrArray *steps, const char *line, const Step **owner)
{
    const Action *best = NULL;
    FOR_EACH (const Step, step, steps)
        for (guint i = 0; i < step->actions->len; i++) {
            const Action *action = action_at(step, i);
            const size_t length = action->line ? strlen(action->line) : 0;
            const bool adds_to_it =
                length > 0 && g_str_has_prefix(line, action->line) &&
                (!line[length] || (action->kind == ACTION_TRY && line[length] == ' '));
            if (adds_to_it && (!best || length > strlen(best->line))) {
                best = action;
                *owner = step;
            }
        }
    return best;
}

/* For a line that no button gave. */
static const Action *add_own_step(GPtrArray *steps, const char *line, const Step **owner)
{
    g_autofree char *word = g_strndup(line, strcspn(line, " "));
    const EntryKind *kind = entry_table_find_short(word);
    Step *step = steps_add(steps, kind ? kind->summary : "That was refused");
    *owner = step;
    return step_add(step, ACTION_ENTER, "", line);
}

void panel_append_begun(GString *out, Scene *scene)
{
    g_autoptr(GPtrArray) steps = steps_new();
    const Step *step = NULL;
    const Action *action = add_own_step(steps, scene->visit.line, &step);
    append_open_step(out, scene, step, action);
}

static GPtrArray *steps_for(const Scene *scene)
{
    const Battle *battle = state_open_battle(scene->state);
    const bool deploying =
        battle && scene->visit.line && g_str_has_prefix(scene->visit.line, "deploy");
    GPtrArray *steps = deploying ? NULL : battle ? unit_steps(scene) : force_steps(scene);
    return steps ? steps : steps_due(scene);
}

void panel_append(GString *out, Scene *scene)
{
    g_autoptr(GPtrArray) steps = steps_for(scene);
    const Step *open = steps->pdata[0];
    const Action *action = open->actions->len > 0 ? action_at(open, 0) : NULL;
    if (scene->visit.line)
        action = find_action(steps, scene->visit.line, &open);
    if (scene->visit.line && !action)
        action = add_own_step(steps, scene->visit.line, &open);
    append_open_step(out, scene, open, action);
    if (visit_has_dice(scene->visit))
        return;
    append_closed_steps(out, scene, steps, open, false);
    g_autoptr(GString) asides = g_string_new(NULL);
    append_closed_steps(asides, scene, steps, open, true);
    if (asides->len > 0)
        g_string_append_printf(out, "<details><summary>More</summary>%s</details>", asides->str);
}
