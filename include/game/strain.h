/* A forced march's strain, as an entry gives it: the dice in strain=, the result in strained=. */
#pragma once

#include "game/throws.h"

typedef struct {
    const Word *result; /* or NULL */
    GArray *dice;       /* Throw */
    GPtrArray *dropped; /* Unit: those that the result names */
} Strain;

Strain strain_read(Entry *entry);
void strain_clear(Strain *strain);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Strain, strain_clear)

/* Applies and stores it for `units` (Unit). `march` is the march die, which may have no face. */
void strain_apply(Entry *entry, const Strain *strain, const GPtrArray *units, Throw march);
