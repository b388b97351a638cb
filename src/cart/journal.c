#include "cart/journal.h"

#include "base/bytes.h"

#include <stdlib.h>
#include <string.h>

static size_t size_of(const Save *save) {
    return 2 * sizeof *save + strlen(save->name) + (save->text ? strlen(save->text) : 0);
}

void journal_add(Journal *journal, const char *name, const char *text) {
    Save save = {.name = allocated(strdup(name)), .text = text ? allocated(strdup(text)) : NULL};
    journal->saves = grow_array(journal->saves, journal->count, sizeof save);
    journal->saves[journal->count++] = save;
    journal->bytes += size_of(&save);
}

void journal_cut(Journal *journal, int count) {
    while (journal->count > count) {
        Save *save = &journal->saves[--journal->count];
        journal->bytes -= size_of(save);
        free(save->name);
        free(save->text);
    }
}

void journal_free(Journal *journal) {
    journal_cut(journal, 0);
    free(journal->saves);
    *journal = (Journal){0};
}

Save *journal_find(const Journal *journal, int count, const char *name) {
    for (int i = count - 1; i >= 0; i--) {
        if (strcmp(journal->saves[i].name, name) == 0) return &journal->saves[i];
    }
    return NULL;
}
