/* Memory for objects that change and point to each other, and are copied and freed together. They
 * lie side by side in a few blocks, so a copy of them all is a memcpy of each block. */
#pragma once

#include <glib.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* A copy of the object, which stays where it is for as long as the arena lasts. */
void *arena_add(Arena *arena, const void *object, gsize size);

Arena *arena_copy(const Arena *original);

/* Where an object of the original is in a copy that has not been added to; NULL for NULL. */
void *arena_counterpart(const Arena *original, const Arena *copy, const void *object);
