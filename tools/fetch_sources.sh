#!/bin/sh
# Unpacks the sources of Lua 5.3 and zlib, from Debian's source packages, into FOLDER/lua and
# FOLDER/zlib. It uses the machine's own mirrors, through lists of its own, and needs no root. Only the
# makers' own archives are unpacked, to which the security suites add nothing, so those are left out.
set -eu
mkdir -p "$1/apt/lists/partial" "$1/apt/parts" "$1/apt/cache"
cd "$1"
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
    grep -qsE '^[^#]*(debian|ubuntu)' "$list" || continue
    case $list in
    *.sources) awk -v RS= -v ORS='\n\n' '!/-security/' "$list" | sed 's/^Types:.*/Types: deb-src/' ;;
    *.list) sed -n '/-security/d; s/^deb /deb-src /p' "$list" ;;
    *) continue ;;
    esac >"apt/parts/$(basename "$list")"
done
apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$PWD/apt/parts" \
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}
apt update || echo "Some package lists could not be fetched; trying without them" >&2
apt source --download-only lua5.3 zlib >/dev/null
for name in lua zlib; do
    mkdir -p "$name"
    tar -C "$name" --strip-components=1 -xf "$(ls "$name"*.orig.tar.* | grep -v '\.asc$')"
done
rm -rf apt ./*.dsc ./*.tar.*
