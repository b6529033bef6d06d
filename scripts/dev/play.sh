# shellcheck shell=bash
# ./dev play and ./dev demo. Standard output is the scene's alone.

dev_play() {
    # Most scenes draw nothing, and need no driver.
    if [[ ! -f "${1:-}" ]] || grep -qE 'picture|view|film' "$1"; then
        need_graphics
    fi
    [[ " $*" == *' --assets'* ]] || find_assets 'the built-in block set will stand in for them'
    launch_scene play "$@"
}

dev_demo() {
    need_graphics
    launch_scene demo "$@"
}

launch_scene() {
    need_jdk
    local stamp="$ROOT/build/play.stamp"
    if ! is_player_current "$stamp"; then
        say 'building the scene player (the first build takes several minutes)'
        mkdir -p "$ROOT/build"
        # Dated before the build, so that a file which changes meanwhile is newer.
        echo "${CARGO_TARGET_DIR:-}" >"$stamp.$$"
        if ! run_gradle --quiet playLauncher >&2 </dev/null; then
            rm "$stamp.$$"
            fail 'the scene player could not be built'
        fi
        mv "$stamp.$$" "$stamp"
    fi
    exec "$JAVA_HOME/bin/java" "@$ROOT/build/play.args" "$@"
}

# Gradle takes seconds to find that it has nothing to do, which is longer than most scenes run.
is_player_current() (
    cd "$ROOT" || return
    local target=${CARGO_TARGET_DIR:-target}
    [[ -f "$1" && $(<"$1") == "${CARGO_TARGET_DIR:-}" ]] &&
        grep -qsF "zarith.root=$(pwd -P)\"" build/play.args &&
        [[ -x "$target/debug/zarith" && -d tests/build/classes/java/main && -d java/core/build/libs ]] &&
        compgen -G "$target/release/libzarith_bridge.*" >/dev/null &&
        [[ -z $(find Cargo.* ./*.gradle gradle* native java/core/{src,build.gradle} tests/{src/main,build.gradle} \
            -newer "$1" -print -quit) ]]
)
