/* The test runner: run-tests PROGRAM [PART-OF-A-NAME], from the top of the source tree. */
#include "check.h"

#include <CUnit/Basic.h>
#include <glib/gstdio.h>
#include <string.h>

typedef struct {
    const char *file;
    const char *name;
    CU_TestFunc test;
} Enrolled;

static GArray *enrolled;
static GPtrArray *kept;
static char *tree;
static char *program;
static char *scratch;

void check_enrol(const char *file, const char *name, CU_TestFunc test)
{
    if (!enrolled)
        enrolled = g_array_new(FALSE, FALSE, sizeof(Enrolled));
    const Enrolled entry = {file, name, test};
    g_array_append_val(enrolled, entry);
}

void check_that(bool truth, const char *claim, const char *file, int line)
{
    CU_assertImplementation(truth, (unsigned)line, claim, file, "", CU_FALSE);
}

void check_int(gint64 got, gint64 wanted, const char *file, int line)
{
    check_that(
        got == wanted,
        scrap(g_strdup_printf("got %" G_GINT64_FORMAT ", wanted %" G_GINT64_FORMAT, got, wanted)),
        file, line);
}

void check_text(const char *got, const char *wanted, const char *file, int line)
{
    check_that(g_strcmp0(got, wanted) == 0,
               scrap(g_strdup_printf("got\n%s\nwanted\n%s", got, wanted)), file, line);
}

void check_part(const char *text, const char *part, bool wanted, const char *file, int line)
{
    check_that(
        text && (strstr(text, part) != NULL) == wanted,
        scrap(g_strdup_printf("%s \"%s\" in:\n%.2000s", wanted ? "no" : "found", part, text)), file,
        line);
}

const char *scrap(char *text)
{
    g_ptr_array_add(kept, text);
    return text;
}

const char *program_path(void)
{
    return program;
}

const char *in_tree(const char *path)
{
    return scrap(g_build_filename(tree, path, NULL));
}

const char *file_text(const char *path)
{
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? scrap(text) : "";
}

void file_put(const char *path, const char *text)
{
    CHECK(g_file_set_contents(path, text, -1, NULL));
}

void file_edit(const char *path, const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(file_text(path));
    check_that(g_string_replace(text, old, new, 0) == 1,
               scrap(g_strconcat("not once: ", old, NULL)), HERE);
    file_put(path, text->str);
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        remove_tree(scrap(g_build_filename(path, name, NULL)));
    g_remove(path);
}

static void begin_test(void)
{
    kept = g_ptr_array_new_with_free_func(g_free);
    scratch = g_dir_make_tmp("halfbound-test-XXXXXX", NULL);
    if (!scratch || g_chdir(scratch) != 0)
        g_error("no scratch folder");
}

static void end_test(void)
{
    if (g_chdir(tree) == 0)
        remove_tree(scratch);
    g_free(scratch);
    g_ptr_array_unref(kept);
}

int main(int count, char **words)
{
    g_setenv("LC_ALL", "C", TRUE); /* which means A4 */
    if (count < 2 || CU_initialize_registry() != CUE_SUCCESS)
        return 2;
    tree = g_get_current_dir();
    program = g_canonicalize_filename(words[1], tree);
    const char *only = count > 2 ? words[2] : "";
    for (guint i = 0; i < enrolled->len; i++) {
        const Enrolled *entry = &g_array_index(enrolled, Enrolled, i);
        if (!strstr(entry->file, only) && !strstr(entry->name, only))
            continue;
        CU_pSuite suite = CU_get_suite(entry->file);
        if (!suite)
            suite =
                CU_add_suite_with_setup_and_teardown(entry->file, NULL, NULL, begin_test, end_test);
        CU_add_test(suite, entry->name, entry->test);
    }
    CU_basic_set_mode(CU_BRM_NORMAL);
    CU_basic_run_tests();
    /* Its own return value is 0 even when assertions fail. */
    const bool passed = CU_get_number_of_failure_records() == 0 && CU_get_number_of_tests_run() > 0;
    CU_cleanup_registry();
    return passed ? 0 : 1;
}
