#include "print/pages.h"

#include "print/parts/part_cache.h"

void make_pages(const Document *document)
{
    g_autoptr(PartCache) part_cache = part_cache_new();
    Document equipped = *document;
    equipped.part_cache = part_cache;
    guint items = 0;
    equipped.items = &items;
    (document->form->sections[SECTION_CARD] ? cards_make : paginate)(&equipped);
}
