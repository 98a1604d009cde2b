/* Each limit is refused by name, under a cap on memory and on the processor's time. */
#include "program.h"

/* AddressSanitizer is many times slower. */
#ifdef __SANITIZE_ADDRESS__
#define CAPS "ulimit -t 60"
#else
#define CAPS "ulimit -t 5; " MEMORY_CAP
#endif

#define CHECK_LIMIT(words, limit) check_limit(words, limit, HERE)

static void check_limit(const char *words, const char *limit, const char *file, int line)
{
    const char *before = shell("ls -A; cksum journal.txt").out;
    const Run run = shell(CAPS "; halfbound %s", words);
    check_int(run.status, 1, file, line);
    check_part(run.err, limit, true, file, line);
    check_part(run.err, "help: ", true, file, line);
    check_text(shell("ls -A; cksum journal.txt").out, before, file, line);
}

static void write_scenario(const char *inside)
{
    shell("{ echo '<scenario><side name=\"A\">'; %s; echo '</scenario>'; } > big.xml", inside);
}

TEST(sixty_four_megabytes_a_file)
{
    begin_game("ford");
    shell("truncate -s 65M big.xml; ln big.xml big.csv");
    CHECK_LIMIT("new other --from big.xml", "limit of 64 MB");
    CHECK_LIMIT("new other --army big.csv", "limit of 64 MB");
    CHECK_LIMIT("new other --rules big.xml", "limit of 64 MB");
    CHECK_LIMIT("print cards --form big.xml", "limit of 64 MB");
    CHECK_LIMIT("enter < /dev/zero", "limit of 64 MB");
    shell("truncate -s 65M journal.txt");
    CHECK_LIMIT("status", "limit of 64 MB");
}

TEST(twenty_thousand_units)
{
    write_scenario("yes '<unit name=\"U\"/>' | head -20001; echo '</side>'");
    CHECK_LIMIT("new other --from big.xml", "limit of 20,000 units");
    shell("{ echo name; yes U | head -20001; } > big.csv; head -20001 big.csv > most.csv");
    CHECK_LIMIT("new other --army big.csv", "limit of 20,000 units");
    CHECK_INT(shell(CAPS "; halfbound new . --army most.csv").status, 0);
    CHECK_LIMIT("add most Another", "limit of 20,000 units");
}

/* A file may be under 64 MB and yet hold millions of things. */
TEST(a_file_packed_with_small_things)
{
    begin_game("ford");
    write_scenario("yes '<unit name=\"U\"/>' | head -3500000; echo '</side>'");
    CHECK_LIMIT("new other --from big.xml", "over the limit");
    write_scenario("yes '<a/>' | head -12000000; echo '</side>'");
    CHECK_LIMIT("new other --from big.xml", "over the limit");
    write_scenario("echo '<unit'; seq -f 'a%.0f=\"\"' 400000; echo '/></side>'");
    CHECK_LIMIT("new other --from big.xml", "500 a tag");
    shell("{ echo name; yes U | head -30000000; } > big.csv");
    CHECK_LIMIT("new other --army big.csv", "limit of 20,000 units");
    shell("{ echo '[a]'; seq -f 'k%%.0f=1' 4000000; } > big.ini");
    CHECK_LIMIT("new other --rules big.ini", "limit of 2000 settings");
}

TEST(a_million_entries)
{
    begin_game("ford");
    shell("yes 'note x' | head -1000001 > many.txt");
    CHECK_LIMIT("enter many.txt", "limit of 1,000,000 entries");
    shell("head -1000000 many.txt >> journal.txt");
    CHECK_LIMIT("note one more", "limit of 1,000,000 entries");
    shell("echo 'note x' >> journal.txt");
    CHECK_LIMIT("status", "limit of 1,000,000 entries");
}

TEST(sixty_four_kilobytes_a_line)
{
    begin_game("ford");
    file_put("long.txt", TEXT("note %s\n", scrap(g_strnfill(64 << 10, 'x'))));
    CHECK_LIMIT("enter long.txt", "limit of 64 KB");
    shell("cat long.txt >> journal.txt");
    CHECK_LIMIT("status", "limit of 64 KB");
}

TEST(nesting_thirty_two_deep)
{
    begin_game("ford");
    write_scenario("yes '<formation name=\"F\">' | head -100000");
    CHECK_LIMIT("new other --from big.xml", "nesting 32 deep");
    shell("{ echo '<form format=\"1\"><body>'; yes '<row>' | head -100000; } > deep.xml");
    CHECK_LIMIT("print sheet --form deep.xml", "nesting 32 deep");
}

TEST(a_quarter_of_a_million_hexes)
{
    write_scenario("echo '</side><side name=\"B\"/><map columns=\"501\" rows=\"500\"/>'");
    CHECK_LIMIT("new other --from big.xml", "limit of 250,000 hexes");
    CHECK_LIMIT("new other --grid 501x500", "limit of 250,000 sectors");
    write_scenario("echo '<force id=\"A1\" at=\"001001\"><unit name=\"U\"/></force></side><side "
                   "name=\"B\"/><map columns=\"500\" rows=\"500\"/>'");
    CHECK_TEXT(shell(CAPS "; halfbound new . --from big.xml && halfbound order A1 500500 then next "
                          "3 && halfbound print map")
                   .err,
               "");
}

TEST(any_doctype)
{
    file_put("bomb.xml", "<!DOCTYPE scenario [<!ENTITY a \"aaaaaaaaaa\"><!ENTITY b "
                         "\"&a;&a;&a;&a;&a;&a;&a;&a;\">]>\n<scenario title=\"&b;\"/>");
    CHECK_LIMIT("new other --from bomb.xml", "DOCTYPE");
}

TEST(the_general_thinks_within_the_cap)
{
    DO("new war --from germany-1813 --seed 1");
    DO("new drou --from river-drou --seed 1");
    CHECK_TEXT(shell(MEMORY_CAP "; halfbound -C war general Coalition then next 3 roll").err, "");
    CHECK_TEXT(shell(MEMORY_CAP
                     "; halfbound -C drou general French skill=master then battle Drou then deploy")
                   .err,
               "");
}
