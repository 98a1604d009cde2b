#include "base/pool.h"

typedef struct Kept {
    void *object;
    GDestroyNotify destroy;
    struct Kept *earlier;
} Kept;

struct Pool {
    Pool *parent;
    GStringChunk *texts; /* NULL until it is needed */
    Kept *latest;
};

Pool *pool_new(Pool *parent)
{
    Pool *pool = g_atomic_rc_box_new(Pool);
    *pool = (Pool){parent ? g_atomic_rc_box_acquire(parent) : NULL, NULL, NULL};
    return pool;
}

static void pool_clear(gpointer data)
{
    Pool *pool = data;
    g_clear_pointer(&pool->texts, g_string_chunk_free);
    while (pool->latest) {
        g_autofree Kept *kept = pool->latest;
        pool->latest = kept->earlier;
        kept->destroy(kept->object);
    }
    g_clear_pointer(&pool->parent, pool_unref);
}

void pool_unref(Pool *pool)
{
    g_atomic_rc_box_release_full(pool, pool_clear);
}

const char *pool_text(Pool *pool, const char *text)
{
    enum { CHUNK_BYTES = 4096 };
    if (text && !pool->texts)
        pool->texts = g_string_chunk_new(CHUNK_BYTES);
    return text ? g_string_chunk_insert(pool->texts, text) : NULL;
}

const void *pool_take(Pool *pool, void *block)
{
    return pool_keep(pool, block, g_free);
}

void *pool_keep(Pool *pool, void *object, GDestroyNotify destroy)
{
    pool->latest = g_memdup2(&(Kept){object, destroy, pool->latest}, sizeof(Kept));
    return object;
}
