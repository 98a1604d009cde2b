#include "odds/odds_model.h"

#include "base/each.h"
#include "odds/joint.h"

#include <string.h>

struct OddsModel {
    GPtrArray *joints; /* by variable: the Joint that it is in, which its first variable owns */
    gsize paths;
    bool too_large;
};

OddsModel *odds_model_new(void)
{
    OddsModel *model = g_new0(OddsModel, 1);
    model->joints = g_ptr_array_new();
    return model;
}

void odds_model_free(OddsModel *model)
{
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func((GDestroyNotify)joint_free);
    FOR_EACH (Joint, joint, model->joints)
        if (joint_variable(joint, 0) == joint_at)
            g_ptr_array_add(owned, joint);
    g_ptr_array_unref(model->joints);
    g_free(model);
}

static Joint *joint_of(const OddsModel *model, guint variable)
{
    return g_ptr_array_index(model->joints, variable);
}

static Joint *register_joint(OddsModel *model, Joint *joint)
{
    for (guint column = 0; column < joint->variables->len; column++)
        model->joints->pdata[joint_variable(joint, column)] = joint;
    return joint;
}

static void make_certain(OddsModel *model, guint variable, int value)
{
    Joint *joint = joint_new(&variable, 1);
    joint->draft->values[0] = value;
    mpz_set_ui(joint_row(joint)->weight, 1);
    register_joint(model, joint);
}

guint odds_model_variable(OddsModel *model, int value)
{
    g_ptr_array_add(model->joints, NULL);
    make_certain(model, model->joints->len - 1, value);
    return model->joints->len - 1;
}

static gint by_size(gconstpointer a, gconstpointer b)
{
    return (int)(*(Joint *const *)a)->rows->len - (int)(*(Joint *const *)b)->rows->len;
}

/* The Joints that hold these variables, each once, the smallest first. */
static GPtrArray *joints_of(const OddsModel *model, const guint *variables, guint count)
{
    GPtrArray *joints = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        if (!g_ptr_array_find(joints, joint_of(model, variables[i]), NULL))
            g_ptr_array_add(joints, joint_of(model, variables[i]));
    g_ptr_array_sort(joints, by_size);
    return joints;
}

/* Merges the Joints of these variables into one. NULL if it would pass ODDS_MOST_STATES. */
static Joint *join(OddsModel *model, const guint *variables, guint count)
{
    g_autoptr(GPtrArray) joints = joints_of(model, variables, count);
    double states = 1;
    FOR_EACH (const Joint, joint, joints)
        states *= joint->rows->len;
    if (states > ODDS_MOST_STATES)
        return NULL;
    Joint *whole = joints->pdata[0];
    for (guint i = 1; i < joints->len; i++) {
        g_autoptr(Joint) a = whole;
        g_autoptr(Joint) b = joints->pdata[i];
        whole = joint_product(a, b);
    }
    return register_joint(model, whole);
}

/* The states after a step, as they are gathered. */
typedef struct {
    Joint *joint;
    mpz_t scale; /* a multiple of the denominator of every path so far */
    mpz_t numerator, denominator, factor;
} Accumulator;

/* Adds `weight` times the chance of the path just run to the row that the joint's draft names. */
static void gather(Accumulator *accumulator, const DiceEnumerator *enumerator, const mpz_t weight)
{
    enumerator_chance(enumerator, accumulator->numerator, accumulator->denominator);
    if (!mpz_divisible_p(accumulator->scale, accumulator->denominator)) {
        mpz_gcd(accumulator->factor, accumulator->scale, accumulator->denominator);
        mpz_divexact(accumulator->factor, accumulator->denominator, accumulator->factor);
        mpz_mul(accumulator->scale, accumulator->scale, accumulator->factor);
        FOR_EACH (JointRow, row, accumulator->joint->rows)
            mpz_mul(row->weight, row->weight, accumulator->factor);
    }
    mpz_divexact(accumulator->factor, accumulator->scale, accumulator->denominator);
    mpz_mul(accumulator->factor, accumulator->factor, accumulator->numerator);
    mpz_addmul(joint_row(accumulator->joint)->weight, weight, accumulator->factor);
}

static void count_path(OddsModel *model, const Joint *after, const mpz_t weight)
{
    enum { LIMBS_A_PATH = 64 }; /* a weight of so many GMP limbs costs as much as one more path */
    model->paths += 1 + mpz_size(weight) / LIMBS_A_PATH;
    model->too_large = model->paths > ODDS_MOST_PATHS || after->rows->len > ODDS_MOST_STATES;
}

static Joint *advance(OddsModel *model, const Joint *before, const guint *variables, guint count,
                      ModelStep *play, void *data)
{
    Accumulator accumulator = {
        .joint = joint_new(&g_array_index(before->variables, guint, 0), before->variables->len)};
    mpz_inits(accumulator.scale, accumulator.numerator, accumulator.denominator, accumulator.factor,
              NULL);
    mpz_set_ui(accumulator.scale, 1);
    g_autofree guint *columns = g_new(guint, count);
    g_autofree int *values = g_new(int, count);
    for (guint i = 0; i < count; i++)
        columns[i] = joint_column(before, variables[i]);

    DiceEnumerator enumerator = enumerator_begin();
    int *draft = accumulator.joint->draft->values;
    FOR_EACH (const JointRow, row, before->rows)
        for (bool more = true; more && !model->too_large; more = enumerator_next(&enumerator)) {
            for (guint i = 0; i < count; i++)
                values[i] = row->values[columns[i]];
            play(&enumerator, values, data);
            memcpy(draft, row->values, row->width * sizeof(int));
            for (guint i = 0; i < count; i++)
                draft[columns[i]] = values[i];
            gather(&accumulator, &enumerator, row->weight);
            count_path(model, accumulator.joint, row->weight);
        }
    enumerator_clear(&enumerator);
    mpz_clears(accumulator.scale, accumulator.numerator, accumulator.denominator,
               accumulator.factor, NULL);
    return accumulator.joint;
}

static void register_margin(OddsModel *model, const Joint *joint, const GArray *variables)
{
    if (variables->len > 0)
        register_joint(model,
                       joint_margin(joint, &g_array_index(variables, guint, 0), variables->len));
}

/* A variable with only one possible value is independent of the others, and gets its own Joint. */
static void split_off_certain(OddsModel *model, const Joint *joint)
{
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint column = 0; column < joint->variables->len; column++) {
        const guint variable = joint_variable(joint, column);
        if (joint_is_certain(joint, column))
            make_certain(model, variable,
                         ((const JointRow *)joint->rows->pdata[0])->values[column]);
        else
            g_array_append_val(open, variable);
    }
    register_margin(model, joint, open);
}

void odds_model_play(OddsModel *model, const guint *variables, guint count, ModelStep *play,
                     void *data)
{
    g_autoptr(Joint) before = model->too_large ? NULL : join(model, variables, count);
    if (!before) {
        model->too_large = true;
        return;
    }
    g_autoptr(Joint) after = advance(model, before, variables, count, play, data);
    split_off_certain(model, after);
}

static void split(OddsModel *model, Joint *joint, const guint *variables, guint count)
{
    g_autoptr(GArray) inside = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) outside = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint column = 0; column < joint->variables->len; column++) {
        const guint variable = joint_variable(joint, column);
        bool named = false;
        for (guint i = 0; i < count; i++)
            named |= variables[i] == variable;
        g_array_append_val(named ? inside : outside, variable);
    }
    if (outside->len == 0)
        return;
    register_margin(model, joint, inside);
    register_margin(model, joint, outside);
    joint_free(joint);
}

void odds_model_isolate(OddsModel *model, const guint *variables, guint count)
{
    g_autoptr(GPtrArray) joints = joints_of(model, variables, count);
    FOR_EACH (Joint, joint, joints)
        split(model, joint, variables, count);
}

bool odds_model_is_too_large(const OddsModel *model)
{
    return model->too_large;
}

Distribution *odds_model_distribution(const OddsModel *model, guint variable)
{
    return joint_distribution(joint_of(model, variable), variable);
}
