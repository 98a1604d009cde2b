/* HTTP, and the guards that every request passes. Only server.c knows libmicrohttpd. */
#pragma once

#include "screen/endpoints.h"

typedef struct Server Server;

typedef struct {
    int socket;               /* that listens; the server takes it */
    const char *key;          /* with which every path begins */
    const char *const *hosts; /* that it answers to, as HOST:PORT; NULL-terminated */
} Address;

/* It serves on threads of its own. NULL, with an error, if it cannot start. */
Server *server_start(Screen *screen, Address address, Faults *faults);

/* Waits for the requests that are being answered. */
void server_stop(Server *server);
