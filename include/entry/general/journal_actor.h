/* An actor who stores each of a general's steps as the ordinary entry for it. */
#pragma once

#include "entry/common/entry.h"
#include "general/steps/actor.h"

typedef struct {
    Actor actor; /* first, so that the steps can find the entry */
    Entry *entry;
    GString *secrets; /* entries that are made, and wait to be sealed; or NULL */
} JournalActor;

JournalActor journal_actor_begin(Entry *entry);
