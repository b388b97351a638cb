#include "item_index.h"

// The outermost bands reach on for ever.
static int band_of(float coordinate) {
    return (int)clamp(coordinate / BAND_SIZE, 0, BAND_COUNT - 1);
}

static void mark(uint64_t bands[BAND_COUNT][INDEX_WORDS], float middle, float reach, int item) {
    for (int band = band_of(middle - reach); band <= band_of(middle + reach); band++)
        bands[band][item / 64] |= (uint64_t)1 << item % 64;
}

void item_index_build(ItemIndex *index, const Item *items, int count) {
    memset(index, 0, sizeof *index);
    index->word_count = (count + 63) / 64;
    for (int i = 0; i < count; i++) {
        float reach = track_thing_radius(&items[i]) + 1; // a pixel more, against rounding
        mark(index->columns, items[i].at.x, reach, i);
        mark(index->rows, items[i].at.y, reach, i);
    }
}

static uint64_t gather(const uint64_t bands[BAND_COUNT][INDEX_WORDS], int first, int last,
                       int word) {
    uint64_t bits = 0;
    for (int band = first; band <= last; band++) bits |= bands[band][word];
    return bits;
}

int item_index_find(const ItemIndex *index, Circle range, int found[MAX_THINGS]) {
    int left = band_of(range.centre.x - range.radius);
    int right = band_of(range.centre.x + range.radius);
    int top = band_of(range.centre.y - range.radius);
    int bottom = band_of(range.centre.y + range.radius);
    int count = 0;
    for (int word = 0; word < index->word_count; word++) {
        uint64_t bits =
            gather(index->columns, left, right, word) & gather(index->rows, top, bottom, word);
        for (; bits; bits &= bits - 1)
            found[count++] = 64 * word + __builtin_ctzll(bits); // the lowest bit
    }
    return count;
}
