/* A typed loop over GLib's pointer array. */
#pragma once

#include <glib.h>

/* Declares `Type *item` for each element in turn. `break` and `continue` work as usual. */
// NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name take no brackets
#define FOR_EACH(Type, item, array)                                                              \
    for (guint item##_at = 0, item##_go = 1; item##_go && item##_at < (array)->len; item##_at++) \
        for (Type *item = (item##_go = 0, g_ptr_array_index(array, item##_at)); !item##_go;      \
             item##_go = 1)
// NOLINTEND(bugprone-macro-parentheses)
