/* Many ids in few words. */
#pragma once

/* "F1-F16, FA1, FA2, B3", with `dash` in each run of three or more numbers. Those with the same
 * letters are brought together. A very long list ends in "and 20 more". `ids` is NULL-terminated.
 */
char *id_list_text(const char *const *ids, const char *dash);
