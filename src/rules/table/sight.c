#include "rules/table/sight.h"

#include "rules/table/line.h"

bool sight_is_clear(const Field *field, const Rulebook *rules, Spot a, Spot b)
{
    const bool in_order = field_index(field, a) < field_index(field, b);
    const Line line = line_between(in_order ? a : b, in_order ? b : a);
    const Square *const ends[] = {field_at(field, a), field_at(field, b)};
    int screened = 0;
    for (int step = 1; step < line.steps;) {
        const Square *square = field_at(field, line_at(line, step));
        if (square->hill && square->hill != ends[0]->hill && square->hill != ends[1]->hill)
            return false;
        if (square->screen &&
            ((square->screen != ends[0]->screen && square->screen != ends[1]->screen) ||
             ++screened > rules->table.sight))
            return false;
        step += MAX(square->clear_for, 1);
    }
    return true;
}

/* Fire passes between the ends of two units' fronts, so only the middle half of one stops it. */
bool sight_is_masked(Spot a, Spot b, Footprint unit)
{
    const gint64 length = spot_square(a, b);
    const gint64 along = (unit.at.x - a.x) * (b.x - a.x) + (unit.at.y - a.y) * (b.y - a.y);
    const gint64 aside = (unit.at.x - a.x) * (b.y - a.y) - (unit.at.y - a.y) * (b.x - a.x);
    return along > 0 && along < length && 16 * aside * aside <= length * unit.width * unit.width;
}
