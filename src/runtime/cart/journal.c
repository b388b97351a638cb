#include "runtime/cart/journal.h"

#include "runtime/base/bytes.h"

#include <stdlib.h>
#include <string.h>

static size_t size_of(const Save *save) {
    return 2 * sizeof *save + strlen(save->name) + (save->text ? strlen(save->text) : 0);
}

// How many of `by_name` come before the write to that name with that index.
static int rank_of(const Journal *journal, const char *name, int index) {
    int low = 0;
    int high = journal->count;
    while (low < high) {
        int middle = (low + high) / 2;
        int other = journal->by_name[middle];
        int order = strcmp(journal->saves[other].name, name);
        if (order < 0 || (order == 0 && other < index)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void journal_add(Journal *journal, const char *name, const char *text) {
    int index = journal->count;
    int rank = rank_of(journal, name, index);
    journal->saves = grow_array(journal->saves, index, sizeof(Save));
    journal->by_name = grow_array(journal->by_name, index, sizeof(int));
    memmove(journal->by_name + rank + 1, journal->by_name + rank, (index - rank) * sizeof(int));
    journal->by_name[rank] = index;
    journal->saves[index] = (Save){.name = copy_text(name), .text = text ? copy_text(text) : NULL};
    journal->bytes += size_of(&journal->saves[index]);
    journal->count++;
}

void journal_cut(Journal *journal, int count) {
    if (count >= journal->count) return;
    for (int from = 0, to = 0; from < journal->count; from++) {
        if (journal->by_name[from] < count) journal->by_name[to++] = journal->by_name[from];
    }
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
    free(journal->by_name);
    *journal = (Journal){0};
}

Save *journal_find(const Journal *journal, int count, const char *name) {
    int rank = rank_of(journal, name, count);
    if (rank == 0) return NULL;
    Save *save = &journal->saves[journal->by_name[rank - 1]];
    return strcmp(save->name, name) == 0 ? save : NULL;
}

Save *journal_next(const Journal *journal, int count, const char *after) {
    while (true) {
        int rank = rank_of(journal, after, journal->count);
        if (rank == journal->count) return NULL;
        after = journal->saves[journal->by_name[rank]].name;
        Save *save = journal_find(journal, count, after);
        if (save) return save;
    }
}
