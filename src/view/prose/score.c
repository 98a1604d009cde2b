#include "view/prose/score.h"

#include "base/text.h"
#include "view/common/labels.h"

char *score_text(const Battle *battle, Score score, int half)
{
    g_autofree char *one = label_camp(battle, 0);
    g_autofree char *other = label_camp(battle, 1);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "losses %s %d%%, %s %d%%", one, score.losses[0], other, score.losses[1]);
    if (score.objectives[0] + score.objectives[1] > 0)
        g_string_append_printf(text, "; objectives %d to %d", score.objectives[0],
                               score.objectives[1]);
    if (score.night > 0 && battle_bound(half) > score.night)
        g_string_append(text, "; night has fallen");
    else if (score.night > 0)
        g_string_append_printf(text, "; night falls after bound %d", score.night);
    return g_string_free(text, FALSE);
}

char *score_verdict_text(const Battle *battle, Score score)
{
    const int winner = score.winner;
    g_autofree char *result =
        winner == NO_CAMP ? NULL : label_victory(battle, winner, score.severe);
    switch (score.verdict) {
    case VERDICT_BEATEN:
        return g_strdup_printf("%s, for the enemy is beaten, having lost %d%%", result,
                               score.losses[!winner]);
    case VERDICT_BOTH_BEATEN:
        return g_strdup("A draw, for both armies are beaten");
    case VERDICT_OBJECTIVES:
        return g_strdup_printf("%s at nightfall, by %d objective%s to %d", result,
                               score.objectives[winner], plural_s(score.objectives[winner]),
                               score.objectives[!winner]);
    case VERDICT_LOSSES:
        return g_strdup_printf("%s at nightfall, by losses of %d%% to %d%%", result,
                               score.losses[winner], score.losses[!winner]);
    case VERDICT_EVEN:
        return g_strdup("A draw at nightfall, with little between the armies");
    case VERDICT_NONE:
        break;
    }
    g_assert_not_reached();
}

char *score_division_name(const Side *side, const Formation *formation)
{
    return formation->commander
               ? g_strdup_printf("%s %s (%s)", side->name, formation->name, formation->commander)
               : g_strjoin(" ", side->name, formation->name, NULL);
}
