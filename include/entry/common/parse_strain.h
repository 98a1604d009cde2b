/* A forced march's strain, as an entry gives it: the dice in strain=, the result in strained=. */
#pragma once

#include "entry/common/entry.h"
#include "formats/die_word.h"

typedef struct {
    const Word *result; /* or NULL */
    GArray *dice;       /* GivenDie */
    GPtrArray *dropped; /* Unit: those that the result names */
} GivenStrain;

GivenStrain parse_strain(Entry *entry);
void given_strain_clear(GivenStrain *strain);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GivenStrain, given_strain_clear)

/* Applies and stores the strain of `units` (Unit). `march`, the march die, may have no face. */
void apply_strain(Entry *entry, const GivenStrain *strain, const GPtrArray *units, GivenDie march);
