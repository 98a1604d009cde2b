/* A zip file of XML parts, as workbooks are, through libzip and libxml2. */
#pragma once

#include "base/faults.h"

#include <libxml/tree.h>

enum { PACKAGE_MOST_MEGABYTES = 32, PACKAGE_MOST_BYTES = PACKAGE_MOST_MEGABYTES << 20 };

/* Only its first fault is reported, by the file's name. After that it reads as empty. */
typedef struct Package Package;

bool package_is_zip(GBytes *bytes);

/* It borrows all three. */
Package *package_open(const char *path, GBytes *bytes, Faults *faults);
void package_close(Package *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Package, package_close)

bool package_has(const Package *package, const char *part);

/* The name of its first part that has this ending, and of those the first that is in no folder;
 * or NULL. It lasts as long as the package. */
const char *package_first(const Package *package, const char *ending);

/* NULL after a fault. All that is read of a package counts toward one limit. */
GBytes *package_read(Package *package, const char *part);

/* Calls `visit` for each element of the part whose name is among `whole`, and, without its
 * children, for each whose name is `opening`, which may be NULL. */
typedef void ElementVisitor(void *context, xmlNode *element);
void package_visit(Package *package, const char *part, const char *const *whole,
                   const char *opening, ElementVisitor *visit, void *context);

bool package_failed(const Package *package);
void package_report_damage(Package *package);
void package_report_limit(Package *package, const char *limit);

/* An attribute in any namespace, borrowed; "" if it is absent. */
const char *package_attribute(const xmlNode *element, const char *name);

/* The same as a whole number; `otherwise` if it is none, or is below 0. */
int package_number(const xmlNode *element, const char *name, int otherwise);

/* A zip file of these parts: a name, then its text, and so on to a NULL. NULL after a fault. */
GBytes *package_make(const char *path, const char *const *parts, Faults *faults);
