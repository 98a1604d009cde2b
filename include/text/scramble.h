/* Face-down words in the journal, such as @5be0c1f29a7703d41e6b88f0.
 *
 * A token holds its own key, so it can be read whatever happens to the lines around it. It guards
 * against a glance, not against a player who wants to know. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { SCRAMBLE_SALTS = 1 << 24 };

/* Short texts all give tokens of one length, and equal ones differ if their salts do. */
char *scramble(const char *text, int salt);

bool scramble_is_token(const char *word);

/* NULL if the token is damaged. */
char *unscramble(const char *token);

/* Every token's digits depend on the seed, so no output shows them: one makes each a ?, in place,
 * and the other cuts each token down to @?. */
void scramble_blot(char *text);
char *scramble_abridge(const char *text);
