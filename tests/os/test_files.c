#include "os/files.h"
#include "table.h"

TEST(a_save_gives_way_to_an_editors)
{
    g_autoptr(Faults) faults = faults_new();
    file_put("j.txt", "one\n");
    g_autoptr(Source) source = source_read("j.txt", faults);
    source_insert_lines(source, 2, (const char *[]){"ours", NULL});
    file_put("j.txt", "one\ntheirs\n");
    CHECK(!source_save(source, faults));
    CHECK_HAS(faults_text(faults), "another program saved it");
    CHECK_TEXT(file_text("j.txt"), "one\ntheirs\n");
}

TEST(new_lines_take_the_files_own_ending)
{
    g_autoptr(Source) source = source_from_text("j.txt", "one\r\ntwo");
    source_insert_lines(source, 3, (const char *[]){"three", NULL});
    source_replace_line(source, 1, "1");
    CHECK_TEXT(source->text->str, "1\r\ntwo\r\nthree\r\n");
}

TEST(an_endless_file_is_refused_by_its_limit)
{
    g_autoptr(Faults) faults = faults_new();
    CHECK(files_read("/dev/zero", faults) == NULL);
    CHECK_HAS(faults_text(faults), "64 MB");
}
