/* Working out a form's repeats and conditions. */
#pragma once

#include "print/form.h"

/* A node with the fields it sees: what is left once repeats and conditions are worked out. */
typedef struct {
    const Node *node;
    const Scope *scope;
} Item;

typedef struct {
    GArray *list;      /* Item */
    GPtrArray *scopes; /* made for repeats */
} Items;

bool item_is_shown(const LayoutContext *context, const Node *node, const Scope *scope);

/* There are none once the form has passed its limit on work, which is an error. */
Items items_within(const LayoutContext *context, Item item);
void items_clear(Items *items);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Items, items_clear)
