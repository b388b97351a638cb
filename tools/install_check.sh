#!/bin/sh
# Installs from the source archive and from a git clone, removes the sources, and uses what was
# installed. The archive is built with only SDL2 and SDL2_mixer.   install_check.sh ARCHIVE
set -eu
place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT

# build_and_install NAME [VARIABLE=VALUE]: from $place/source, staged and then moved to its prefix.
build_and_install() {
    prefix=$place/$1
    shift
    set -- -s -C "$place/source" BUILD=build PREFIX="$prefix" CFLAGS=-O1 "$@"
    $MAKE "$@" install DESTDIR="$place/staged" >/dev/null
    cp -R "$place/staged$prefix" "$prefix"
    $MAKE "$@" uninstall DESTDIR="$place/staged"
    [ -z "$(find "$place/staged" -type f)" ] || { echo "uninstall left files behind"; exit 1; }
    rm -rf "$place/source" "$place/staged"
}

use_it() (
    prefix=$place/$1
    PATH=$prefix/bin:$PATH
    mkdir "$prefix.home" && cd "$prefix.home"
    warmwheels run drift --headless --watch-csv drift.csv
    grep -q '^600,' drift.csv
    warmwheels run race --headless --frames 20000 --set track=harbour --set players=0 --set laps=1 |
        grep -q '^result place=1'
    warmwheels new mycar --from sprite >/dev/null
    [ "$(warmwheels check mycar.c)" = ok ]
    for file in man/man1/warmwheels.1 applications/warmwheels.desktop \
        icons/hicolor/scalable/apps/warmwheels.svg; do
        [ -s "$prefix/share/$file" ]
    done
    cat >east.c <<'END'
#include <stdio.h>
#include <warmwheels/toolbox/toolbox.h>

int main(void) {
    Vec2 east = vec2_rotate(vec2(0, -10), PI / 2);
    printf("%.0f %.2f\n", east.x, vec2_angle(east));
    return 0;
}
END
    cc east.c $(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs warmwheels-toolbox)
    [ "$(./a.out)" = "10 1.57" ]
    echo "  ok installed from the $1"
)

# says_missing LIBRARY ARGUMENTS...
says_missing() {
    library=$1
    shift
    "$place/archive/bin/warmwheels" run --headless "$@" 2>&1 | grep -q "has no $library"
}

mkdir "$place/source"
tar -C "$place/source" --strip-components=1 -xzf "$1"
build_and_install archive WITHOUT="libpng giflib lua stb"
use_it archive
says_missing libpng drift --screenshot "$place/a.png"
says_missing giflib drift --gif "$place/a.gif"
says_missing Lua tests/data/lua/paint.lua

if [ -e .git ]; then
    git clone -q . "$place/source"
    build_and_install clone
    use_it clone
fi
