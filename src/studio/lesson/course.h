// The lessons of all the built-in carts, in the order of the course. The games are among them too,
// as lessons without a chapter.
#ifndef LESSON_COURSE_H
#define LESSON_COURSE_H

#include "runtime/cart/built_in.h"
#include "studio/lesson/task.h"

enum { MAX_LESSONS = 64 };

// One for each built-in cart, ending with one that has no name. Call it once before any thread
// starts.
const Lesson *lessons(void);

// NULL for NULL.
const Lesson *lesson_of(const BuiltIn *built_in);

// A cart that is a lesson, in any letter case; else NULL, and an error that names the nearest.
const Lesson *lesson_named(const char *name, LoadError *error);

// The lesson before (-1) or after (+1), or NULL.
const Lesson *lesson_beside(const Lesson *lesson, int step);

// Whether a game of their own is what a reader does next: the last chapter is optional.
bool lesson_ends_course(const Lesson *lesson);

// The lesson that a user's cart says it is a copy or the exercise of, or NULL.
const Lesson *lesson_behind(const Cart *cart);

// A lesson's task of some kind. Its game is the one that ends its chapter.
Task task_of_lesson(const char *name, TaskKind kind, LoadError *error);

// The task that a compiled cart is.
Task task_of_cart(const Cart *cart);

// The task that a source file says it is: with `.exercise = "NAME"`, `CART_PROBLEM("NAME")` or
// `CART_GAME("NAME")`.
Task task_named_in(const char *source);

#endif
