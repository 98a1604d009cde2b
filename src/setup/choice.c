#include "setup/choice.h"

#include "model/dice.h"

int choice_faces(int choices)
{
    return D6 / choices * choices;
}

int choice_number(int choices, int face)
{
    return face > choice_faces(choices) ? 0 : (face - 1) / (D6 / choices) + 1;
}
