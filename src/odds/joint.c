#include "odds/joint.h"

#include "base/each.h"

#include <string.h>

static guint row_hash(gconstpointer key)
{
    enum { FNV_PRIME = 16777619 };
    const JointRow *row = key;
    guint hash = 0;
    for (guint i = 0; i < row->width; i++)
        hash = (hash ^ (guint)row->values[i]) * FNV_PRIME;
    return hash;
}

static gboolean row_equal(gconstpointer a, gconstpointer b)
{
    const JointRow *row = a;
    return memcmp(row->values, ((const JointRow *)b)->values, row->width * sizeof(int)) == 0;
}

static void row_free(gpointer row)
{
    mpz_clear(((JointRow *)row)->weight);
    g_free(row);
}

static gsize row_size(guint width)
{
    return sizeof(JointRow) + width * sizeof(int);
}

Joint *joint_new(const guint *variables, guint count)
{
    Joint *joint = g_new(Joint, 1);
    joint->variables =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(guint)), variables, count);
    joint->rows = g_ptr_array_new_with_free_func(row_free);
    joint->index = g_hash_table_new(row_hash, row_equal);
    joint->draft = g_malloc0(row_size(count));
    joint->draft->width = count;
    return joint;
}

void joint_free(Joint *joint)
{
    g_array_unref(joint->variables);
    g_hash_table_unref(joint->index);
    g_ptr_array_unref(joint->rows);
    g_free(joint->draft);
    g_free(joint);
}

guint joint_variable(const Joint *joint, guint column)
{
    return g_array_index(joint->variables, guint, column);
}

guint joint_column(const Joint *joint, guint variable)
{
    guint column = 0;
    while (joint_variable(joint, column) != variable) {
        column++;
        g_assert(column < joint->variables->len);
    }
    return column;
}

JointRow *joint_row(Joint *joint)
{
    JointRow *row = g_hash_table_lookup(joint->index, joint->draft);
    if (!row) {
        row = g_memdup2(joint->draft, row_size(joint->draft->width));
        mpz_init(row->weight);
        g_ptr_array_add(joint->rows, row);
        g_hash_table_add(joint->index, row);
    }
    return row;
}

Joint *joint_product(const Joint *a, const Joint *b)
{
    g_autoptr(GArray) both = g_array_copy(a->variables);
    g_array_append_vals(both, b->variables->data, b->variables->len);
    Joint *product = joint_new(&g_array_index(both, guint, 0), both->len);
    int *values = product->draft->values;
    FOR_EACH (const JointRow, left, a->rows)
        FOR_EACH (const JointRow, right, b->rows) {
            memcpy(values, left->values, left->width * sizeof(int));
            memcpy(values + left->width, right->values, right->width * sizeof(int));
            mpz_mul(joint_row(product)->weight, left->weight, right->weight);
        }
    return product;
}

Joint *joint_margin(const Joint *joint, const guint *variables, guint count)
{
    Joint *margin = joint_new(variables, count);
    g_autofree guint *columns = g_new(guint, count);
    for (guint i = 0; i < count; i++)
        columns[i] = joint_column(joint, variables[i]);
    FOR_EACH (const JointRow, row, joint->rows) {
        for (guint i = 0; i < count; i++)
            margin->draft->values[i] = row->values[columns[i]];
        JointRow *sum = joint_row(margin);
        mpz_add(sum->weight, sum->weight, row->weight);
    }
    if (margin->rows->len == 1)
        mpz_set_ui(((JointRow *)margin->rows->pdata[0])->weight, 1);
    return margin;
}

bool joint_is_certain(const Joint *joint, guint column)
{
    const JointRow *first = joint->rows->pdata[0];
    FOR_EACH (const JointRow, row, joint->rows)
        if (row->values[column] != first->values[column])
            return false;
    return true;
}

Distribution *joint_distribution(const Joint *joint, guint variable)
{
    g_autoptr(Joint) margin = joint_margin(joint, &variable, 1);
    Distribution *distribution = distribution_new();
    mpz_t total;
    mpz_init(total);
    FOR_EACH (const JointRow, row, margin->rows)
        mpz_add(total, total, row->weight);
    FOR_EACH (const JointRow, row, margin->rows)
        distribution_add(distribution, row->values[0], row->weight, total);
    mpz_clear(total);
    return distribution;
}
