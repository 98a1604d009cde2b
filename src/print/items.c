#include "print/items.h"

#include "base/each.h"
#include "view/common/tree.h"

/* Twice what the cards of the largest game take. Repeats within repeats multiply. */
enum { MOST_ITEMS = 1500000 };

bool item_is_shown(const LayoutContext *context, const Node *node, const Scope *scope)
{
    return (!node->only_if.text ||
            scope_is_filled(scope_need(scope, node->only_if, context->faults))) &&
           (!node->unless.text ||
            !scope_is_filled(scope_need(scope, node->unless, context->faults)));
}

static bool has_room(const LayoutContext *context, const Node *node)
{
    *context->items += *context->items < MOST_ITEMS;
    if (*context->items == MOST_ITEMS && context->faults->errors == 0) {
        faults_error(
            context->faults, node->at,
            "the form is over the limit of 1,500,000 elements, with its repeats worked out");
        faults_help(context->faults, "look for a <repeat> inside another of the same list");
    }
    return *context->items < MOST_ITEMS;
}

static void gather(const LayoutContext *context, const Node *parent, const Scope *scope,
                   Items *items)
{
    FOR_EACH (const Node, node, parent->children) {
        if (!has_room(context, node))
            return;
        if (node->kind != NODE_REPEAT) {
            const Item item = {node, scope};
            if (item_is_shown(context, node, scope))
                g_array_append_val(items->list, item);
            continue;
        }
        const json_t *list = scope_need(scope, node->each, context->faults);
        FOR_EACH_JSON (fields, list) {
            if (!has_room(context, node))
                return;
            Scope *inner = g_memdup2(&(Scope){fields, .outer = scope}, sizeof(Scope));
            g_ptr_array_add(items->scopes, inner);
            gather(context, node, inner, items);
        }
    }
}

Items items_within(const LayoutContext *context, Item item)
{
    Items items = {g_array_new(FALSE, FALSE, sizeof(Item)), g_ptr_array_new_with_free_func(g_free)};
    gather(context, item.node, item.scope, &items);
    return items;
}

void items_clear(Items *items)
{
    g_array_unref(items->list);
    g_ptr_array_unref(items->scopes);
}
