#include "view/json/answers_json.h"

#include "base/each.h"

json_t *faults_json(const Faults *faults)
{
    json_t *list = json_array();
    FOR_EACH (const Fault, fault, faults->list)
        json_array_append_new(
            list,
            TREE({"severity", tree_string(fault->severity == SEVERITY_ERROR ? "error" : "warning")},
                 {"file", tree_string(fault->file)},
                 {"line", tree_number_if(fault->line > 0, fault->line)},
                 {"column", tree_number_if(fault->column > 0, fault->column)},
                 {"message", tree_string(fault->message)}, {"help", tree_string(fault->help)}));
    return TREE({"errors", json_integer(faults->errors)},
                {"warnings", json_integer(faults->warnings)}, {"faults", list});
}
