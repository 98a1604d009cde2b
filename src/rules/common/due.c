#include "rules/common/due.h"

Urgency due_urgency(DueKind kind)
{
    switch (kind) {
    case DUE_PLAN:
    case DUE_REACTION:
    case DUE_EFFICIENCY:
    case DUE_WEATHER:
    case DUE_INITIATIVE:
    case DUE_ACTIVATION:
        return URGENCY_ROUTINE;
    case DUE_SIEGE:
    case DUE_POLITICS:

        return URGENCY_PAUSES;
    case DUE_CAPTURE:
    case DUE_RETREAT:
    case DUE_CONTACT:
        return URGENCY_BLOCKS;
    case DUE_PLANS_UNWRITTEN:
    case DUE_NEW_PLAN:
    case DUE_BREAK_OFF:
    case DUE_HUNGER:
    case DUE_GUNS:
    case DUE_REVIEW:
    case DUE_VERDICT:
    case DUE_DEPLOY:
    case DUE_RETIRING:
    case DUE_LAYOUT:
    case DUE_CALL:
    case DUE_ATTEMPT:
    case DUE_LATER_ATTEMPT:
    case DUE_FRAGILITY:
        break;
    }
    return URGENCY_ADVICE;
}

GArray *due_list_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Due));
}

void due_add(GArray *list, Due due)
{
    g_array_append_val(list, due);
}

Due due_at(const GArray *list, guint index)
{
    g_assert(index < list->len);
    return g_array_index(list, Due, index);
}
