#include "cli/outputs.h"

#include "formats/picture.h"
#include "game/folder.h"
#include "game/game.h"
#include "view/common/tree.h"

static json_t *picture_json(const char *path, int longest, Faults *faults)
{
    g_autoptr(Faults) why = faults_new();
    g_auto(Picture) picture = picture_read(path, longest, why);
    if (!picture.jpeg) {
        faults_warn(faults, IN_FILE(path), "this photograph is left out: %s",
                    ((const Fault *)why->list->pdata[0])->message);
        faults_help(faults, "put it back; or find its line with log, and amend or strike that");
        return json_null();
    }
    return TREE({"width", json_integer(picture.width)}, {"height", json_integer(picture.height)},
                {"jpeg", tree_take(g_base64_encode(g_bytes_get_data(picture.jpeg, NULL),
                                                   g_bytes_get_size(picture.jpeg)))});
}

void attachments_add(json_t *tree, const char *folder, int longest, Faults *faults)
{
    FOR_EACH_JSON (item, tree)
        attachments_add(item, folder, longest, faults);
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (tree, key, member)
        attachments_add(member, folder, longest, faults);
    if (*tree_text(tree, "photo") && json_object_get(tree, "picture")) {
        g_autofree char *path = game_path(folder, tree_text(tree, "photo"));
        json_object_set_new(tree, "picture", picture_json(path, longest, faults));
    }
}
