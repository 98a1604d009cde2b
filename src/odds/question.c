#include "odds/question.h"

static void move_clear(gpointer data)
{
    Move *move = data;
    g_array_unref(move->dice);
    if (move->kind == MOVE_MELEE)
        g_ptr_array_unref(move->melee.support);
}

Question question_begin(int repeat)
{
    const Question question = {.repeat = repeat,
                               .moves = g_array_new(FALSE, FALSE, sizeof(Move)),
                               .rulings = g_ptr_array_new(),
                               .faces = g_array_new(FALSE, FALSE, sizeof(int))};
    g_array_set_clear_func(question.moves, move_clear);
    return question;
}

void question_clear(Question *question)
{
    g_array_unref(question->moves);
    g_ptr_array_unref(question->rulings);
    g_array_unref(question->faces);
}

int question_face(const Question *question, guint index)
{
    return index < question->faces->len ? g_array_index(question->faces, int, index) : 0;
}
