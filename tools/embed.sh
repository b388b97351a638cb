#!/bin/sh
# Writes the C tables of base/embedded.h and cart/built_in.h. The assembler reads the files' bytes.
#     embed.sh BUILD_FOLDER 'NAME=MAIN_FILE ...' FILE...
# A file in the build folder is known by its path within that.
set -eu
build=$1
carts=$2
shift 2

cat <<'END'
#include "runtime/cart/built_in.h"

// A zero follows the bytes, so that a text can be read in place.
#ifdef __APPLE__
#define READ_ONLY ".const_data"
#else
#define READ_ONLY ".section .rodata"
#endif
#define EMBED(name, path)                                                      \
    extern const char name[] __asm__(#name) __attribute__((visibility("hidden"))); \
    __asm__(READ_ONLY "\n" #name ": .incbin \"" path "\"\n.byte 0\n.text");

END
wc -c "$@" | sed '$d' | awk -v build="$build/" '
    { print "EMBED(file_" NR ", \"" $2 "\")" }
    { name = index($2, build) == 1 ? substr($2, length(build) + 1) : $2 }
    { rows = rows "    {\"" name "\", {file_" NR ", " $1 "}},\n" }
    END { print "static const EmbeddedFile FILES[] = {\n" rows "    {0}};" }'
echo 'const EmbeddedFile *embedded_files(void) { return FILES; }'

for cart in $carts; do echo "extern const Cart built_in_${cart%%=*}_cart;"; done
echo 'const BuiltIn BUILT_INS[] = {'
for cart in $carts; do echo "    {\"${cart%%=*}\", \"${cart#*=}\", &built_in_${cart%%=*}_cart},"; done
echo '    {0}};'
