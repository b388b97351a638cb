// Writes a cart of the user's own: from a starter, as a copy of a lesson, or as one of a lesson's
// tasks.
#ifndef PROJECT_NEW_CART_H
#define PROJECT_NEW_CART_H

#include "studio/lesson/course.h"
#include "studio/project/program.h"

// Each is in assets/starters, in C and in Lua.
typedef struct {
    const char *name, *title;
    bool is_folder; // in C
} Starter;
enum { STARTER_COUNT = 3 };
extern const Starter STARTERS[STARTER_COUNT];

// The starter with which the course ends. It is offered there, and not among the others.
#define OWN_GAME "own"

typedef struct {
    const Lesson *lesson; // which may be a game's; NULL for a starter
    bool is_task;
    TaskKind kind;       // of that task
    const char *starter; // "blank" if NULL, "game", or "own", with which the course ends
    const char *toolbox; // for "own": the folder of the reader's functions, or NULL
} Template;

// The template that `--from` names: a starter, a lesson or a built-in game.
bool template_named(Template *template, const char *name, LoadError *error);

// What `warmwheels run` takes for the cart of that name: NAME.c, NAME.lua if it was named so, or a
// folder if the starter or lesson is one. In new memory.
char *new_cart_path(const char *name, Template template);

// Writes the cart and its assets, or nothing if one of them exists.
bool new_cart(const char *name, Template template, LoadError *error);

// Writes a copy of a built-in or binary cart in the same way, and gives its path in new memory, or
// NULL.
char *new_cart_copy(const char *name, const Program *program, LoadError *error);

#endif
