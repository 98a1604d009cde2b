/* Settling a question by a d6, with the same number of faces for each choice. */
#pragma once

/* The faces that count; a higher one is rolled again. */
int choice_faces(int choices);

/* From 1; 0 for a face that is rolled again. */
int choice_number(int choices, int face);
