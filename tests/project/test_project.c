/* Promises about the project as a whole. */
#include "program.h"

#include "load/rule_keys.h"
#include "view/common/tree.h"

#include <string.h>

TEST(the_river_drou_is_the_articles)
{
    DO("new . --from river-drou");
    g_autoptr(json_t) left = json_loads(DO("status '1st Division' --json").out, 0, NULL);
    int brigades = 0;
    int stands = 0;
    FOR_EACH_JSON (unit, json_object_get(left, "units"))
        if (strcmp(tree_text(unit, "arm"), "infantry") == 0) {
            brigades++;
            stands += tree_int(unit, "stands");
        }
    CHECK_INT(brigades, 4);
    CHECK_INT(stands, 19);
    CHECK_HAS(json_at("status Hubig", "units.0"), "\"name\":\"2nd Brigade\"");
    CHECK_TEXT(json_at("status Hubig", "units.0.stands"), "5");
    CHECK_TEXT(shell("halfbound status | grep -c '^French'; halfbound status | grep -c '^British'; "
                     "halfbound status | grep -c Battery")
                   .out,
               "4\n3\n7\n");

    CHECK_TEXT(shell("halfbound enter '%s'", in_tree("scenarios/river-drou/demo.txt")).err, "");
    CHECK_HAS(json_at("log F13", "entries"), "\"multipliers\":[14,11]");
}

TEST(the_installed_program_finds_its_own_files)
{
    const char *build = scrap(g_path_get_dirname(program_path()));
    CHECK_TEXT(shell("MAKEFLAGS= make -s -C '%s' -o '%s' install BUILD='%s' DESTDIR=\"$PWD/stage\" "
                     "PREFIX=/opt/hb",
                     in_tree("."), program_path(), build)
                   .err,
               "");
    const Run run =
        shell("unset HALFBOUND_DATA; PATH=\"$PWD/stage/opt/hb/bin:$PATH\"; "
              "command halfbound new g --from river-drou && command halfbound -C g print sheet");
    CHECK_TEXT(run.err, "");
    CHECK_HAS(pdf_text("g/output/sheet.pdf"), "Hubig");
    CHECK_HAS(file_text("stage/opt/hb/share/man/man1/halfbound.1"), ".TH HALFBOUND 1");
    CHECK_HAS(file_text("stage/opt/hb/share/bash-completion/completions/halfbound"), "complete -o");
}

/* Runs each `$` line of the page's console blocks in one shell, and compares their output. */
static void check_transcript(const char *page)
{
    g_auto(GStrv) lines = g_strsplit(file_text(in_tree(page)), "\n", -1);
    g_autoptr(GString) script = g_string_new("exec 2>&1\nmkdir page$$ && cd page$$\n");
    g_autoptr(GString) shown = g_string_new(NULL);
    bool in_block = false;
    for (int i = 0; lines[i]; i++) {
        if (g_str_has_prefix(lines[i], "```"))
            in_block = strcmp(lines[i], "```console") == 0;
        else if (in_block && g_str_has_prefix(lines[i], "$ "))
            g_string_append_printf(script, "%s\n", lines[i] + 2);
        else if (in_block)
            g_string_append_printf(shown, "%s\n", lines[i]);
    }
    CHECK(shown->len > 0);
    file_put("shown", shown->str);
    file_put("printed", shell("%s", script->str).out);
    CHECK_TEXT(shell("diff shown printed").out, "");
}

TEST(every_transcript_is_what_the_program_prints)
{
    g_auto(GStrv) pages = g_strsplit(
        shell("cd '%s' && grep -l '^```console' README.md docs/*.md", in_tree(".")).out, "\n", -1);
    CHECK(g_strv_length(pages) > 5);
    for (int i = 0; *pages[i]; i++)
        check_transcript(pages[i]);
}

TEST(every_link_of_the_manual_leads_to_a_page_and_a_heading)
{
    g_auto(GStrv) links = g_strsplit(
        shell("cd '%s' && grep -o ']([^)]*)' *.md docs/*.md | sed 's/:](/ /; s/)$//'", in_tree("."))
            .out,
        "\n", -1);
    CHECK(g_strv_length(links) > 50);
    for (int i = 0; *links[i]; i++) {
        g_auto(GStrv) parts = g_strsplit_set(links[i], " #", 3);
        const char *page =
            *parts[1] ? TEXT("%s/%s", scrap(g_path_get_dirname(parts[0])), parts[1]) : parts[0];
        const Run found = shell("grep -a '^#' '%s' | sed 's/^#* //; s/[^A-Za-z0-9 -]//g' | tr 'A-Z "
                                "' a-z- | grep -x -e '%s'",
                                in_tree(page), parts[2] ? parts[2] : "");
        if (*found.err || (parts[2] && found.status != 0))
            CHECK_TEXT(links[i], "");
    }
}

TEST(the_rules_pages_name_every_key)
{
    const char *pages = shell("cd '%s' && cat rules.md campaign-rules.md", in_tree("docs")).out;
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        CHECK_HAS(pages, scrap(g_strdup_printf("`%s`", key->name)));
}

TEST(the_examples_of_a_scenario_and_a_form_work)
{
    const char *extract = "sed -n '/^```xml/,/^```$/p' '%s' | grep -v '^```' > %s";
    shell(extract, in_tree("docs/files.md"), "mine.xml");
    shell(extract, in_tree("docs/forms.md"), "list.xml");
    DO("new . --from mine.xml");
    DO("print cards --form list.xml -o list.pdf");
    CHECK_HAS(pdf_text("list.pdf"), "The Middle Bridge Id Unit Hits F3 Cuirassiers 0 B1 Guards 0");
}
