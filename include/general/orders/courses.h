/* Making a plan as the article on mobilization advises: the three best courses, and a die among
 * them. */
#pragma once

#include "general/orders/situation.h"
#include "model/generalship.h"

/* `face` is that of a d6. A yardstick has one course, three times. */
Appreciation courses_weigh(const Situation *situation, int face);

bool course_attacks(Course course);
