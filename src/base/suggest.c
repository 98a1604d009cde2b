#include "base/suggest.h"

#include "base/text.h"

#include <limits.h>

enum { LONGEST_COMPARED = 40, MOST_LISTED = 20, LETTERS_PER_SLIP = 3 };

/* Letters added, dropped, changed or swapped to make one word of the other. */
static int slips_between(const char *a, const char *b)
{
    const int rows = (int)strnlen(a, LONGEST_COMPARED);
    const int columns = (int)strnlen(b, LONGEST_COMPARED);
    int slips[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int least = MIN(slips[i - 1][j], slips[i][j - 1]) + 1;
            least = MIN(least, slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = MIN(least, slips[i - 2][j - 2] + 1);
            slips[i][j] = least;
        }
    return slips[rows][columns];
}

const char *suggest_nearest(const char *word, const char *const *choices)
{
    g_autofree char *typed = text_fold(word);
    const int length = (int)strnlen(typed, LONGEST_COMPARED);
    const int tolerated = MAX(length / LETTERS_PER_SLIP, 1);
    const char *nearest = NULL;
    int fewest = INT_MAX;
    for (int i = 0; choices[i]; i++) {
        g_autofree char *choice = text_fold(choices[i]);
        const bool shortened = length >= LETTERS_PER_SLIP && g_str_has_prefix(choice, typed);
        const int slips = slips_between(typed, choice);
        if ((slips <= tolerated || shortened) && slips < fewest) {
            fewest = slips;
            nearest = choices[i];
        }
    }
    return nearest;
}

void suggest_or_help(Faults *faults, const char *word, const char *const *choices, const char *help)
{
    const char *nearest = suggest_nearest(word, choices);
    if (nearest)
        faults_help(faults, "did you mean %s?", nearest);
    else
        faults_help(faults, "%s", help);
}

void suggest_help(Faults *faults, const char *word, const char *const *choices)
{
    const char *listed[MOST_LISTED + 2] = {NULL};
    for (int i = 0; i <= MOST_LISTED && choices[i]; i++)
        listed[i] = i < MOST_LISTED ? choices[i] : "another like them";
    g_autofree char *list = text_list(listed, "or");
    g_autofree char *help = listed[0] ? g_strconcat("use ", list, NULL) : g_strdup("leave it out");
    suggest_or_help(faults, word, choices, help);
}
