#include "entry/common/die_questions.h"

#include "base/text.h"
#include "formats/die_word.h"
#include "model/dice.h"

DieQuestions die_questions_new(void)
{
    return (DieQuestions){.asked = strings_new(), .answers = strings_new()};
}

void die_questions_clear(DieQuestions *questions)
{
    g_ptr_array_unref(questions->asked);
    g_ptr_array_unref(questions->answers);
    g_free(questions->pending);
}

bool die_questions_accept(const DieQuestions *questions, const char *answer)
{
    GivenDie die = {0};
    return !*answer || (die_word_read(answer, questions->faces, &die) &&
                        (!die.said || questions->faces == D100));
}

void die_questions_answer(DieQuestions *questions, const char *answer)
{
    g_assert(questions->pending && die_questions_accept(questions, answer));
    g_ptr_array_add(questions->asked, g_steal_pointer(&questions->pending));
    g_ptr_array_add(questions->answers, g_strdup(*answer ? answer : "r"));
    questions->used = 0;
}

const char *die_questions_ask(DieQuestions *questions, const char *question, int faces)
{
    if (questions->pending)
        return NULL;
    if (questions->used < questions->asked->len &&
        g_str_equal(question, questions->asked->pdata[questions->used]))
        return questions->answers->pdata[questions->used++];
    /* If the journal has been changed meanwhile, the later answers may be to other questions. */
    g_ptr_array_set_size(questions->asked, (int)questions->used);
    g_ptr_array_set_size(questions->answers, (int)questions->used);
    questions->pending = g_strdup(question);
    questions->faces = faces;
    return NULL;
}
