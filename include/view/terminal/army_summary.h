/* What was made of each spreadsheet that was read. */
#pragma once

#include "load/spreadsheet/army.h"
#include "view/common/tree.h"

json_t *army_summary_json(const Army *army);

void army_summary_append(GString *out, const Army *army);
