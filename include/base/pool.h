/* Memory for things that never change once they are made, such as names. All of it is freed
 * together, so a struct that points into a pool can be copied without copying its strings.
 *
 * Only one thread may add to a pool. Any may read what is in it, and take or drop a reference. */
#pragma once

#include <glib.h>

typedef struct Pool Pool;

/* `parent`, which may be NULL, lasts at least as long as the new pool. */
Pool *pool_new(Pool *parent);
void pool_unref(Pool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pool, pool_unref)

/* A copy of the text; NULL for NULL. */
const char *pool_text(Pool *pool, const char *text);

/* Takes ownership of a block from g_malloc, and returns the same pointer. */
const void *pool_take(Pool *pool, void *block);

/* Has `destroy` called on the object when the pool is freed, and returns the object. */
void *pool_keep(Pool *pool, void *object, GDestroyNotify destroy);
