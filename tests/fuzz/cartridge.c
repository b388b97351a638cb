// TIC-80's carts, in both formats. Their code is not run.
#include "runtime/lua/cartridge.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Cartridge cartridge;
    char *bytes = fuzz_text(data, size);
    LoadError error;
    for (int is_binary = 0; is_binary < 2; is_binary++) {
        memset(cartridge.code, 0, sizeof cartridge.code);
        cartridge_read(&cartridge, is_binary ? "fuzz.tic" : "fuzz.lua", (Bytes){bytes, size},
                       &error);
    }
    free(bytes);
    return 0;
}
