/* Reading a scenario's <map>. */
#pragma once

#include "load/scenario_reader.h"
#include "model/hexmap.h"

/* NULL after an error. The sides must be in the roster already. */
HexMap *map_file_read(ScenarioReader reader, xmlNode *element);
