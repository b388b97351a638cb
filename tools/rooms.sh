#!/bin/sh
# Checks the include rules of docs/architecture.md: nothing points back up.
set -u
status=0

# room FOLDER ALLOWED: each #include under the folder must match the pattern.
room() {
    if grep -rnE '^ *# *include' "$1" --include='*.[ch]' | grep -vE "include +($2)"; then
        echo "$1 may include only: $2"
        status=1
    fi
}

pure='<(ctype|float|inttypes|limits|math|stdarg|stdbool|stddef|stdint|stdlib|string)\.h>'
own='"[a-z_0-9]+\.h"'
outside='<[A-Za-z_/]+\.h>'
standard="$pure|<(setjmp|signal|stdatomic|stdio|strings)\.h>"

room src/toolbox "$pure|$own"
room src/console "$pure|<immintrin\.h>|\"console/"
room src/cart "$standard|\"(cart|formats|console|base|toolbox)/"
room src/timeline "$standard|\"(timeline|cart|console|toolbox)/"
room src/host "$outside|\"(host|timeline|cart|console|toolbox)/"
room src/shell "$outside|\"(shell|host|timeline|cart|console|toolbox)/"
room src/lua "$standard|<(lua|lualib|lauxlib|zlib)\.h>|\"(lua|cart|console|toolbox)/"
room carts "$pure|<stdio\.h>|\"(\.\./)?[a-z_0-9/]+\.h\""
if grep -rnE 'include +"(cart|console|timeline|host|shell|lua)/' carts | grep -vE '"cart/(camera|colors)\.h"'; then
    echo "a cart reaches the console through cart.h alone"
    status=1
fi

# A cart has no clock, no files and no rand(), and stdio only for snprintf and its kin.
if grep -rnwE '(rand|srand|time|clock|getenv|fopen|printf|fprintf|puts|malloc|calloc) *\(' carts --include='*.[ch]'; then
    echo "a cart may use only libc's pure functions"
    status=1
fi
exit $status
