#include "odds/world.h"

#include "odds/joint.h"
#include "text/each.h"

#include <string.h>

struct World {
    GPtrArray *joints; /* by variable: the Joint that it is in, which its first variable owns */
    gsize paths;
    bool too_large;
};

World *world_new(void)
{
    World *world = g_new0(World, 1);
    world->joints = g_ptr_array_new();
    return world;
}

void world_free(World *world)
{
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func((GDestroyNotify)joint_free);
    FOR_EACH (Joint, joint, world->joints)
        if (joint_variable(joint, 0) == joint_at)
            g_ptr_array_add(owned, joint);
    g_ptr_array_unref(world->joints);
    g_free(world);
}

static Joint *joint_of(const World *world, guint variable)
{
    return g_ptr_array_index(world->joints, variable);
}

static Joint *adopt(World *world, Joint *joint)
{
    for (guint column = 0; column < joint->variables->len; column++)
        world->joints->pdata[joint_variable(joint, column)] = joint;
    return joint;
}

static void make_certain(World *world, guint variable, int value)
{
    Joint *joint = joint_new(&variable, 1);
    joint->draft->values[0] = value;
    mpz_set_ui(joint_row(joint)->weight, 1);
    adopt(world, joint);
}

guint world_variable(World *world, int value)
{
    g_ptr_array_add(world->joints, NULL);
    make_certain(world, world->joints->len - 1, value);
    return world->joints->len - 1;
}

static gint by_size(gconstpointer a, gconstpointer b)
{
    return (int)(*(Joint *const *)a)->rows->len - (int)(*(Joint *const *)b)->rows->len;
}

/* Each once, the smallest first. */
static GPtrArray *joints_of(const World *world, const guint *variables, guint count)
{
    GPtrArray *joints = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        if (!g_ptr_array_find(joints, joint_of(world, variables[i]), NULL))
            g_ptr_array_add(joints, joint_of(world, variables[i]));
    g_ptr_array_sort(joints, by_size);
    return joints;
}

/* NULL if that would pass the cap. */
static Joint *join(World *world, const guint *variables, guint count)
{
    g_autoptr(GPtrArray) joints = joints_of(world, variables, count);
    double states = 1;
    FOR_EACH (const Joint, joint, joints)
        states *= joint->rows->len;
    if (states > WORLD_MOST_STATES)
        return NULL;
    Joint *whole = joints->pdata[0];
    for (guint i = 1; i < joints->len; i++) {
        g_autoptr(Joint) a = whole;
        g_autoptr(Joint) b = joints->pdata[i];
        whole = joint_product(a, b);
    }
    return adopt(world, whole);
}

/* The states after a step, as they are gathered. */
typedef struct {
    Joint *joint;
    mpz_t scale; /* a multiple of the denominator of every path so far */
    mpz_t numerator, denominator, factor;
} Harvest;

/* Adds the path just run, from a state of this weight to the joint's draft. */
static void gather(Harvest *harvest, const Fate *fate, const mpz_t weight)
{
    fate_chance(fate, harvest->numerator, harvest->denominator);
    if (!mpz_divisible_p(harvest->scale, harvest->denominator)) {
        mpz_gcd(harvest->factor, harvest->scale, harvest->denominator);
        mpz_divexact(harvest->factor, harvest->denominator, harvest->factor);
        mpz_mul(harvest->scale, harvest->scale, harvest->factor);
        FOR_EACH (Row, row, harvest->joint->rows)
            mpz_mul(row->weight, row->weight, harvest->factor);
    }
    mpz_divexact(harvest->factor, harvest->scale, harvest->denominator);
    mpz_mul(harvest->factor, harvest->factor, harvest->numerator);
    mpz_addmul(joint_row(harvest->joint)->weight, weight, harvest->factor);
}

static void count_path(World *world, const Joint *after, const mpz_t weight)
{
    enum { LIMBS_A_PATH = 64 }; /* arithmetic on so long a number costs as much as the rules do */
    world->paths += 1 + mpz_size(weight) / LIMBS_A_PATH;
    world->too_large = world->paths > WORLD_MOST_PATHS || after->rows->len > WORLD_MOST_STATES;
}

static Joint *advance(World *world, const Joint *before, const guint *variables, guint count,
                      Play *play, void *data)
{
    Harvest harvest = {
        .joint = joint_new(&g_array_index(before->variables, guint, 0), before->variables->len)};
    mpz_inits(harvest.scale, harvest.numerator, harvest.denominator, harvest.factor, NULL);
    mpz_set_ui(harvest.scale, 1);
    g_autofree guint *columns = g_new(guint, count);
    g_autofree int *values = g_new(int, count);
    for (guint i = 0; i < count; i++)
        columns[i] = joint_column(before, variables[i]);

    Fate fate = fate_begin();
    int *draft = harvest.joint->draft->values;
    FOR_EACH (const Row, row, before->rows)
        for (bool more = true; more && !world->too_large; more = fate_next(&fate)) {
            for (guint i = 0; i < count; i++)
                values[i] = row->values[columns[i]];
            play(&fate, values, data);
            memcpy(draft, row->values, row->width * sizeof(int));
            for (guint i = 0; i < count; i++)
                draft[columns[i]] = values[i];
            gather(&harvest, &fate, row->weight);
            count_path(world, harvest.joint, row->weight);
        }
    fate_clear(&fate);
    mpz_clears(harvest.scale, harvest.numerator, harvest.denominator, harvest.factor, NULL);
    return harvest.joint;
}

static void adopt_margin(World *world, const Joint *joint, const GArray *variables)
{
    if (variables->len > 0)
        adopt(world, joint_margin(joint, &g_array_index(variables, guint, 0), variables->len));
}

/* What is certain depends on nothing. */
static void shed_certainties(World *world, const Joint *joint)
{
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint column = 0; column < joint->variables->len; column++) {
        const guint variable = joint_variable(joint, column);
        if (joint_is_certain(joint, column))
            make_certain(world, variable, ((const Row *)joint->rows->pdata[0])->values[column]);
        else
            g_array_append_val(open, variable);
    }
    adopt_margin(world, joint, open);
}

void world_play(World *world, const guint *variables, guint count, Play *play, void *data)
{
    g_autoptr(Joint) before = world->too_large ? NULL : join(world, variables, count);
    if (!before) {
        world->too_large = true;
        return;
    }
    g_autoptr(Joint) after = advance(world, before, variables, count, play, data);
    shed_certainties(world, after);
}

static void split(World *world, Joint *joint, const guint *variables, guint count)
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
    adopt_margin(world, joint, inside);
    adopt_margin(world, joint, outside);
    joint_free(joint);
}

void world_isolate(World *world, const guint *variables, guint count)
{
    g_autoptr(GPtrArray) joints = joints_of(world, variables, count);
    FOR_EACH (Joint, joint, joints)
        split(world, joint, variables, count);
}

bool world_is_too_large(const World *world)
{
    return world->too_large;
}

Spread *world_spread(const World *world, guint variable)
{
    return joint_spread(joint_of(world, variable), variable);
}
