#include "check.h"
#include "model/dice.h"

/* Worked out apart from the program: printf '1998 fire F3 0' | sha256sum */
TEST(a_seed_gives_the_same_dice_in_every_release)
{
    Dice *dice = dice_new(1998);
    const int wanted[] = {31, 17, 20};
    for (int i = 0; i < 3; i++) {
        CHECK_INT(dice_roll(dice, "fire F3", D100), wanted[i]);
        dice_count(dice, "fire F3", i + 1);
        dice_count(dice, "fire B2", i + 1);
    }
    dice_rewind(dice, 2);
    CHECK_INT(dice_roll(dice, "fire F3", D100), wanted[1]);
    dice_free(dice);
}

TEST(every_face_is_as_likely_as_another)
{
    enum { ROLLS_A_FACE = 200 };
    Dice *dice = dice_new(7);
    int counts[D100 + 1] = {0};
    for (int i = 0; i < D100 * ROLLS_A_FACE; i++) {
        counts[dice_roll(dice, "admin F1", D100)]++;
        dice_count(dice, "admin F1", i);
    }
    double chi_squared = 0;
    for (int face = 1; face <= D100; face++)
        chi_squared +=
            (counts[face] - ROLLS_A_FACE) * (counts[face] - ROLLS_A_FACE) / (double)ROLLS_A_FACE;
    CHECK_INT(counts[0], 0);
    CHECK(chi_squared < 148.2); /* passed by 999 fair runs in 1,000, at 99 degrees of freedom */
    dice_free(dice);
}
