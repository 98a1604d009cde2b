/* `halfbound serve` from outside, on the loopback. tests/browser has what needs a browser. */
#include "program.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    GPid pid;
    const char *address; /* with the key and its slash */
    int port;
} Served;

/* `limits` are commands for the shell that starts it. */
static Served serve_under(const char *limits)
{
    const char *words[] = {"/bin/sh", "-c",
                           TEXT("%s; exec '%s' serve --port 0", limits, program_path()), NULL};
    Served served = {0};
    int out = -1;
    CHECK(g_spawn_async_with_pipes(NULL, (char **)words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL,
                                   NULL, &served.pid, NULL, &out, NULL, NULL));
    char line[200] = "";
    FILE *stream = fdopen(out, "r");
    CHECK(fgets(line, sizeof line, stream));
    fclose(stream);
    CHECK(g_regex_match_simple("open http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/$", line, 0, 0));
    served.address = scrap(g_strchomp(g_strdup(strstr(line, "http"))));
    served.port = (int)g_ascii_strtoll(strrchr(line, ':') + 1, NULL, 10);
    return served;
}

static Served serve(void)
{
    return serve_under(":");
}

static void stop(Served *served)
{
    int status = -1;
    kill(served->pid, SIGINT);
    waitpid(served->pid, &status, 0);
    CHECK_INT(status, 0);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Served, stop)

static Served serve_a_battle(void)
{
    DO("new . --from river-drou --seed 1");
    DO("battle Drou");
    return serve();
}

/* The status, a space, and the body. */
static const char *fetch(const char *url, const char *options)
{
    return shell(": >body; curl -s --noproxy '*' --path-as-is -g -m 100 -o body -w '%%{http_code} "
                 "' %s '%s'; cat body",
                 options, url)
        .out;
}

static const char *get(Served served, const char *path)
{
    return fetch(TEXT("%s%s", served.address, path), "");
}

static const char *post(Served served, const char *path, const char *body, const char *options)
{
    file_put("sent", body);
    return fetch(TEXT("%s%s", served.address, path), TEXT("--data-binary @sent %s", options));
}

static const char *with_stamp(Served served)
{
    g_auto(GStrv) parts = g_strsplit(get(served, "stamp"), "\"", -1);
    return TEXT("-H 'If-Match: %s'", parts[3]);
}

TEST(it_answers_as_the_command_line_does)
{
    g_auto(Served) served = serve_a_battle();
    CHECK_TEXT(get(served, "status.json"), TEXT("200 %s", DO("status --json").out));
    const char *answer = post(served, "enter", "fire B2 F13 40\r\n", "");
    const char *journal = file_text("journal.txt");
    DO("new typed --from river-drou --seed 1");
    DO("-C typed battle Drou");
    CHECK_TEXT(answer, TEXT("200 %s", DO("-C typed fire B2 F13 40 --json").out));
    CHECK_TEXT(journal, file_text("typed/journal.txt"));
    CHECK_HAS(post(served, "enter", "undo", ""), "\"was\": \"fire B2 F13 40:pass\"");
}

static void check_refused(Served served, const char *line, const char *message)
{
    const char *before = file_text("journal.txt");
    for (int tapped = 0; tapped <= 1; tapped++) {
        const char *reply = post(served, tapped ? "tap" : "enter", line, "");
        check_that(g_str_has_prefix(reply, "422 "), line, HERE);
        CHECK_HAS(reply, message);
    }
    CHECK_TEXT(file_text("journal.txt"), before);
}

TEST(a_refusal_is_422_and_changes_nothing)
{
    g_auto(Served) served = serve_a_battle();
    check_refused(served, "fire B2 F99 40", "F99");
    check_refused(served, "fyre B2 F13 40", "fire");
    check_refused(served, "", "one line of text");
    check_refused(served, "note one\nadmin", "one line of text");
    CHECK_HAS(post(served, "enter", "fire B2 F13", ""), "give a d100");
}

TEST(a_request_without_the_key_gets_nothing)
{
    g_auto(Served) served = serve_a_battle();
    char *wrong = g_strdup(served.address);
    wrong[strlen(wrong) - 2] ^= 1;
    CHECK_TEXT(fetch(TEXT("%sstatus.json", scrap(wrong)), ""), "404 ");
    for (const char *const *path = (const char *const[]){"", "status.json", "screen.js", "/", NULL};
         *path; path++)
        CHECK_TEXT(fetch(TEXT("http://127.0.0.1:%d/%s", served.port, *path), ""), "404 ");
    g_auto(Served) again = serve();
    CHECK(strcmp(strchr(strrchr(again.address, ':'), '/'),
                 strchr(strrchr(served.address, ':'), '/')) != 0);
}

TEST(another_sites_origin_or_host_gets_nothing)
{
    g_auto(Served) served = serve_a_battle();
    const char *before = file_text("journal.txt");
    const char *headers[] = {"Origin: http://example.org",
                             "Origin: null",
                             "Origin: http://127.0.0.1:1",
                             TEXT("Origin: http://127.0.0.1:%d.example.org", served.port),
                             TEXT("Host: example.org:%d", served.port),
                             "Host: 127.0.0.1"};
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        CHECK_TEXT(post(served, "enter", "admin", TEXT("-H '%s'", headers[i])), "403 ");
        CHECK_TEXT(fetch(TEXT("%sstatus.json", served.address), TEXT("-H '%s'", headers[i])),
                   "403 ");
    }
    CHECK_TEXT(file_text("journal.txt"), before);
    CHECK_HAS(post(served, "enter", "admin",
                   TEXT("-H 'Host: localhost:%d' -H 'Origin: http://localhost:%d'", served.port,
                        served.port)),
              "200 {");
}

TEST(it_listens_on_the_loopback_alone)
{
    g_auto(Served) served = serve_a_battle();
    CHECK_HAS(file_text("/proc/net/tcp"), TEXT(" 0100007F:%04X 00000000:0000 0A ", served.port));
}

TEST(only_a_post_changes_anything)
{
    g_auto(Served) served = serve_a_battle();
    const char *list = "find . -type f ! -name body ! -name sent | sort | xargs cksum";
    const char *before = shell("%s", list).out;
    CHECK_TEXT(get(served, "enter?line=admin"), "405 ");
    CHECK_TEXT(post(served, "enter", "admin", "-X PUT"), "405 ");
    CHECK_TEXT(post(served, "view", "admin", ""), "405 ");
    CHECK_HAS(get(served, "view?line=fire+B2+F13&dice=90,"), "FAILS");
    CHECK_HAS(get(served, "view?line=undo"), "there is no entry called undo");
    CHECK_HAS(get(served, "cards.pdf"), "200 %PDF");
    CHECK_HAS(pdf_text("body"), "Hubig");
    CHECK_HAS(get(served, "map.pdf"), "422 this game has no map");
    CHECK_TEXT(shell("%s", list).out, before);
}

TEST(no_request_names_a_file_of_the_machine)
{
    g_auto(Served) served = serve_a_battle();
    shell("cp '%s' mine.png; echo admin >lines; halfbound new other --from river-drou",
          in_tree("docs/card.png"));
    for (const char *const *path =
             (const char *const[]){"journal.txt", "../cards.xml", "%2e%2e/cards.xml",
                                   "../../Makefile", "screen.js/../page.html", NULL};
         *path; path++)
        CHECK_TEXT(get(served, *path), "404 ");
    for (const char *const *line =
             (const char *const[]){"photo mine.png", "admin then photo mine.png",
                                   "insert 3 photo mine.png", NULL};
         *line; line++)
        check_refused(served, *line, "the screen reads no file");
    for (const char *const *line =
             (const char *const[]){"enter lines", "print cards -o x.pdf", "export units",
                                   "add --army lines", "new more", "check other", "serve",
                                   "status -C other", "undo -C=other", NULL};
         *line; line++)
        check_refused(served, *line, "is not for the screen");
    CHECK_LACKS(get(served, "view?line=photo+mine.png"), "data-confirm");
    CHECK_HAS(fetch(TEXT("%sphoto?caption=A+card", served.address), "--data-binary @mine.png"),
              "200 {");
    CHECK_HAS(shell("tail -1 journal.txt; ls photos").out, ".jpg \"A card\"\ncamera-");
    CHECK_HAS(post(served, "photo", "not a picture", ""), "422 {");
}

TEST(no_request_lifts_the_fog)
{
    DO("new . --from texas-1836 --seed 1");
    DO("general Mexican skill=novice then next");
    g_auto(Served) served = serve();
    CHECK_TEXT(get(served, "status.json?reveal=1"), TEXT("200 %s", DO("status --json").out));
    check_refused(served, "status --reveal", "is not for the screen");
    check_refused(served, "simulate", "is not for the screen");
    for (const char *const *line =
             (const char *const[]){"general Mexican none", "general Mexican fog=no",
                                   "general Texan", "strike 3", NULL};
         *line; line++)
        check_refused(served, *line, "would lift the fog");
    CHECK_LACKS(json_at("status --reveal", "forces.M1.at"), "Laredo");
    CHECK_HAS(get(served, "view?tab=map&chosen=M1"), "Seen at Laredo in turn 1: about 1000 men");
    REFUSED("serve --reveal", "never lifts the fog");
}

TEST(a_tap_from_an_old_page_is_refused_even_when_two_come_at_once)
{
    g_auto(Served) served = serve_a_battle();
    const char *stamp = with_stamp(served);
    CHECK_TEXT(shell("for i in 1 2 3 4; do curl -s --noproxy '*' -o /dev/null -w "
                     "'%%{http_code}\\n' %s -d admin %stap & done | sort",
                     stamp, served.address)
                   .out,
               "200\n412\n412\n412\n");
    stamp = with_stamp(served);
    DO("note meanwhile");
    CHECK_HAS(post(served, "enter", "undo", stamp), "412 {");
    CHECK_TEXT(shell("tail -2 journal.txt").out, "admin\nnote meanwhile\n");
}

TEST(a_die_that_is_missing_is_asked_for_and_nothing_is_entered)
{
    g_auto(Served) served = serve_a_battle();
    const char *before = file_text("journal.txt");
    CHECK_HAS(post(served, "tap?dice=,fail,", "melee F3 B2", ""), "F3 multiplies a d10 by");
    CHECK_HAS(post(served, "tap?dice=101,", "fire F3 B2", ""), "aria-invalid");
    CHECK_TEXT(file_text("journal.txt"), before);
    CHECK_HAS(post(served, "tap?dice=,fail,9,1,", "melee F3 B2", ""), "200 {");
    CHECK_TEXT(shell("tail -1 journal.txt").out, "melee F3 B2 pass fail 9 1 winner=F3\n");
}

TEST(bodies_have_limits)
{
    g_auto(Served) served = serve_a_battle();
    const char *before = file_text("journal.txt");
    const char *note = TEXT("note %070000d", 0);
    CHECK_TEXT(post(served, "enter", note, ""), "413 ");
    CHECK_LACKS(post(served, "enter", note, "-H 'Transfer-Encoding: chunked'"), "200");
    shell("head -c 33554433 /dev/zero >large");
    CHECK_TEXT(fetch(TEXT("%sphoto", served.address), "--data-binary @large"), "413 ");
    CHECK_TEXT(file_text("journal.txt"), before);
    CHECK_HAS(get(served, "stamp"), "200 {");
}

TEST(connections_have_a_limit_and_it_serves_again_when_they_close)
{
    enum { MOST = 64 };
    g_auto(Served) served = serve_a_battle();
    const struct sockaddr_in address = {
        AF_INET, htons((uint16_t)served.port), {htonl(INADDR_LOOPBACK)}, {0}};
    int sockets[MOST];
    for (int i = 0; i < MOST; i++) {
        sockets[i] = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        CHECK_INT(connect(sockets[i], (const struct sockaddr *)&address, sizeof address), 0);
    }
    CHECK_TEXT(fetch(TEXT("%sstamp", served.address), "-m 2"), "000 ");
    for (int i = 0; i < MOST; i++)
        close(sockets[i]);
    CHECK_HAS(fetch(TEXT("%sstamp", served.address), "--retry 9 --retry-all-errors"), "200 {");
}

TEST(a_port_that_is_taken_and_a_folder_with_no_game_are_told_plainly)
{
    CHECK_HAS(shell("halfbound serve --port 0").err, "there is no game in this folder");
    g_auto(Served) served = serve_a_battle();
    REFUSED(TEXT("serve --port %d", served.port), TEXT("port %d is taken", served.port));
    REFUSED("serve --port 70000", "--port");
}

TEST(a_game_that_is_at_fault_can_be_mended_from_the_screen)
{
    g_auto(Served) served = serve_a_battle();
    file_put("journal.txt", TEXT("%sfyre B2\n", file_text("journal.txt")));
    CHECK_HAS(get(served, "view"), "journal.txt, line 4: there is no entry called fyre");
    CHECK_HAS(post(served, "tap", "strike 4", ""), "Bound 1, French half");
}

/* Takes the first step that the screen offers, so many times, with every die rolled. Returns the
 * first word of each line, unless it repeats the one before. */
static const char *follow(Served served, int steps)
{
    g_autoptr(GRegex) first =
        g_regex_new("class=..open.*?data-(?:line|enter)=..((\\w+).*?)\\\\\"", 0, 0, NULL);
    GString *words = g_string_new(NULL);
    for (int step = 0; step < steps; step++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(first, get(served, "view"), 0, &match))
            break;
        g_autoptr(GString) line = g_string_new(scrap(g_match_info_fetch(match, 1)));
        g_string_replace(line, "&quot;", "\"", 0);
        check_that(g_str_has_prefix(post(served, "tap?dice=roll,", line->str, ""), "200 "),
                   line->str, HERE);
        const char *word = TEXT(" %s", scrap(g_match_info_fetch(match, 2)));
        g_string_append(words, g_str_has_suffix(words->str, word) ? "" : word);
    }
    return scrap(g_string_free(words, FALSE));
}

TEST(the_next_button_leads_through_a_contact_its_battle_and_its_politics)
{
    DO("new . --from germany-1813 --seed 1");
    DO("initiative roll then activate roll then set FR1 at=Belzig");
    g_auto(Served) served = serve();
    CHECK_TEXT(follow(served, 4), " battle guns layout");
    DO("end winner=Coalition");
    CHECK_TEXT(follow(served, 6), " retreat politics next weather initiative activate");
}

TEST(and_through_piles_and_fragility)
{
    DO("new . --from ceris-romagna --seed 3");
    DO("battle First then end draw then battle Second sector=9 from=15 warning=2");
    g_auto(Served) served = serve();
    CHECK_TEXT(follow(served, 12), " call fragility admin reinforce admin");
}

TEST(and_through_a_muster)
{
    DO("new . --from etrusia --seed 1");
    g_auto(Served) served = serve();
    CHECK_TEXT(follow(served, 8), " plan reaction efficiency next efficiency next efficiency");
}

TEST(and_through_a_siege)
{
    DO("new . --from texas-1836 --seed 1");
    DO("set M1 at=Refugio");
    g_auto(Served) served = serve();
    CHECK_TEXT(follow(served, 2), " siege next");
}

TEST(taps_and_commands_at_once_are_all_kept_while_the_general_thinks)
{
    DO("new . --from river-drou --seed 1");
    DO("rule general.regular=200 then general French then battle Drou then deploy");
    g_auto(Served) served = serve_under(MEMORY_CAP);
    shell(MEMORY_CAP "; for n in 1 2 3 4 5 6; do halfbound note typed $n & halfbound admin roll & "
                     "for line in \"note tapped $n\" 'admin roll'; do curl -s --noproxy '*' -d "
                     "\"$line\" '%senter' & done; "
                     "curl -s --noproxy '*' '%sreport.pdf' >/dev/null & done; wait",
          served.address, served.address);
    CHECK_TEXT(shell("grep -c '^note typed' journal.txt; grep -c '^note tapped' journal.txt; grep "
                     "-c '^admin' journal.txt")
                   .out,
               "6\n6\n12\n");
    CHECK_TEXT(DO("check").err, "");
}

TEST(a_kill_while_the_general_thinks_loses_nothing_that_was_confirmed)
{
    DO("new . --from river-drou --seed 1");
    DO("general French then battle Drou then deploy");
    const Served served = serve();
    CHECK_HAS(post(served, "enter", "note confirmed", ""), "200 ");
    const char *before = file_text("journal.txt");
    shell("curl -s --noproxy '*' -d 'general British skill=master then resolve' '%senter' & sleep "
          "0.5; kill -9 %d; wait",
          served.address, served.pid);
    waitpid(served.pid, NULL, 0);
    CHECK(g_str_has_prefix(file_text("journal.txt"), before));
    CHECK_TEXT(DO("check").err, "");
    DO("note the lock is free");
}

TEST(a_tap_that_cannot_be_saved_is_not_confirmed)
{
    DO("new . --from river-drou --seed 1");
    DO("general French skill=novice then battle Drou then deploy");
    const char *before = file_text("journal.txt");
    g_auto(Served) served = serve_under("ulimit -f 1");
    CHECK_HAS(post(served, "enter", "admin roll", ""), "422 ");
    CHECK_TEXT(file_text("journal.txt"), before);
    CHECK_HAS(get(served, "status.json"), "200 ");
}
