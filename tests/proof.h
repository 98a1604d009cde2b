/* Pages as marks, before any PDF: where the ink falls. */
#pragma once

#include "check.h"
#include "print/document.h"

/* A4 and Letter. */
extern const Paper PAPERS[2];

typedef struct {
    GPtrArray *texts; /* each page's, with a space after each piece */
    int faults;       /* marks too near the edge */
    const char *told;
    const Form *form;
} Proof;

void proof_clear(Proof *proof);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Proof, proof_clear)

/* Takes the fields. Fails the test if ink is within 5 mm of the edge, or if any text overlaps
 * other text, leaves the margins or crosses the edge of its card. */
Proof prove(const char *form_path, json_t *fields, Paper paper);

const char *whole_text(const Proof *proof);
