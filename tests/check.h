/* Declaring tests, and assertions that show the value they got, which CUnit's do not. */
#pragma once

#include <CUnit/CUnit.h>
#include <glib.h>
#include <stdbool.h>

/* A test joins the suite named for its file, and runs in a scratch folder of its own. */
#define TEST(name)                                              \
    static void name(void);                                     \
    __attribute__((constructor)) static void enrol_##name(void) \
    {                                                           \
        check_enrol(__FILE__, #name, name);                     \
    }                                                           \
    static void name(void)

#define HERE __FILE__, __LINE__
#define CHECK(truth) check_that(truth, #truth, HERE)
#define CHECK_INT(got, wanted) check_int((gint64)(got), (gint64)(wanted), HERE)
#define CHECK_TEXT(got, wanted) check_text(got, wanted, HERE)
#define CHECK_HAS(text, part) check_part(text, part, true, HERE)
#define CHECK_LACKS(text, part) check_part(text, part, false, HERE)

void check_enrol(const char *file, const char *name, CU_TestFunc test);
void check_that(bool truth, const char *claim, const char *file, int line);
void check_int(gint64 got, gint64 wanted, const char *file, int line);
void check_text(const char *got, const char *wanted, const char *file, int line);
void check_part(const char *text, const char *part, bool wanted, const char *file, int line);

/* Frees `text` when the test ends, and returns it. */
const char *scrap(char *text);
#define TEXT(...) scrap(g_strdup_printf(__VA_ARGS__))

/* The built program, and a path in the source tree. */
const char *program_path(void);
const char *in_tree(const char *path);

/* A whole file; "" if it cannot be read. */
const char *file_text(const char *path);
void file_put(const char *path, const char *text);

/* Replaces the one place where `old` stands, as a player with an editor would. */
void file_edit(const char *path, const char *old, const char *new);
