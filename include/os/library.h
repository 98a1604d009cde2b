/* Loading a shared library when it is first needed, so that other commands do not wait for it. */
#pragma once

#include "base/faults.h"

/* A function of the library, and where its address is to be put. */
typedef struct {
    const char *name;
    void *address;
} LibraryFunction;

/* For a list of functions that is a macro taking a macro: these declare the members of a struct
 * with the functions' own names and types, and the rows that fill one called `library`. */
#define LIBRARY_MEMBER(function) __typeof__(function) *(function);
#define LIBRARY_ROW(function) {#function, &library.function},

typedef struct {
    const char *file;                 /* such as libzip.so.4 */
    const char *purpose;              /* what cannot be done without it */
    const LibraryFunction *functions; /* they end with one that has no name */
} Library;

/* False, with an error at `path`, if it or one of its functions is missing. It is never unloaded.
 */
bool library_load(Library library, const char *path, Faults *faults);
