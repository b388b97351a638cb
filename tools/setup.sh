#!/bin/sh
# Installs the Debian or Ubuntu packages that the given make goals need and this machine lacks.
set -eu

missing=
program() { command -v "$1" >/dev/null 2>&1 || missing="$missing $2"; }
library() { pkg-config --exists "$1" 2>/dev/null || missing="$missing $2"; }
header() { echo "#include <$1>" | cc -E - >/dev/null 2>&1 || missing="$missing $2"; }

for_building() {
    program cc gcc
    header stdio.h libc6-dev
    program pkg-config pkg-config
    library sdl2 libsdl2-dev
    library SDL2_mixer libsdl2-mixer-dev
    library libpng libpng-dev
    header gif_lib.h libgif-dev
    library lua5.3 liblua5.3-dev
    library zlib zlib1g-dev
    header stb/stb_truetype.h libstb-dev
    [ -d /usr/share/fonts/opentype/inter ] || missing="$missing fonts-inter"
    [ -d /usr/share/fonts/truetype/jetbrains-mono ] || missing="$missing fonts-jetbrains-mono"
}

for_testing() {
    for_building
    library cmocka libcmocka-dev
    program Xvfb xvfb
    program xdotool xdotool
}

for_the_web() {
    for_building
    program clang clang
    program wasm-ld lld
    [ -e /usr/include/wasm32-wasi/stdio.h ] || missing="$missing wasi-libc"
    [ -e "$(clang --target=wasm32-wasi -print-libgcc-file-name 2>/dev/null)" ] ||
        missing="$missing libclang-rt-dev-wasm32"
    program npm npm
    program xz xz-utils
    program bzip2 bzip2
    needs_packages=true
    [ "$oldest_node" -ge 18 ] || oldest_node=18
}

# The name of clang's runtime package holds clang's version, so that is asked for afterwards.
needs_fuzzer=false
needs_packages=false
oldest_node=0
[ "$*" != ci ] || set -- sanitize same-bits format lint web-test install-check
for goal in ${*:-all}; do
    case $goal in
    clean | dist | uninstall | rooms) ;;
    test) for_testing ;;
    sanitize | soak | fuzz) for_testing && program clang clang && needs_fuzzer=true ;;
    same-bits) for_testing && program gcc gcc && program clang clang ;;
    bench) for_building && header chipmunk/chipmunk.h chipmunk-dev ;;
    format | format-check) program clang-format clang-format ;;
    lint) for_testing && program clang-tidy clang-tidy && header chipmunk/chipmunk.h chipmunk-dev ;;
    web | serve | web-lint) for_the_web ;;
    web-test | web-bench)
        for_the_web && oldest_node=20
        program "${CHROMIUM:-chromium}" chromium
        program "${FIREFOX:-firefox-esr}" firefox-esr
        ;;
    install-check) for_building && program git git ;;
    *) for_building ;;
    esac
done

# The version that apt-get would install; nothing if it has none.
version_on_offer() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'
}

# esbuild and ESLint need Node 18. Playwright needs 20, which Debian 12 and Ubuntu 24.04 lack.
check_node() {
    version=$(node -p process.versions.node 2>/dev/null || version_on_offer nodejs)
    [ -n "$version" ] && [ "${version%%.*}" -lt "$oldest_node" ] || return 0
    echo "This needs Node $oldest_node or newer, and this system's is ${version%%.*}." >&2
    echo "Install one from https://nodejs.org/en/download, put it first on PATH, and run this again." >&2
    exit 1
}

check_on_offer() {
    absent=
    for package; do [ -n "$(version_on_offer "$package")" ] || absent="$absent $package"; done
    [ -n "$absent" ] || return 0
    echo "This system's package lists lack:$absent. Nothing was installed." >&2
    case $absent in
    *wasm32*)
        echo "Debian 12, Ubuntu 24.04 and later ones have it. On Ubuntu 22.04, take the file" >&2
        echo "libclang_rt.builtins-wasm32.a from https://github.com/WebAssembly/wasi-sdk/releases," >&2
        echo "and put it where 'clang --target=wasm32-wasi -print-libgcc-file-name' says." >&2
        ;;
    *) echo "On Ubuntu, 'add-apt-repository universe' adds most of them." >&2 ;;
    esac
    exit 1
}

install_missing() {
    [ -n "$missing" ] || return 0
    packages=$(printf '%s\n' $missing | sort -u | xargs)
    missing=
    if ! command -v apt-get >/dev/null 2>&1; then
        echo "make setup needs apt-get; install your system's equivalents of: $packages" >&2
        exit 1
    fi
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    echo "Installing $packages"
    $as_root apt-get update -qq || echo "Some package lists are out of date; trying with them" >&2
    check_node
    check_on_offer $packages
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
}

check_node
install_missing
if $needs_fuzzer && ! find "$(clang -print-resource-dir)/" -name 'libclang_rt.fuzzer*' | grep -q .; then
    missing=libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev
    install_missing
fi
if $needs_packages && ! [ src/web/node_modules/.package-lock.json -nt src/web/package-lock.json ]; then
    echo "Installing the packages of src/web/package-lock.json"
    npm ci --prefix src/web --no-audit --no-fund --loglevel=error
    touch src/web/node_modules/.package-lock.json
fi
