#include "base/arena.h"

#include <stdalign.h>
#include <stddef.h>
#include <string.h>

/* Each block is twice as large as the last, so these are enough for any machine. */
enum { FIRST_BLOCK = 4096, MOST_BLOCKS = 40 };

typedef struct {
    char *bytes;
    gsize used, size;
} Block;

struct Arena {
    int count;
    Block blocks[MOST_BLOCKS];
};

Arena *arena_new(void)
{
    return g_new0(Arena, 1);
}

void arena_free(Arena *arena)
{
    for (int i = 0; i < arena->count; i++)
        g_free(arena->blocks[i].bytes);
    g_free(arena);
}

void *arena_add(Arena *arena, const void *object, gsize size)
{
    const gsize room =
        (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    Block *block = arena->count > 0 ? &arena->blocks[arena->count - 1] : NULL;
    if (!block || block->used + room > block->size) {
        const gsize bytes = MAX(block ? 2 * block->size : 0, FIRST_BLOCK) + room;
        block = &arena->blocks[arena->count++];
        *block = (Block){g_malloc(bytes), 0, bytes};
    }
    block->used += room;
    return memcpy(block->bytes + block->used - room, object, size);
}

/* The copy has one block, which holds the original's one after another. */
Arena *arena_copy(const Arena *original)
{
    gsize size = 0;
    for (int i = 0; i < original->count; i++)
        size += original->blocks[i].used;
    Arena *copy = g_new(Arena, 1);
    copy->count = 1;
    Block *block = &copy->blocks[0];
    *block = (Block){g_malloc(size), 0, size};
    for (int i = 0; i < original->count && size > 0; block->used += original->blocks[i++].used)
        memcpy(block->bytes + block->used, original->blocks[i].bytes, original->blocks[i].used);
    return copy;
}

void *arena_counterpart(const Arena *original, const Arena *copy, const void *object)
{
    gsize before = 0;
    for (int i = 0; object && i < original->count; before += original->blocks[i++].used) {
        const guintptr offset = (guintptr)object - (guintptr)original->blocks[i].bytes;
        if (offset < original->blocks[i].used)
            return copy->blocks[0].bytes + before + offset;
    }
    g_assert(!object);
    return NULL;
}
