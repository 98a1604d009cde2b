#include "base/value.h"

#include "base/suggest.h"
#include "base/text.h"

static void refuse(Value value, Faults *faults)
{
    if (*value.text)
        faults_error(faults, value.at, "%s cannot be \"%s\"", value.key, value.text);
    else
        faults_error(faults, value.at, "%s has no value", value.key);
}

bool value_number(Value value, int least, int most, int *number, Faults *faults)
{
    int read = 0;
    if (text_to_number(value.text, &read) && read >= least && read <= most) {
        *number = read;
        return true;
    }
    refuse(value, faults);
    faults_help(faults, "give a whole number from %d to %d", least, most);
    return false;
}

bool value_switch(Value value, bool *on, Faults *faults)
{
    if (text_to_switch(value.text, on))
        return true;
    refuse(value, faults);
    faults_help(faults, "give yes or no");
    return false;
}

bool value_choice(Value value, const char *const *choices, int *choice, Faults *faults)
{
    const int index = text_index(value.text, choices);
    if (index >= 0) {
        *choice = index;
        return true;
    }
    refuse(value, faults);
    suggest_help(faults, value.text, choices);
    return false;
}

bool value_format(Value value, int newest, Faults *faults)
{
    int format = 0;
    if (!text_to_number(value.text, &format) || format < 1) {
        refuse(value, faults);
        faults_help(faults, "this release writes format %d", newest);
        return false;
    }
    if (format > newest) {
        faults_error(faults, value.at, "format %d comes from a later release of Halfbound", format);
        faults_help(faults, "this one reads up to format %d: install a newer one", newest);
    }
    return format <= newest;
}
