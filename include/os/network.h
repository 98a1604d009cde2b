/* What the screen's server asks of the system. */
#pragma once

#include "base/faults.h"

/* A socket that listens on the loopback alone or, with `lan`, on every network; -1 after an error.
 * A port of 0 is set to one that is free. */
int network_listen(bool lan, int *port, Faults *faults);

/* This computer's IPv4 addresses other than the loopback, as an array of strings. Those that a home
 * router gives out come first. */
GPtrArray *network_addresses(void);

/* 128 random bits in hexadecimal; NULL after an error. */
char *network_new_key(Faults *faults);
