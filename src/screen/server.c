#include "screen/server.h"

#include "base/text.h"

#include <microhttpd.h>
#include <string.h>

/* A browser opens six. A connection's memory holds its headers, and so limits them. */
enum { MOST_CONNECTIONS = 64, IDLE_SECONDS = 30, CONNECTION_BYTES = 256 << 10 };

struct Server {
    Screen *screen;
    Address address;
    struct MHD_Daemon *daemon;
};

/* A request whose headers have passed, while its body comes. */
typedef struct {
    const Endpoint *endpoint;
    GByteArray *body;
} Exchange;

/* The pages load nothing from elsewhere, run no script but their own, and go into no frame. */
static const char POLICY[] = "default-src 'none'; script-src 'self'; style-src 'self' "
                             "'unsafe-inline'; img-src 'self' data:; "
                             "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action "
                             "'none'; frame-ancestors 'none'";

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

/* Takes the reply's body. */
static enum MHD_Result send_reply(struct MHD_Connection *connection, Reply reply)
{
    gsize size = 0;
    void *bytes = reply.body ? g_bytes_unref_to_data(reply.body, &size) : NULL;
    struct MHD_Response *response =
        MHD_create_response_from_buffer_with_free_callback(size, bytes, g_free);
    if (!response) {
        g_free(bytes);
        return MHD_NO;
    }
    if (reply.type)
        MHD_add_response_header(response, "Content-Type", reply.type);
    if (reply.type && g_str_has_prefix(reply.type, "text/html"))
        MHD_add_response_header(response, "Content-Security-Policy", POLICY);
    MHD_add_response_header(response, "Cache-Control",
                            reply.lasting ? "private, max-age=86400" : "no-store");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Referrer-Policy", "same-origin");
    const enum MHD_Result result = MHD_queue_response(connection, reply.status, response);
    MHD_destroy_response(response);
    return result;
}

/* The path after /KEY/; or NULL. The time that it takes tells nothing of the key. */
static const char *after_key(const char *url, const char *key)
{
    const size_t length = strlen(key);
    if (strlen(url) < length + 2)
        return NULL;
    int differs = (url[0] ^ '/') | (url[length + 1] ^ '/');
    for (size_t i = 0; i < length; i++)
        differs |= url[i + 1] ^ key[i];
    return differs ? NULL : url + length + 2;
}

/* Another site's page may send requests here, under its own name or ours. */
static bool is_from_own_page(const Server *server, struct MHD_Connection *connection)
{
    const char *host = header(connection, "Host");
    const char *origin = header(connection, "Origin");
    g_autofree char *own = g_strconcat("http://", host, NULL);
    return host && text_index(host, server->address.hosts) >= 0 &&
           (!origin || text_is(origin, own));
}

static HttpStatus check_headers(const Server *server, struct MHD_Connection *connection,
                                const Endpoint *endpoint, const char *method)
{
    const char *length = header(connection, "Content-Length");
    if (!endpoint)
        return HTTP_NOT_FOUND;
    if (!is_from_own_page(server, connection))
        return HTTP_FORBIDDEN;
    if (!g_str_equal(method, endpoint->most_bytes > 0 ? "POST" : "GET"))
        return HTTP_WRONG_METHOD;
    return length && g_ascii_strtoull(length, NULL, 10) > endpoint->most_bytes ? HTTP_TOO_LARGE
                                                                               : HTTP_OK;
}

/* A line that is being typed keeps its spaces, but nothing else that is not plain text. */
static enum MHD_Result add_to_query(void *query, G_GNUC_UNUSED enum MHD_ValueKind kind,
                                    const char *key, const char *value)
{
    char *text = g_utf8_make_valid(value ? value : "", -1);
    for (char *at = text; *at; at++)
        *at = g_ascii_iscntrl(*at) ? ' ' : *at;
    g_hash_table_insert(query, g_strdup(key), text);
    return MHD_YES;
}

static Reply answer(const Server *server, struct MHD_Connection *connection, const char *path,
                    Exchange *exchange)
{
    g_autoptr(GHashTable) query = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, add_to_query, query);
    g_autoptr(GBytes) body = g_byte_array_free_to_bytes(g_steal_pointer(&exchange->body));
    return endpoints_answer(server->screen, exchange->endpoint,
                            &(Request){path, query, header(connection, "If-Match"), body});
}

/* Called once for the headers, once for each piece of the body, and once more at its end. */
// NOLINTNEXTLINE(readability-function-size): the library gives the parameters
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *url,
                                  const char *method, G_GNUC_UNUSED const char *version,
                                  const char *piece, size_t *size, void **kept)
{
    const Server *server = context;
    const char *path = after_key(url, server->address.key);
    Exchange *exchange = *kept;
    if (!exchange) {
        const Endpoint *endpoint = path ? endpoints_find(path) : NULL;
        const HttpStatus status = check_headers(server, connection, endpoint, method);
        if (status != HTTP_OK)
            return send_reply(connection, (Reply){.status = status});
        *kept = g_memdup2(&(Exchange){endpoint, g_byte_array_new()}, sizeof(Exchange));
        return MHD_YES;
    }
    if (*size == 0)
        return send_reply(connection, answer(server, connection, path, exchange));
    /* A body that gave no length is cut off as it passes the limit. */
    if (*size > exchange->endpoint->most_bytes - exchange->body->len)
        return MHD_NO;
    g_byte_array_append(exchange->body, (const guint8 *)piece, (guint)*size);
    *size = 0;
    return MHD_YES;
}

static void on_finished(G_GNUC_UNUSED void *context,
                        G_GNUC_UNUSED struct MHD_Connection *connection, void **kept,
                        G_GNUC_UNUSED enum MHD_RequestTerminationCode why)
{
    Exchange *exchange = g_steal_pointer(kept);
    if (exchange && exchange->body)
        g_byte_array_unref(exchange->body);
    g_free(exchange);
}

Server *server_start(Screen *screen, Address address, Faults *faults)
{
    g_autofree Server *server = g_memdup2(&(Server){screen, address, NULL}, sizeof(Server));
    server->daemon = MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0, NULL, NULL,
        on_request, server, MHD_OPTION_LISTEN_SOCKET, address.socket, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES, MHD_OPTION_NOTIFY_COMPLETED,
        on_finished, NULL, MHD_OPTION_END);
    if (server->daemon)
        return g_steal_pointer(&server);
    faults_error(faults, NOWHERE, "the screen's server could not start");
    faults_help(faults, "close some other programs, and try again");
    return NULL;
}

void server_stop(Server *server)
{
    MHD_stop_daemon(server->daemon);
    g_free(server);
}
