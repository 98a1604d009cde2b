#include "print/document.h"

#include "print/tracings.h"
#include "text/plain.h"

/* By the locale's name, which is there even where the locale itself is not installed. */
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

static double lay_furniture(const Document *document, Section section, const Press *press,
                            int number, int count, Area area)
{
    g_autoptr(json_t) numbers =
        TREE({"page", json_integer(number)}, {"pages", json_integer(count)},
             {"folio", tree_number_if(document->folio > 0, document->folio + number - 1)});
    const Scope outer = {.fields = document->fields};
    return layout_node(press, document->form->sections[section], &(Scope){numbers, .outer = &outer},
                       area);
}

double document_measure(const Document *document, Section section, double width)
{
    /* Its faults are told when it is laid out in earnest. Wide numbers leave room for any. */
    enum { WIDE_NUMBER = 888 };
    g_autoptr(Flow) scratch = flow_new();
    g_autoptr(Faults) unheeded = faults_new();
    const Press press = {document->pdf, scratch, unheeded, document->tracings};
    return lay_furniture(document, section, &press, WIDE_NUMBER, WIDE_NUMBER,
                         (Area){.width = width});
}

void document_furnish(const Document *document, Section section, Flow *page, int number, int count,
                      Area area)
{
    g_autoptr(Faults) told_already = faults_new();
    const Press press = {document->pdf, page, number == 1 ? document->faults : told_already,
                         document->tracings};
    lay_furniture(document, section, &press, number, count, area);
}

void document_make(const Document *document)
{
    g_autoptr(Tracings) tracings = tracings_new();
    Document equipped = *document;
    equipped.tracings = tracings;
    (document->form->sections[SECTION_CARD] ? cards_make : paginate)(&equipped);
}
