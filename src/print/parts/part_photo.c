#include "print/parts/parts.h"

#include "view/common/tree.h"

#include <math.h>

double part_photo(const Drawing *drawing)
{
    const json_t *picture = scope_find(drawing->scope, "picture");
    if (!json_is_object(picture))
        return 0;
    const Area at = drawing->area;
    const double scale =
        fmin(at.width / tree_int(picture, "width"), at.height / tree_int(picture, "height"));
    const double width = scale * tree_int(picture, "width");
    const Area area = {at.x + (at.width - width) / 2, at.y, width,
                       scale * tree_int(picture, "height")};
    flow_copy(drawing->context->flow,
              &(Mark){MARK_PICTURE, area, .fill = NO_SHADE, .text = tree_text(picture, "jpeg")}, 0);
    return area.height;
}
