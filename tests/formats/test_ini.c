#include "formats/ini.h"
#include "table.h"

/* The value of a.key, or else the faults. */
static const char *read_key(const char *text)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Ini) ini = ini_parse(source_from_text("r.ini", text), faults);
    return faults->errors ? faults_text(faults)
                          : scrap(g_strdup(ini_find(ini, "a.key")->value.text));
}

TEST(everyday_ini_files_are_read)
{
    CHECK_TEXT(read_key("\xEF\xBB\xBF[ A ] ; heading\r\n  KEY=  7 # seven"), "7");
    CHECK_TEXT(read_key("[a]\rkey = 7\rother = 8\r"), "7");
    CHECK_TEXT(read_key("[a]\n; ends in a backslash \\\nkey = 7\n"), "7");
    CHECK_TEXT(read_key("[a]\nkey = \"x; y\"\n"), "x; y");
    CHECK_TEXT(
        read_key(scrap(g_strconcat("[a]\n;", scrap(g_strnfill(3000, '-')), "\nkey = 7", NULL))),
        "7");
}

TEST(what_iniparser_would_lose_is_refused_by_line)
{
    CHECK_HAS(read_key("[a]\nkey = 1\n[a]\nKey = 2\n"), "r.ini:4:1: error: a.key is given twice");
    CHECK_HAS(read_key("[a]\nkey = 1\\\nb = 2\n"), "r.ini:2:7: error");
    CHECK_HAS(read_key("[a]\nkey = \"Old\" Guard\n"), "r.ini:2:7: error");
    CHECK_HAS(read_key("[a]\nkey: 1\n"), "r.ini:2:1: error: this line is not a setting");
    CHECK_HAS(read_key("key = 1\n"), "belongs to no section");
    CHECK_HAS(read_key("[a\nkey = 1\n"), "does not end in ]");
}

TEST(a_file_that_fills_the_pipe_many_times_is_read_up_to_its_limit)
{
    g_autoptr(GString) text = g_string_new("[a]\nkey = 7\n");
    for (int i = 1; i < 2000; i++)
        g_string_append_printf(text, "k%d = %0100d\n", i, i);
    CHECK_TEXT(read_key(text->str), "7");
    CHECK_HAS(read_key(g_string_append(text, "last = 1")->str), "limit of 2000 settings");
}

TEST(a_second_byte_order_mark_is_passed_over)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Ini) ini = ini_parse(
        source_from_text("r.ini", "\uFEFF\uFEFF; two\n\uFEFF[fire]\nrounds = 5\n"), faults);
    CHECK_INT(faults->errors, 0);
    CHECK_TEXT(ini_find(ini, "fire.rounds")->value.text, "5");
}
