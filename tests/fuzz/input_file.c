// Whatever reads as an input file must also survive being written and read again.
#include "runtime/timeline/input_file.h"
#include "tests/fuzz/fuzz.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size), *written = NULL;
    Script script = {0}, again = {0};
    LoadError error;
    if (script_read(&script, "fuzz", text, &error)) {
        snprintf(script.cart, sizeof script.cart, "cart");
        Buffer out = {0};
        script_write(&script, &out);
        written = out.data;
        if (!script_read(&again, "written", written, &error)) abort();
        if (input_log_length(&again.inputs) != input_log_length(&script.inputs)) abort();
    }
    script_free(&script);
    script_free(&again);
    free(written);
    free(text);
    return 0;
}
