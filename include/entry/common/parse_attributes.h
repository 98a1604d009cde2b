/* A unit's attributes as an entry gives them, in KEY=VALUE words. */
#pragma once

#include "entry/common/entry.h"
#include "load/attributes.h"

/* Indexed by Attribute, so that the changes apply in one order however they were typed. */
typedef struct {
    const Word *words[ATTRIBUTE_COUNT];
    AttributeValue settings[ATTRIBUTE_COUNT];
    bool sound[ATTRIBUTE_COUNT];
    int count;
} GivenAttributes;

/* False for loss=no, by which a new count of men is only a correction. */
bool parse_is_loss(Entry *entry);

/* Takes every option that is left. */
void parse_attributes(Entry *entry, GivenAttributes *changes);

void store_attribute(Entry *entry, AttributeValue setting);

/* Whether a new unit or force may have the id that `option` gives. If not, that is reported. */
bool attribute_id_is_free(Entry *entry, const Side *side, const Word *option, const char *id);
