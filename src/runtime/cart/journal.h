// A cart's saves as a list of writes, in order. A moment of the run sees only the writes up to its
// own count, so going back also takes back what was saved.
#ifndef CART_JOURNAL_H
#define CART_JOURNAL_H

#include <stdbool.h>
#include <stddef.h>

enum { SAVE_NAME_LIMIT = 80, SAVE_LIMIT = 1 << 20 }; // bytes

typedef struct {
    char *name;
    char *text;  // NULL: deleted
    bool read;   // a recording needs it
    bool listed; // a recording needs its name
} Save;

// All zeros is empty.
typedef struct {
    Save *saves;
    int *by_name; // their indexes, in the order of their names and then of their writing
    int count;
    int at_start; // how many were there before the run
    size_t bytes;
} Journal;

// Copies both texts.
void journal_add(Journal *journal, const char *name, const char *text);

// Forgets all but the first count writes.
void journal_cut(Journal *journal, int count);
void journal_free(Journal *journal);

// The latest write to a name among the first count, or NULL.
Save *journal_find(const Journal *journal, int count, const char *name);

// The same for the first name that follows another in byte order.
Save *journal_next(const Journal *journal, int count, const char *after);

#endif
