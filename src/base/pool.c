#include "base/pool.h"

struct Pool {
    Pool *parent;
    GStringChunk *texts;
    GPtrArray *blocks;
};

Pool *pool_new(Pool *parent)
{
    enum { CHUNK_BYTES = 4096 };
    Pool *pool = g_atomic_rc_box_new(Pool);
    *pool = (Pool){parent ? g_atomic_rc_box_acquire(parent) : NULL, g_string_chunk_new(CHUNK_BYTES),
                   g_ptr_array_new_with_free_func(g_free)};
    return pool;
}

static void pool_clear(gpointer data)
{
    Pool *pool = data;
    g_string_chunk_free(pool->texts);
    g_ptr_array_unref(pool->blocks);
    g_clear_pointer(&pool->parent, pool_unref);
}

void pool_unref(Pool *pool)
{
    g_atomic_rc_box_release_full(pool, pool_clear);
}

const char *pool_text(Pool *pool, const char *text)
{
    return text ? g_string_chunk_insert(pool->texts, text) : NULL;
}

const void *pool_take(Pool *pool, void *block)
{
    g_ptr_array_add(pool->blocks, block);
    return block;
}
