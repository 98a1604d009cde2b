#include "print/document.h"

#include "base/text.h"

/* The paper for the locale's name, which is set even where the locale itself is not installed. */
static PaperSize local_size(void)
{
    const char *locale = NULL;
    for (const char *const *name = NAMES("LC_ALL", "LC_PAPER", "LANG");
         *name && (!locale || !*locale); name++)
        locale = g_getenv(*name);
    return locale && g_regex_match_simple("_(US|CA|MX|PH|PR|CL|CO|CR|GT|NI|PA|SV|VE)\\b", locale,
                                          G_REGEX_RAW, 0)
               ? PAPER_LETTER
               : PAPER_A4;
}

Paper paper_of(PaperSize size)
{
    static const Paper papers[] = {[PAPER_A4] = {210 * MILLIMETRE, 297 * MILLIMETRE},
                                   [PAPER_LETTER] = {8.5 * INCH, 11 * INCH},
                                   [PAPER_A3] = {297 * MILLIMETRE, 420 * MILLIMETRE}};
    return papers[size == PAPER_AUTO ? local_size() : size];
}

LayoutContext document_context(const Document *document, Flow *flow, Faults *faults)
{
    return (LayoutContext){
        document->metrics, flow, faults, document->part_cache, document->progress,
        document->items,   NULL};
}
