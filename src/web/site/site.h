// What the files of the site's generator share.
#ifndef SITE_SITE_H
#define SITE_SITE_H

#include "studio/lesson/course.h"
#include "studio/session/run.h"

// Writes a file of the site, and empties the buffer.
void site_save(const char *name, Buffer *text);

// Begins and ends a page. `script` is the name of its code.
void page_begin(Buffer *out, const char *title, const char *description, const char *script);
void page_end(Buffer *out, const char *name);

// The element that a cart plays in. Until it does, and without scripts, it has the cart's picture.
void write_player(Buffer *out, const Lesson *lesson, const char *attributes);

// A lesson's page, and the sources that its editor opens. The machine stands at the lesson's
// picture.
void write_lesson_page(const Lesson *lesson, const Machine *machine);

#endif
