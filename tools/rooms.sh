#!/bin/sh
# Checks the include rules of docs/architecture.md: nothing points back up, and the rooms that both
# hosts use compile without SDL's headers.
set -u
status=0

# room FOLDER ALLOWED: each #include under the folder must match the pattern.
room() {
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
    if grep -rnE "$pattern" "$@" --include='*.[ch]'; then
        echo "$why"
        status=1
    fi
}

pure='<(ctype|float|inttypes|limits|math|stdarg|stdbool|stddef|stdint|stdlib|string)\.h>'
portable="$pure|<(stdio|strings)\.h>"
outside='<[A-Za-z_/-]+\.h>'

room src/toolbox "$pure|\"[a-z_0-9]+\.h\""
below=toolbox
for name in base console formats cart timeline playback lesson; do
    below="$below|$name"
    room src/$name "$portable|<immintrin\.h>|\"($below)/"
done
room src/lua "$portable|<(lua|lualib|lauxlib|zlib)\.h>|\"(lua|cart|formats|console|base|toolbox)/"
[ ! -d src/web ] || room src/web "$portable|\"($below|lua|web)/"
for name in desktop shell cli; do
    below="$below|$name"
    room src/$name "$outside|\"($below)/|\"lua/lua_cart\.h\""
done
room carts "$pure|<stdio\.h>|\"(\.\./)?[a-z_0-9/]+\.h\""

portable_rooms='src/base src/console src/formats src/cart src/timeline src/playback src/lesson'
forbid "a portable room has no files or clock" '\b(fopen|time|clock|getenv) *\(' $portable_rooms
forbid "only the cart room, kinds of cart and a host's escape know the current machine" \
    'cart/current\.h|current_machine' src/timeline src/playback src/lesson src/shell src/cli
if grep -rnE 'include +"(base|console|formats|cart|timeline|playback|lesson|desktop|shell|lua)/' carts |
    grep -vE '"cart/(camera|colors)\.h"'; then
    echo "a cart reaches the console through cart.h and the headers that it may add"
    status=1
fi
# A cart has no clock, no files and no rand(), and stdio only for snprintf and its kin.
forbid "a cart may use only libc's pure functions" \
    '(^|[^a-z_.>])(rand|srand|time|clock|getenv|fopen|printf|fprintf|puts|malloc|calloc) *\(' carts

compile="${CC:-cc} -std=c11 -D_XOPEN_SOURCE=700 -DWARMWHEELS_RUNTIME -Isrc"
$compile -fsyntax-only $(find $portable_rooms -name '*.c') || status=1
if $compile -E -dM -Isrc src/cart/cart.h | grep -E '^#define [a-z][a-z_0-9]*\(.*(CART_|cart_|peek|poke)'; then
    echo "src/cart/no_macros.h must take back each of cart.h's short names"
    status=1
fi
exit $status
