#!/bin/sh
# Writes the C tables of base/embedded.h and cart/built_in.h.
#     embed.sh BUILD_FOLDER 'NAME=MAIN_FILE ...' FILE...
# A file in the build folder is known by its path within that.
set -eu
build=$1
carts=$2
shift 2

echo '#include "cart/built_in.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const char file_$number[] = \"\""
    od -An -v -to1 "$file"
    echo ';'
done | sed '/^ /{s/ *$//; s/  */\\/g; s/.*/"&"/;}'

echo 'static const EmbeddedFile FILES[] = {'
number=0
for file; do
    number=$((number + 1))
    echo "    {\"${file#"$build"/}\", {file_$number, sizeof file_$number - 1}},"
done
echo '    {0}};'
echo 'const EmbeddedFile *embedded_files(void) { return FILES; }'

for cart in $carts; do echo "extern const Cart built_in_${cart%%=*}_cart;"; done
echo 'const BuiltIn BUILT_INS[] = {'
for cart in $carts; do echo "    {\"${cart%%=*}\", \"${cart#*=}\", &built_in_${cart%%=*}_cart},"; done
echo '    {0}};'
