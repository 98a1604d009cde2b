#include "os/library.h"

#include <dlfcn.h>
#include <string.h>

bool library_load(Library library, const char *path, Faults *faults)
{
    void *handle = dlopen(library.file, RTLD_LAZY);
    bool whole = handle != NULL;
    for (const LibraryFunction *function = library.functions; whole && function->name; function++) {
        void *address = dlsym(handle, function->name);
        memcpy(function->address, &address, sizeof address);
        whole = address != NULL;
    }
    if (!whole) {
        faults_error(faults, IN_FILE(path), "%s needs the library %s, which cannot be loaded",
                     library.purpose, library.file);
        faults_help(faults, "install it, or Halfbound again (%s)", dlerror());
    }
    return whole;
}
