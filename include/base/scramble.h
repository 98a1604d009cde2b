/* Face-down words in the journal, such as @5be0c1f29a7703d41e6b88f0.
 *
 * A token holds its own key, so it can be read whatever happens to the lines around it. It guards
 * against a glance, not against a player who wants to know. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { SCRAMBLE_SALTS = 1 << 24 };

/* The bytes to which a text is padded, so that a token's length tells little: for a few dice, and
 * for a general's phase. */
typedef enum { SCRAMBLE_WORD = 16, SCRAMBLE_ENTRIES = 128 } ScrambleBlock;

/* Different salts make equal texts look unlike. */
char *scramble(const char *text, int salt, ScrambleBlock block);

bool scramble_is_token(const char *word);

/* NULL if the token is damaged. */
char *unscramble(const char *token);

/* A token's digits depend on the seed, so no output shows them. scramble_mask turns each digit into
 * a ?, in place; scramble_abridge returns a copy with each token cut down to @?. */
void scramble_mask(char *text);
char *scramble_abridge(const char *text);
