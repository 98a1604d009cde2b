/* halfbound-screen FOLDER PORT loopback|lan words|json, which `halfbound serve` becomes. */
#include "base/each.h"
#include "base/text.h"
#include "cli/invocation.h"
#include "os/network.h"
#include "os/system.h"
#include "os/terminal.h"
#include "screen/qr_code.h"
#include "screen/server.h"

#define LOOPBACK "127.0.0.1"

enum { WORDS = 5, HTTP_PORT = 80 }; /* a browser leaves that port out of Host */

/* `urls` begins with the loopback's. */
static void announce(Invocation *invocation, const GPtrArray *urls, bool lan)
{
    GString *out = invocation->out;
    if (invocation->json) {
        invocation_json(invocation, TREE({"address", tree_string(urls->pdata[0])},
                                         {"lan", tree_strings(strings_items(urls) + 1)}));
        return;
    }
    g_string_append_printf(out, "On this computer, open %s\n", (const char *)urls->pdata[0]);
    for (guint i = 1; i < urls->len; i++)
        g_string_append_printf(out, "%s %s\n",
                               i == 1 ? "On a phone or tablet, scan this or open"
                                      : "or, on another of its networks,",
                               (const char *)urls->pdata[i]);
    if (urls->len > 1) {
        qr_code_append(out, urls->pdata[1], terminal_is_smart(stdout));
        g_string_append(out, "The link is not encrypted: use it only on a home network.\n");
    } else {
        g_string_append(out,
                        lan ? "This computer is on no network, so no other device can reach it.\n"
                            : "For a phone or tablet, use halfbound serve --lan.\n");
    }
    g_string_append(out, "Ctrl-C stops it. Every entry is saved as it is made.\n");
    invocation->verbatim = true;
}

static bool serve(Invocation *invocation, int port, bool lan)
{
    g_autoptr(Screen) screen =
        screen_new(invocation->program, invocation->folder, invocation->faults);
    g_autofree char *key = screen ? network_new_key(invocation->faults) : NULL;
    const int socket = key ? network_listen(lan, &port, invocation->faults) : -1;
    if (socket < 0)
        return false;
    g_autoptr(GPtrArray) addresses = lan ? network_addresses() : strings_new();
    g_ptr_array_insert(addresses, 0, g_strdup(LOOPBACK));
    g_autoptr(GPtrArray) urls = strings_new();
    FOR_EACH (const char, address, addresses)
        g_ptr_array_add(urls, g_strdup_printf("http://%s:%d/%s/", address, port, key));
    g_ptr_array_add(addresses, g_strdup("localhost"));
    g_autoptr(GPtrArray) hosts = strings_new();
    FOR_EACH (const char, address, addresses)
        g_ptr_array_add(hosts, port == HTTP_PORT ? g_strdup(address)
                                                 : g_strdup_printf("%s:%d", address, port));

    Server *server =
        server_start(screen, (Address){socket, key, strings_items(hosts)}, invocation->faults);
    if (!server)
        return false;
    announce(invocation, urls, lan);
    invocation_flush(invocation);
    process_await_stop();
    server_stop(server);
    return true;
}

int main(int count, char **words)
{
    process_prepare();
    process_hold_stops();
    g_auto(Invocation) invocation;
    invocation_init(&invocation, count > 0 ? words[0] : "", NULL);
    int port = 0;
    if (count != WORDS || !text_to_number(words[2], &port)) {
        fputs("This is a part of Halfbound. Start it with: halfbound serve\n", stderr);
        return EXIT_USAGE;
    }
    invocation.folder = words[1];
    invocation.json = g_str_equal(words[4], "json");
    const bool served = serve(&invocation, port, g_str_equal(words[3], "lan"));
    invocation_flush(&invocation);
    return served ? EXIT_DONE : EXIT_REFUSED;
}
