#include "os/network.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

int network_listen(bool lan, int *port, Faults *faults)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr.s_addr = htonl(lan ? INADDR_ANY : INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    /* SO_REUSEADDR lets it be started again at once on the same port. */
    if (listener >= 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&address, size) == 0 &&
        listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    if (errno == EADDRINUSE)
        faults_error(faults, NOWHERE, "port %d is taken, perhaps by another halfbound serve",
                     *port);
    else
        faults_error(faults, NOWHERE, "cannot listen on port %d: %s", *port, g_strerror(errno));
    faults_help(faults, "add --port 0, which takes any that is free");
    if (listener >= 0)
        close(listener);
    return -1;
}

GPtrArray *network_addresses(void)
{
    GPtrArray *addresses = strings_new();
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0)
        return addresses;
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        char text[INET_ADDRSTRLEN];
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            each->ifa_flags & IFF_RUNNING && !(each->ifa_flags & IFF_LOOPBACK) &&
            inet_ntop(AF_INET, &((const struct sockaddr_in *)(void *)each->ifa_addr)->sin_addr,
                      text, sizeof text))
            g_ptr_array_insert(addresses, g_str_has_prefix(text, "192.168.") ? 0 : -1,
                               g_strdup(text));
    }
    freeifaddrs(all);
    return addresses;
}

char *network_new_key(Faults *faults)
{
    guint64 bits[2];
    if (getentropy(bits, sizeof bits) == 0)
        return g_strdup_printf("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", bits[0],
                               bits[1]);
    faults_error(faults, NOWHERE, "the system gives no random bits for a key: %s",
                 g_strerror(errno));
    faults_help(faults, "try again");
    return NULL;
}
