// Fills in the HTML templates of the site and of an exported page. The syntax is Mustache's:
//     {{name}}                 the value, as text
//     {{{name}}}               the value, which is HTML already
//     {{#name}} ... {{/name}}  what lies between, unless the value is empty
#ifndef OUTPUTS_TEMPLATE_H
#define OUTPUTS_TEMPLATE_H

#include "runtime/base/bytes.h"

typedef struct {
    const char *name, *value;
} TemplateValue;

// The values end with {0}. A name that is not among them counts as empty.
void template_fill(Buffer *out, const char *html, const TemplateValue *values);

#endif
