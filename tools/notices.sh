#!/bin/sh
# Prints the licence notices of what a page contains, taken from the packages that it is built of.
#     notices.sh console|console-lua|site FOLDER_OF_SOURCES
# Each of the three holds all of the one before it.
set -eu

# notice TITLE FILE [SED_PROGRAM]
notice() {
    text=$(sed -n "${3:-p}" "$2" | sed 's/^ *//')
    [ -n "$text" ] || { echo "$2 has no notice for $1" >&2; exit 1; }
    printf '==== %s\n\n%s\n\n' "$1" "$text"
}

docs=${PACKAGE_DOCS:-/usr/share/doc}
notice 'Warm Wheels' LICENSE
notice 'wasi-libc, with musl' "$docs/wasi-libc/copyright"
notice "LLVM's compiler-rt" "$docs/libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev-wasm32/copyright" \
    '/^Files: \*$/,/^$/p' # the rest is about other parts of LLVM
notice 'The Apache License, which those two name' /usr/share/common-licenses/Apache-2.0
[ "$1" != console ] || exit 0

notice Lua "$2/lua/src/lua.h" '/^\* Copyright/,/^\* SOFTWARE OR/s/^\* *//p'
notice zlib "$2/zlib/zlib.h" '/Copyright (C)/,/^  3\./p'
notice stb_image "$(pkg-config --variable=includedir stb)/stb_image.h" '/^ALTERNATIVE A/,/^SOFTWARE\./p'
[ "$1" != console-lua ] || exit 0

notice "The compiler: LLVM's clang, lld and libc++" "$docs/clang-$(clang -dumpversion | cut -d. -f1)/copyright"
packages=$(npm ls --prefix src/web --omit=dev --all --parseable)
echo "$packages" | sed 1d | while read -r package; do
    name=${package##*/node_modules/}
    case $name in
    @yowasp/clang) notice "$name, YoWASP's build of that compiler" "$package/README.md" '/^License$/,$p' ;;
    *) notice "$name" "$package/LICENSE" ;;
    esac
done
