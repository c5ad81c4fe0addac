# shellcheck shell=sh
# Shared by ./play, tests/run and .ci/run, which set $root first. All that is printed here goes
# to standard error, and nothing reads standard input: both belong to the game.
: "${root:?}"
missing=

say() {
    printf 'nimsum: %s\n' "$*" >&2
}

# need 'DEBIAN PACKAGES' PROBE...: notes the packages if the probe fails.
need() {
    packages=$1
    shift
    "$@" >/dev/null 2>&1 </dev/null || missing="$missing $packages"
}

has_header() {
    echo "#include <$1>" | "${CC:-cc}" -E -
}

has_curses() {
    pkg-config --exists ncursesw || has_header curses.h
}

need_build_tools() {
    need 'gcc libc6-dev' has_header stdio.h
    need meson command -v meson
    need ninja-build command -v ninja
    need pkg-config command -v pkg-config
    need libncurses-dev has_curses
    need libunistring-dev has_header unistr.h
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
    [ -n "$missing" ] || return 0
    if ! command -v apt-get >/dev/null 2>&1; then
        say "install these packages (Debian's names), then run this again:$missing"
        exit 1
    fi
    if [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null 2>&1; then
        say "there is no sudo here; as root, run: apt-get install$missing"
        exit 1
    fi
    say "installing$missing"
    # One broken source fails the update, though the packages may well be available.
    as_root apt-get update -qq >&2 </dev/null || true
    # shellcheck disable=SC2086 # one word for each package
    quietly as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends $missing
    missing=
}

asks_for_a_translation() {
    while read -r language; do
        case ":${LANGUAGE:-}:${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}" in
        *":${language%_*}"*) return 0 ;;
        esac
    done <"$root/assets/po/LINGUAS"
    return 1
}

# The game can do without gettext, so failing to install it is no reason to stop.
want_translations() {
    if asks_for_a_translation; then
        (need gettext command -v msgfmt && install_missing) || say 'without gettext, the game is in English'
    fi
}

# Shows a command's output only if it fails.
quietly() {
    if ! output=$("$@" 2>&1 </dev/null); then
        printf '%s\n' "$output" >&2
        say "this failed: $*"
        exit 1
    fi
}

# Sets up build/, or sets it up afresh if the checkout has moved, or again if gettext has come.
configure() {
    if [ ! -f "$root/build/build.ninja" ]; then
        say 'building'
        quietly meson setup "$root/build" "$root"
    elif ! grep -qsF "\"$root\"" "$root/build/meson-info/meson-info.json" && ! is_buildable; then
        say 'building afresh'
        quietly meson setup --wipe "$root/build" "$root"
    elif [ ! -d "$root/build/assets/po" ] && command -v msgfmt >/dev/null 2>&1; then
        quietly meson setup --reconfigure "$root/build" "$root"
    fi
}

is_buildable() {
    ninja -C "$root/build" build.ninja >/dev/null 2>&1 </dev/null
}
