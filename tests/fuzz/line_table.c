#include "studio/playback/line_table.h"
#include "tests/fuzz/fuzz.h"

// The bytes are read as a whole table, and as the program of a unit with a sound header.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char HEADER[] = "\xFF\xFF\0\0\4\0\x1D\0\0\0\1\1\1\xFB\x0E\x0D"
                                 "\0\1\1\1\1\0\0\0\1\0\0\1a\0\0b.c\0\1\0\0";
    char site[64];
    line_table_find((Bytes){(const char *)data, size}, 100, site, sizeof site);
    Buffer table = {0};
    buffer_add(&table, HEADER, sizeof HEADER);
    buffer_add(&table, data, size < 256 ? size : 256);
    line_table_find((Bytes){table.data, table.size}, 100, site, sizeof site);
    free(table.data);
    return 0;
}
