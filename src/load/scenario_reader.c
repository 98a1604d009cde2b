#include "load/scenario_reader.h"

#include "base/suggest.h"
#include "base/text.h"

void scenario_reader_unknown(ScenarioReader reader, Value name, const char *what, WhoKind kind)
{
    g_autoptr(GPtrArray) choices = roster_choices(reader.state->roster, kind);
    faults_error(reader.faults, name.at, "there is no %s called %s", what, name.text);
    suggest_help(reader.faults, name.text, strings_items(choices));
}

const Side *scenario_reader_side(ScenarioReader reader, Value name)
{
    const Side *side = name.text ? roster_side(reader.state->roster, name.text) : NULL;
    if (name.text && !side)
        scenario_reader_unknown(reader, name, "side", WHO_SIDE);
    return side;
}
