/* A clerk who stores each of a general's steps as the ordinary entry for it. */
#pragma once

#include "entry/common/entry.h"
#include "general/clerk.h"

typedef struct {
    Clerk clerk; /* first, so that the steps can find the entry */
    Entry *entry;
    GString *secrets; /* entries that are made, and wait to be sealed; or NULL */
} JournalClerk;

JournalClerk journal_clerk_begin(Entry *entry);
