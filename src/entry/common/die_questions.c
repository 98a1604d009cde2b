#include "entry/common/die_questions.h"

#include "base/text.h"
#include "formats/die_word.h"
#include "model/dice.h"

static void question_clear(gpointer question)
{
    g_free(((DieQuestion *)question)->text);
}

DieQuestions die_questions_new(void)
{
    GArray *asked = g_array_new(FALSE, FALSE, sizeof(DieQuestion));
    g_array_set_clear_func(asked, question_clear);
    return (DieQuestions){.asked = asked, .answers = strings_new()};
}

void die_questions_clear(DieQuestions *questions)
{
    g_array_unref(questions->asked);
    g_ptr_array_unref(questions->answers);
}

const DieQuestion *die_questions_at(const DieQuestions *questions, guint index)
{
    g_assert(index < questions->asked->len);
    return &g_array_index(questions->asked, DieQuestion, index);
}

bool die_question_accepts(const DieQuestion *question, const char *answer)
{
    GivenDie die = {0};
    return die_word_read(answer, question->faces, &die) && (!die.said || question->faces == D100);
}

void die_questions_answer(DieQuestions *questions, const char *answer)
{
    g_assert(questions->pending && questions->answers->len == questions->used);
    g_ptr_array_add(questions->answers, g_strdup(answer));
    questions->used = 0;
    questions->pending = false;
}

static const char *next_answer(const DieQuestions *questions, const DieQuestion *question)
{
    const bool given = questions->used < questions->answers->len;
    const char *answer = given ? questions->answers->pdata[questions->used] : "";
    if (!*answer)
        return question->has_level && (given || questions->trial) ? "pass" : NULL;
    return die_question_accepts(question, answer) ? answer : NULL;
}

const char *die_questions_ask(DieQuestions *questions, DieQuestion question)
{
    const guint next = questions->used;
    /* If the journal has been changed meanwhile, the later answers may be to other questions. */
    if (!questions->pending && next < questions->asked->len &&
        !g_str_equal(question.text, die_questions_at(questions, next)->text)) {
        g_array_set_size(questions->asked, next);
        g_ptr_array_set_size(questions->answers, (int)next);
    }
    if (!questions->pending && next == questions->asked->len)
        g_array_append_val(questions->asked, question);
    else
        question_clear(&question);
    const char *answer = next_answer(questions, die_questions_at(questions, next));
    questions->pending = !answer;
    questions->used += answer != NULL;
    return answer;
}
