#!/bin/sh
# Installs twice and uses what was installed: from this folder's own build, and from the source
# archive, which is built with only SDL2 and SDL2_mixer and then removed. In a git repository the
# archive is made from a clone, so that a file which was never committed is missed.
set -eu
place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT

# install_as NAME MAKE_ARGUMENTS...: stages the files, and then moves them to their prefix.
install_as() {
    prefix=$place/$1
    shift
    $MAKE -s "$@" PREFIX="$prefix" install DESTDIR="$place/staged" >/dev/null
    cp -R "$place/staged$prefix" "$prefix"
    $MAKE -s "$@" PREFIX="$prefix" uninstall DESTDIR="$place/staged"
    [ -z "$(find "$place/staged" -type f)" ] || { echo "uninstall left files behind"; exit 1; }
    rm -rf "$place/staged"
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

origin=.
if [ -e .git ]; then
    origin=$place/clone
    git clone -q . "$origin"
fi
$MAKE -s -C "$origin" dist BUILD="$place/dist" >/dev/null
mkdir "$place/source"
tar -C "$place/source" --strip-components=1 -xzf "$place"/dist/*.tar.gz
install_as archive -C "$place/source" BUILD=build CFLAGS=-O0 WITHOUT="libpng giflib lua stb"
rm -rf "$place/source" "$place/clone"
use_it archive
says_missing libpng drift --screenshot "$place/a.png"
says_missing giflib drift --gif "$place/a.gif"
says_missing Lua tests/data/lua/paint.lua
"$place/archive/bin/warmwheels" share assets/starters/blank.c --site https://example.org/ 2>&1 |
    grep -q "make setup web"

# The program is built, and other tests may be running it, so it must not be linked again.
install_as build --old-file="$PROGRAM"
use_it build
