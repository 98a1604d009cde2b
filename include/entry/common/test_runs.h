/* Tests typed with no space between them: 408112 for 40 81 12, and ppf for pass pass fail. */
#pragma once

#include "entry/common/entry.h"

/* Makes a word of each test of every such run among the entry's words. */
void test_runs_split(Entry *entry);
