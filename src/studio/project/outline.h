// The names that a cart's own code defines, for an editor's outline, hints and "go to definition".
#ifndef PROJECT_OUTLINE_H
#define PROJECT_OUTLINE_H

#include "studio/lesson/api_help.h"
#include "studio/project/project.h"

typedef enum { SYMBOL_FUNCTION, SYMBOL_PROTOTYPE, SYMBOL_OTHER, SYMBOL_FIELD } SymbolKind;

typedef struct {
    ApiEntry help; // its name, how it is declared, and its comment
    SymbolKind kind;
    const Document *document;
    int line; // from 1
} Symbol;

// All zeros is empty. The symbols are in the order of the files and their lines.
typedef struct {
    Symbol *symbols;
    int count;
} Outline;

// Adds the symbols of one text, which is C or Lua by its document's name.
void outline_add(Outline *outline, const Document *document);

// Replaces the outline with that of all a project's code.
void outline_read(Outline *outline, const Project *project);
void outline_free(Outline *outline);

// The definition of a name, or NULL. One in the given document comes first, and a prototype last.
const Symbol *outline_find(const Outline *outline, TextSlice name, bool is_field,
                           const Document *near);

// The help for the call whose brackets a place in a text is in, whether the function is the cart's
// own or the console's; and which of its arguments that is, from 0.
const ApiEntry *outline_call_around(const Outline *outline, const Document *document, int place,
                                    int *argument);

#endif
