#include "view/story/stories.h"

#include "base/each.h"
#include "base/text.h"
#include "view/common/labels.h"
#include "view/story/names.h"

char *summary_headline(const Tally *tally)
{
    const Battle *battle = tally->battle;
    if (battle->result == RESULT_OPEN) {
        g_autofree char *half = label_half(battle, battle->half);
        return g_strconcat("Still being fought: ", half, NULL);
    }
    g_autofree char *result = label_result(battle);
    if (tally->halves < CAMPS)
        return g_strconcat(result, tally->halves > 0 ? " after half a bound" : "", NULL);
    g_autofree char *bounds = label_count(tally->halves / CAMPS);
    return g_strdup_printf("%s after %s%s bound%s", result, bounds,
                           tally->halves % CAMPS ? " and a half" : "",
                           tally->halves == CAMPS ? "" : "s");
}

static void tell_heaviest_bound(Writer *writer, const Tally *tally)
{
    int heaviest = 0;
    int most = 0;
    int in_bound = 0;
    for (int half = 0; half < tally->halves; half++) {
        in_bound = (half % CAMPS ? in_bound : 0) + tally->hits[0][half] + tally->hits[1][half];
        if (in_bound > most) {
            most = in_bound;
            heaviest = battle_bound(half);
        }
    }
    if (most == 0)
        writer_say(writer, "No unit %s a hit.",
                   tally->battle->result == RESULT_OPEN ? "has yet taken" : "took");
    else if (tally->halves > CAMPS)
        writer_say(writer,
                   "The hardest fighting came in bound %d, which cost the two armies %s hit%s.",
                   heaviest, writer_count(writer, most), plural_s(most));
}

static void tell_melees_won(Writer *writer, const Tally *tally)
{
    const int won[CAMPS] = {tally->camps[0].melees_won, tally->camps[1].melees_won};
    const int better = won[1] > won[0];
    const char *camp = writer_keep(
        writer, g_strconcat(writer_keep(writer, label_camp(tally->battle, better)),
                            label_is_adjective(tally->battle, better) ? " troops" : "", NULL));
    if (won[better] == 0)
        return;
    if (won[0] == won[1])
        writer_say(writer, "Each side won %s melee%s.", writer_count(writer, won[0]),
                   plural_s(won[0]));
    else if (won[!better] == 0)
        writer_say(writer, "%s won %s.", camp, won[better] == 1 ? "the only melee" : "every melee");
    else
        writer_say(writer, "%s won %s melees of %s.", camp, writer_count(writer, won[better]),
                   writer_count(writer, won[0] + won[1]));
}

static void tell_worst_hit(Writer *writer, const Tally *tally)
{
    g_autoptr(GPtrArray) destroyed = g_ptr_array_new();
    g_autoptr(GPtrArray) worst = g_ptr_array_new();
    int most = 1;
    FOR_EACH (const Participant, part, tally->battle->participants) {
        const int hits = tally_unit_hits(tally, part->unit);
        if (part->destroyed)
            g_ptr_array_add(destroyed, part->unit);
        if (hits > most)
            g_ptr_array_set_size(worst, 0);
        if (hits >= most)
            g_ptr_array_add(worst, part->unit);
        most = MAX(most, hits);
    }
    if (destroyed->len > 0)
        writer_say(writer, "The day saw the end of %s.", story_units(writer, destroyed));
    else if (worst->len > 0)
        writer_say(writer, "%s suffered most, with %s hit%s%s.", story_units(writer, worst),
                   writer_count(writer, most), plural_s(most), worst->len > 1 ? " each" : "");
}

char *summary_paragraph(const State *state, const Tally *tally)
{
    g_autofree char *gist = battle_story_gist(state, tally);
    Writer writer = writer_begin_at(state, tally->battle->last_line);
    if (*gist)
        writer_say(&writer, "%s", gist);
    else
        tell_heaviest_bound(&writer, tally);
    tell_melees_won(&writer, tally);
    tell_worst_hit(&writer, tally);
    return writer_end(&writer);
}
