/* The chronicle's sentences for a mobilization. */
#pragma once

#include "view/prose/writer.h"

/* The plans that were taken up, each army's first muster, the invasion and the first news of it. */
void musters_tell(Writer *writer);
