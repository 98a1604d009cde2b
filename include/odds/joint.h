/* The joint chances of some numbers: every state that they may be in, with its weight.
 *
 * A weight is a whole number, and a chance is its share of their sum, so that no fraction has to
 * be reduced until the end. */
#pragma once

#include "odds/distribution.h"

typedef struct {
    mpz_t weight;
    guint width;
    int values[]; /* one for each of the joint's variables */
} JointRow;

typedef struct {
    GArray *variables; /* guint */
    GPtrArray *rows;   /* JointRow */
    GHashTable *index; /* the rows, by their values */
    JointRow *draft;   /* values to look a row up by */
} Joint;

/* With no rows yet. */
Joint *joint_new(const guint *variables, guint count);
void joint_free(Joint *joint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Joint, joint_free)

guint joint_variable(const Joint *joint, guint column);

/* The column of a variable, which must be one of the joint's. */
guint joint_column(const Joint *joint, guint variable);

/* The row that has the draft's values. If there is none, it is added with a weight of 0. */
JointRow *joint_row(Joint *joint);

/* The joint chances of the variables of both `a` and `b`, which must be independent. */
Joint *joint_product(const Joint *a, const Joint *b);

/* The chances of these of its variables, whatever the others are. */
Joint *joint_margin(const Joint *joint, const guint *variables, guint count);

bool joint_is_certain(const Joint *joint, guint column);
Distribution *joint_distribution(const Joint *joint, guint variable);
