/* Face-down words in the journal, such as @5be0c1f29a7703d41e6b88f0.
 *
 * A token holds its own key, so it can be read whatever happens to the lines around it. It guards
 * against a glance, not against a player who wants to know. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { SCRAMBLE_SALTS = 1 << 24 };

/* Short texts all give tokens of one length, and different salts make equal texts look unlike. */
char *scramble(const char *text, int salt);

bool scramble_is_token(const char *word);

/* NULL if the token is damaged. */
char *unscramble(const char *token);

/* The same for a long text, such as a general's phase: quicker, and padded so far that its length
 * tells little. The two kinds of token look alike, but only its own function reads each. */
char *scramble_seal(const char *text, int salt);
char *scramble_unseal(const char *token);

/* A token's digits depend on the seed, so no output shows them. scramble_mask turns each digit into
 * a ?, in place; scramble_abridge returns a copy with each token cut down to @?. */
void scramble_mask(char *text);
char *scramble_abridge(const char *text);
