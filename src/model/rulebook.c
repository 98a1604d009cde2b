#include "model/rulebook.h"

SheetBlock rulebook_block(const Rulebook *rules, int hits)
{
    const Numbers *boxes = &rules->sheet.boxes;
    int block = 0;
    int ends_at = boxes->at[0];
    while (hits >= ends_at && block + 1 < boxes->count)
        ends_at += boxes->at[++block];
    return (SheetBlock){rules->sheet.morale.at[block], rules->sheet.strength.at[block],
                        rules->sheet.losses.at[block], ends_at};
}

int rulebook_boxes(const Rulebook *rules)
{
    int boxes = 0;
    for (int i = 0; i < rules->sheet.boxes.count; i++)
        boxes += rules->sheet.boxes.at[i];
    return boxes;
}

int rulebook_class(const Rulebook *rules, int fragility)
{
    int rank = 0;
    while (rank + 1 < rules->classes.from.count && fragility >= rules->classes.from.at[rank + 1])
        rank++;
    return rank;
}

int rulebook_share(int amount, int percent)
{
    return (int)(((long long)amount * percent + 50) / 100);
}

void rulebook_apportion(int total, const int *weights, int *shares, guint count)
{
    g_assert(total >= 0);
    gint64 whole = 0;
    for (guint i = 0; i < count; i++)
        whole += weights[i];
    g_autofree gint64 *remainders = g_new0(gint64, count + 1);
    int left = whole > 0 ? total : 0;
    for (guint i = 0; i < count; i++) {
        shares[i] = (int)((gint64)total * weights[i] / MAX(whole, 1));
        remainders[i] = (gint64)total * weights[i] % MAX(whole, 1);
        left -= shares[i];
    }
    for (; left > 0; left--) {
        guint largest = 0;
        for (guint i = 1; i < count; i++)
            largest = remainders[i] > remainders[largest] ? i : largest;
        shares[largest]++;
        remainders[largest] = -1;
    }
}
