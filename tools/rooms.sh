#!/bin/sh
# Checks the include rules of docs/architecture.md: nothing points back up, and the parts that both
# hosts use compile without SDL's headers.
set -u
status=0

# allow FOLDER PATTERN: each #include under the folder must match the pattern.
allow() {
    if grep -rnE '^ *# *include' "$1" --include='*.[ch]' | grep -vE "include +($2)"; then
        echo "$1 may include only: $2"
        status=1
    fi
}

# forbid WHY PATTERN PLACE...
forbid() {
    why=$1
    pattern=$2
    shift 2
    if grep -rnE "$pattern" "$@" --include='*.[ch]' --exclude-dir=node_modules; then
        echo "$why"
        status=1
    fi
}

pure='<(ctype|float|inttypes|limits|math|stdarg|stdbool|stddef|stdint|stdlib|string)\.h>'
portable="$pure|<(stdio|strings)\.h>"
outside='<[A-Za-z_/-]+\.h>'

allow src/toolbox "$pure|\"[a-z_0-9]+\.h\""
below=toolbox
for name in base console formats cart timeline; do
    below="$below|runtime/$name"
    allow src/runtime/$name "$portable|<immintrin\.h>|\"($below)/"
done
allow src/runtime/lua "$portable|<(lua|lualib|lauxlib|zlib)\.h>|\"(toolbox|runtime)/"
below='toolbox|runtime'
for name in figure playback state lesson study storage project link session ui editors; do
    below="$below|studio/$name"
    allow src/studio/$name "$portable|<zlib\.h>|\"(($below)/|studio/host\.h)"
done
allow src/desktop "$outside|\"(toolbox|runtime|studio|desktop)/"
allow src/web/wasm "$portable|<stb_image\.h>|\"(toolbox|runtime|studio|web/wasm)/"
allow carts "$pure|<stdio\.h>|\"(\.\./)?[a-z_0-9/]+\.h\""

forbid "the runtime and the studio have no files or clock" '^[^/]*\b(fopen|time|clock|getenv) *\(' \
    src/runtime src/studio
forbid "only the cart's calls, kinds of cart and a host's escape know the current machine" \
    'cart/current\.h|current_machine' src/runtime/timeline src/studio src/desktop/screens src/desktop/cli
if grep -rnE 'include +"(runtime|base|console|formats|cart|timeline|lua|studio|desktop|web)/' carts |
    grep -vE '"cart/(camera|colors)\.h"'; then
    echo "a cart reaches the console through cart.h and the headers that it may add"
    status=1
fi
# A cart has no clock, no files and no rand(), and stdio only for snprintf and its kin.
forbid "a cart may use only libc's pure functions" \
    '(^|[^a-z_.>])(rand|srand|time|clock|getenv|fopen|printf|fprintf|puts|malloc|calloc) *\(' carts

compile="${CC:-cc} -std=c11 -D_XOPEN_SOURCE=700 -DWARMWHEELS_RUNTIME -Isrc"
$compile -fsyntax-only $(find src/runtime src/studio -name '*.c' ! -path '*/lua/*') || status=1
if $compile -E -dM src/runtime/cart/cart.h | grep -E '^#define [a-z][a-z_0-9]*\(.*(CART_|cart_|peek|poke)'; then
    echo "src/runtime/cart/no_macros.h must undefine each of cart.h's short names"
    status=1
fi
exit $status
