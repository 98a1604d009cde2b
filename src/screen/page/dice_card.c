#include "screen/page/dice_card.h"

#include "base/text.h"
#include "entry/entry_table.h"
#include "screen/page/html.h"
#include "view/common/labels.h"

#include <string.h>

enum { MOST_FACE_BUTTONS = 20 };

#define BUT " but="

static const char *answer_at(const Trial *trial, guint index)
{
    const GPtrArray *answers = trial->questions.answers;
    return index < answers->len ? answers->pdata[index] : "";
}

char *dice_card_answers(const Trial *trial)
{
    GString *dice = g_string_new(NULL);
    for (guint i = 0; i < trial->questions.used; i++)
        g_string_append_printf(dice, "%s,", answer_at(trial, i));
    return g_string_free(dice, FALSE);
}

/* The first event of this kind from `index` on, or with a `step` of -1 the last before it. It does
 * not look past another test. NULL if there is none. */
static const Event *find_event(const State *state, EventKind kind, guint index, int step)
{
    for (int i = (int)index + MIN(step, 0); i >= 0 && i < (int)state->events->len; i += step) {
        const Event *event = state_event(state, (guint)i);
        if (event->kind == kind || event->kind == EVENT_TEST)
            return event->kind == kind ? event : NULL;
    }
    return NULL;
}

static void append_die_field(GString *out, const DieQuestion *question, guint index,
                             const char *answer)
{
    html_add(out,
             "<input data-die=\"%u\" value=\"%s\" inputmode=\"numeric\" maxlength=\"3\" "
             "autocomplete=\"off\" placeholder=\"d%d\" aria-label=\"The die for: %s\"%s>",
             index, g_ascii_isdigit(*answer) ? answer : "", question->faces, question->text,
             *answer && !die_question_accepts(question, answer) ? " aria-invalid=true" : "");
}

static void append_test(GString *out, const Scene *scene, guint index, const Event *event)
{
    const Trial *trial = &scene->trial;
    const DieQuestion *question = die_questions_at(&trial->questions, index);
    const Event *shot = find_event(trial->state, EVENT_FIRE, question->event, -1);
    const Test *test = &event->test;
    g_string_append(out, "<li class=\"test\"><span>");
    if (shot)
        html_add(out, "%s at ", shot->unit->id);
    html_add(out, "<b>%s</b> %s<small>needs <b>%d</b> or under", event->unit->id,
             label_short(trial->state, event->unit, NOW), test->level);
    if (test->kind == TEST_ADMIN)
        html_add(out, ", with %d marker%s", test->markers, plural_s(test->markers));
    g_string_append(out, "</small></span>");
    append_die_field(out, question, index, answer_at(trial, index));
    html_add(out,
             "<button type=\"button\" data-die=\"%u\" value=\"%s\" aria-pressed=\"%s\" "
             "aria-label=\"%s fails\">%s</button></li>",
             index, test->result.passed ? "fail" : "pass", test->result.passed ? "false" : "true",
             event->unit->id, test->result.passed ? "passes" : "FAILS");
}

static void append_faces(GString *out, const DieQuestion *question, guint index, const char *answer,
                         bool awaited)
{
    html_add(out, "<li%s><span>%s", awaited ? " class=awaited" : "", question->text);
    if (*answer && !die_question_accepts(question, answer))
        html_add(out, "<small>A d%d cannot show %s.</small>", question->faces, answer);
    g_string_append(out, "</span>");
    if (!awaited || question->faces > MOST_FACE_BUTTONS) {
        append_die_field(out, question, index, answer);
    } else {
        html_add(out, "<div class=\"faces d%d\">", question->faces);
        for (int face = 1; face <= question->faces; face++)
            html_add(out, "<button type=\"button\" data-face=\"%d\">%d</button>", face, face);
        g_string_append(out, "</div>");
    }
    g_string_append(out, "</li>");
}

void dice_card_append_rows(GString *out, const Scene *scene)
{
    const Trial *trial = &scene->trial;
    if (trial->questions.asked->len > 0 && die_questions_at(&trial->questions, 0)->has_level)
        g_string_append(out, "<p class=\"note\">Roll a d100 for each unit's morale. Tap each that "
                             "fails, or type the dice.</p>");
    g_string_append(out, "<ol class=\"dice\">");
    for (guint i = 0; i < trial->questions.asked->len; i++) {
        const DieQuestion *question = die_questions_at(&trial->questions, i);
        const bool awaited = i == trial->questions.used;
        const Event *test = question->has_level && !awaited
                                ? find_event(trial->state, EVENT_TEST, question->event, 1)
                                : NULL;
        if (test)
            append_test(out, scene, i, test);
        else
            append_faces(out, question, i, answer_at(trial, i), awaited);
    }
    g_string_append(out, "</ol>");
}

void dice_card_append_firers(GString *out, const Scene *scene)
{
    const Trial *trial = &scene->trial;
    g_autofree char *word = g_strndup(trial->line, strcspn(trial->line, " "));
    const EntryKind *kind = entry_table_find(word);
    if (!kind || text_index("but", kind->keys) < 0 || trial->questions.asked->len == 0)
        return;
    const bool has_some = strstr(trial->line, BUT) != NULL;
    g_string_append(out, "<details><summary>Leave a shot out</summary><div class=\"buttons\">");
    for (guint i = 0; i < trial->state->events->len; i++) {
        const Event *event = state_event(trial->state, i);
        if (event->kind == EVENT_FIRE)
            html_add_show_button(
                out, BUTTON_PLAIN, event->unit->id,
                (Visit){scene->visit.tab,
                        .line = scene_text(scene, "%s%s%s", trial->line, has_some ? "," : BUT,
                                           event->unit->id)});
    }
    if (has_some)
        html_add_show_button(out, BUTTON_PLAIN, "None",
                             (Visit){scene->visit.tab, .line = scene_text(scene, "%s", word)});
    g_string_append(out, "</div></details>");
}
