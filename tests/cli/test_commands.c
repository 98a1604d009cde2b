#include "program.h"

#include "base/text.h"
#include "view/common/tree.h"

TEST(only_an_unknown_command_or_option_exits_with_two)
{
    begin_game("ford");
    const char *const unknown[] = {"fier B2 F3 40",       "status --jsn",      "--bogus",
                                   "print cards --paper", "fire B2 F3 --roll", "status -o x"};
    for (size_t i = 0; i < G_N_ELEMENTS(unknown); i++)
        CHECK_INT(shell("halfbound %s", unknown[i]).status, 2);
    CHECK_HAS(shell("halfbound fier").err, "did you mean fire?");
    DO("battle Ford");
    REFUSED("fire B2 F3 -20 40", "command line:1:12: error");
    REFUSED("undo 3", "undo has no use for \"3\"");
    REFUSED("amend 3", "amend needs more");
    REFUSED("status Hubbig", "did you mean Hubig?");
    REFUSED("-C nowhere status", "there is no game in this folder");
}

TEST(status_has_every_key_of_the_contract)
{
    begin_game("ford");
    CHECK_TEXT(status_of("battle"), "null");
    DO("battle Ford date=1815-06-18");
    DO("set B2 markers=2");
    CHECK_TEXT(
        status_of("battle"),
        "{\"name\":\"Ford\",\"open\":true,\"bound\":1,\"active\":\"French\",\"type\":null,"
        "\"layout\":null,\"plan\":null,\"sector\":null,\"from\":null,\"at\":null,\"winner\":null,"
        "\"result\":null,\"severe\":false,\"sides\":[\"French\",\"British\"],\"defender\":"
        "\"British\",\"date\":\"1815-06-18\","
        "\"bounds\":null,\"losses\":{\"French\":0,\"British\":25},\"verdict\":null,"
        "\"objectives\":[],\"shots\":[],\"offered\":[],\"charges\":[]}");
    CHECK_TEXT(
        status_of("B2"),
        "{\"id\":\"B2\",\"name\":\"2nd "
        "Brigade\",\"commander\":\"Hubig\",\"side\":\"British\",\"formation\":null,\"division\":"
        "null,"
        "\"arm\":\"infantry\",\"stands\":5,\"where\":\"table\",\"hits\":10,\"boxes\":20,\"stats\":{"
        "},\"states\":[],\"morale\":75,"
        "\"strength\":3,\"losses\":4,\"markers\":2,"
        "\"ammo\":null,\"fragility\":10,\"today\":10,\"class\":\"seasoned\",\"fights_as\":"
        "\"seasoned\",\"men\":null,"
        "\"arrives\":null,\"size\":\"standard\","
        "\"guns\":null,\"nation\":null,\"sector\":null,\"garrison\":false,\"mobile\":false,"
        "\"force\":null,\"position\":null,\"frontage\":null,\"cover\":0}");
    CHECK_TEXT(status_of("campaign"), "null");
    for (const char *const *list = NAMES("piles", "forces", "places", "nations"); *list; list++)
        CHECK_TEXT(status_of(*list), "[]");
    CHECK_TEXT(status_of("format"), "2");
}

TEST(an_entry_answers_in_events)
{
    begin_game("ford");
    DO("battle Ford");
    CHECK_TEXT(json_at("fire B2 F3 40", "events.1"),
               "{\"event\":\"test\",\"line\":4,\"unit\":\"F3\",\"phase\":\"fire\",\"morale\":85,"
               "\"modifiers\":{\"stands\":-10},"
               "\"level\":75,\"roll\":40,\"passed\":true,\"markers\":1}");
    CHECK_TEXT(json_at("melee F3 B2 p f 6 5", "events.3"),
               "{\"event\":\"melee\",\"line\":5,\"attacker\":\"F3\",\"defender\":\"B2\","
               "\"multipliers\":[13,8],\"rolls\":[6,5],"
               "\"products\":[78,40],\"winner\":\"F3\"}");
}

TEST(json_works_on_every_command)
{
    const char *const commands[] = {"new . --from river-drou",
                                    "battle B",
                                    "status",
                                    "log",
                                    "amend 3 battle C",
                                    "insert 4 note x",
                                    "strike 4",
                                    "undo",
                                    "redo",
                                    "check",
                                    "print sheet",
                                    "enter /dev/null",
                                    "scenarios",
                                    "help",
                                    "help fire",
                                    "--version"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(json_t) answer =
            json_loads(DO(scrap(g_strconcat(commands[i], " --json", NULL))).out, 0, NULL);
        check_that(json_is_object(answer), commands[i], HERE);
    }
}

TEST(status_says_where_i_was)
{
    begin_game("ford");
    CHECK_INT(shell("halfbound battle Ford && halfbound admin && halfbound fire B2 F3 90").status,
              0);
    const char *text = DO("status 'horse division'").out;
    CHECK_HAS(text, "Ford: bound 1, British half\n");
    CHECK_HAS(text, "Last, in line 5: fire B2 F3 90:fail\n");
    CHECK_HAS(text, "Next: the rest of bound 1, British half; then admin for F3/3.\n");
    CHECK_LACKS(text, "Guards");
}

TEST(the_log_of_a_unit_has_its_tests_and_its_notes)
{
    begin_game("ford");
    file_put(
        "in.txt",
        "battle Ford\nfire B2 F3 40\nfire F1 B1 10\nnote Well done, f3!\nnote F30 is nobody\n");
    DO("enter in.txt");
    CHECK_TEXT(DO("log F3").out,
               "Ford, bound 1, French half\n"
               "    4  fire B2 F3 40:pass\n"
               "         F3 Cuirassiers  85 -10 (5 stands) = 75  rolled 40  pass  1 marker\n"
               "    6  note Well done, f3!\n");
}

TEST(the_shells_words_arrive_as_they_were_typed)
{
    begin_game("ford");
    CHECK_INT(shell("LC_ALL=C halfbound battle 'Quatre \"Bras\" #2; é\\'").status, 0);
    CHECK_TEXT(status_of("battle.name"), "\"Quatre \\\"Bras\\\" #2; é\\\\\"");
    DO("note they fell back -- slowly --not far");
    CHECK_INT(shell("echo \"it's (all) over\" | halfbound note").status, 0);
    DO("note \"$(printf 'two\\nlines \\033[2J')\"");
    CHECK_HAS(
        file_text("journal.txt"),
        "note they fell back -- slowly --not far\nnote it's (all) over\nnote two lines  [2J\n");
    REFUSED("note </dev/null", "the note is empty");
}

TEST(every_word_has_a_help_page_with_an_example)
{
    g_autoptr(json_t) topics = json_loads(DO("help --json").out, 0, NULL);
    const char *const groups[] = {"commands", "entries"};
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        CHECK(json_array_size(json_object_get(topics, groups[i])) >= 10);
        FOR_EACH_JSON (topic, json_object_get(topics, groups[i])) {
            const char *word = tree_text(topic, "word");
            CHECK_HAS(shell("halfbound %s --help", word).out,
                      scrap(g_strconcat("Example: halfbound ", word, NULL)));
        }
    }
    CHECK_HAS(DO("").out, "To begin:");
    CHECK_HAS(DO("--version").out, "halfbound " HALFBOUND_VERSION);
    CHECK_HAS(DO("scenarios").out, "river-drou");
}
