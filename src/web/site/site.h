// What the files of the site's generator share.
#ifndef SITE_SITE_H
#define SITE_SITE_H

#include "desktop/outputs/run.h"
#include "desktop/outputs/template.h"
#include "studio/lesson/course.h"

_Noreturn void site_stop(const LoadError *error);

// Where a file of the site lies, in new memory.
char *site_path(const char *name);

// Writes a file of the site, and empties the buffer.
void site_save(const char *name, Buffer *text);

// Makes a file of the repository one of the site.
void site_copy(const char *path, const char *name);

// Fills in a file of src/web/site/templates, as in RENDER("hint", {"title", "Hint 1"}). The
// generator ends within seconds, so neither these texts nor its others are freed.
#define RENDER(name, ...) site_render(name, (TemplateValue[]){__VA_ARGS__, {0}})
const char *site_render(const char *name, const TemplateValue *values);

// Writes NAME.html: the site's header and footer around `main`. `script` is the name of its code.
typedef struct {
    const char *name, *title, *description, *script, *main;
} SitePage;
void site_save_page(SitePage page);

// ---- site_lesson.c

// A step's formula, with a machine's numbers.
const char *formula_html(const char *marked_up, const Machine *machine);

// A lesson's page, and the sources that its editor opens. The machine stands at the lesson's
// picture.
void write_lesson_page(const Lesson *lesson, const Machine *machine);

// Prose and code on the lesson's page that is being written.
const char *paragraphs_html(const char *prose);
const char *code_html(const char *heading, TextSlice code);

// ---- site_task.c

const char *tasks_html(const Lesson *lesson);
void write_toolbox_page(void);

// ---- site_make.c

void write_make_pages(void);

#endif
