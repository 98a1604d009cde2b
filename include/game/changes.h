/* A unit's attributes as an entry gives them, in KEY=VALUE words. */
#pragma once

#include "game/entry.h"
#include "model/attributes.h"

/* By Attribute, so that they apply in one order however they were typed. */
typedef struct {
    const Word *words[ATTRIBUTE_COUNT];
    Setting settings[ATTRIBUTE_COUNT];
    bool sound[ATTRIBUTE_COUNT];
    int count;
} Changes;

/* Takes every option that is left. */
void changes_read(Entry *entry, Changes *changes);

void changes_store(Entry *entry, Setting setting);
