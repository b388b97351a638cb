// Finds the few items of a long list that may be near a place. The land is cut into upright and
// level bands, and each band has a bit for every item that reaches into it. Items come out in the
// list's own order, so using the index changes no result.
#ifndef RACE_ITEM_INDEX_H
#define RACE_ITEM_INDEX_H

#include "track.h"

enum { BAND_SIZE = 64, BAND_COUNT = TRACK_EXTENT / BAND_SIZE }; // pixels, bands each way
enum { INDEX_WORDS = MAX_THINGS / 64 };

typedef struct {
    uint64_t columns[BAND_COUNT][INDEX_WORDS], rows[BAND_COUNT][INDEX_WORDS];
    int word_count; // that are in use
} ItemIndex;

void item_index_build(ItemIndex *index, const Item *items, int count);

// Lists all the items that touch a circle, and some that do not. Gives how many.
int item_index_find(const ItemIndex *index, Circle range, int found[MAX_THINGS]);

#endif
