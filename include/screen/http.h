/* A request that has passed the guards, and its reply. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    HTTP_OK = 200,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_OUTDATED = 412,
    HTTP_TOO_LARGE = 413,
    HTTP_REFUSED = 422,
} HttpStatus;

typedef struct {
    const char *path;  /* after the key and its slash */
    GHashTable *query; /* key -> value, both clean UTF-8 */
    const char *stamp; /* from If-Match; or NULL */
    GBytes *body;
} Request;

typedef struct {
    HttpStatus status;
    const char *type; /* of the body */
    GBytes *body;     /* or NULL */
    bool lasting;     /* the browser may keep it */
} Reply;
