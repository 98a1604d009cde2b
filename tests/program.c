#include "program.h"

#include "view/common/tree.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

Run shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *script = g_strconcat("halfbound() { \"$0\" \"$@\"; }\n", line, NULL);
    const char *words[] = {"/bin/sh", "-c", script, program_path(), NULL};
    char *out = NULL;
    char *err = NULL;
    int status = -1;
    CHECK(g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, &err, &status,
                       NULL));
    return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : -1, scrap(out), scrap(err)};
}

void begin_game(const char *name)
{
    const Run run =
        shell("halfbound new . --seed 1 --from '%s/%s.xml'", in_tree("tests/files"), name);
    CHECK_TEXT(run.err, "");
}

Run program_do(const char *words, const char *file, int line)
{
    const Run run = shell("halfbound %s", words);
    check_that(run.status == 0,
               scrap(g_strdup_printf("%s: exit %d\n%s", words, run.status, run.err)), file, line);
    return run;
}

void program_refused(const char *words, const char *message, const char *file, int line)
{
    const char *before = file_text("journal.txt");
    const Run run = shell("halfbound %s", words);
    check_int(run.status, 1, file, line);
    check_part(run.err, message, true, file, line);
    check_part(run.err, "\nhelp: ", true, file, line);
    check_text(file_text("journal.txt"), before, file, line);
}

static json_t *member(json_t *parent, const char *key)
{
    if (!json_is_array(parent))
        return json_object_get(parent, key);
    FOR_EACH_JSON (item, parent)
        if (strcmp(tree_text(item, json_object_get(item, "id") ? "id" : "name"), key) == 0)
            return item;
    return g_ascii_isdigit(*key) ? json_array_get(parent, (size_t)g_ascii_strtoull(key, NULL, 10))
                                 : NULL;
}

const char *json_at(const char *words, const char *path)
{
    g_autoptr(json_t) answer = json_loads(shell("halfbound --json %s", words).out, 0, NULL);
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    json_t *value = answer;
    for (int i = 0; keys[i]; i++)
        value = member(value, keys[i]);
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
    const char *kept = scrap(g_strdup(text ? text : "(absent)"));
    free(text);
    return kept;
}

const char *status_of(const char *path)
{
    return json_at("status",
                   g_ascii_islower(*path) ? path : scrap(g_strconcat("units.", path, NULL)));
}

const char *pdf_text(const char *path)
{
    CHECK_INT(shell("qpdf --check '%s'", path).status, 0);
    const Run run = shell("pdftotext -raw '%s' - | tr '\\n\\f' '  '", path);
    CHECK_TEXT(run.err, "");
    return run.out;
}
