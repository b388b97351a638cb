#!/bin/sh
# Writes the C table of base/embedded.h or of cart/built_in.h. The assembler reads the files' bytes.
#     embed.sh files BUILD_FOLDER FILE...
#     embed.sh carts NAME=MAIN_FILE...
# A file in the build folder is known by its path within that.
set -eu

if [ "$1" = carts ]; then
    shift
    echo '#include "runtime/cart/built_in.h"'
    for cart; do echo "extern const Cart built_in_${cart%%=*}_cart;"; done
    echo 'const BuiltIn *const BUILT_INS = (const BuiltIn[]){'
    for cart; do echo "    {\"${cart%%=*}\", \"${cart#*=}\", &built_in_${cart%%=*}_cart},"; done
    echo '    {0}};'
    exit
fi

build=$2
shift 2
cat <<'END'
#include "runtime/base/embedded.h"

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
