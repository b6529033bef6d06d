# shellcheck shell=bash
# Builds the library for every platform, with Zig as the linker, and tries it on emulated machines.

CROSS_RUST=1.95.0
CROSS_PACKAGES=(ziglang==0.17.1 cargo-zigbuild==0.24.1 "${PYTHON_IMPORTS[@]}")
WINDOWS_JAVA_RELEASE=24

need_cross_tools() {
    need_rust
    conda_install "cross-rust-$CROSS_RUST" "rust=$CROSS_RUST" "rust-src=$CROSS_RUST"
    pip_install cross "${CROSS_PACKAGES[@]}"
}

# cross_build PLATFORM TARGET LIBRARY [RUSTC_OPTION...]: leaves the library in build/cross/natives/PLATFORM.
cross_build() (
    local platform=$1 target=$2 library=$3
    shift 3
    local rust="$CACHE/cross-rust-$CROSS_RUST" out="${CARGO_TARGET_DIR:-$ROOT/target}/cross"
    # Panic messages name source files. The last prefix that matches counts.
    local flags=(
        "--remap-path-prefix=$out=target"
        "--remap-path-prefix=$rust/lib/rustlib/src/rust=rust"
        "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
        -Ctarget-feature=-crt-static
    )
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
    # Building std takes an unstable option, but works for every target with one download.
    export CARGO_ENCODED_RUSTFLAGS RUSTC_BOOTSTRAP=1 MACOSX_DEPLOYMENT_TARGET=11.0
    say "building the library for $platform"
    # Six libraries fit into the jar only with fat LTO, no symbols, and a std that prints no backtraces.
    PATH="$CACHE/cross/bin:$rust/bin:$PATH" cargo-zigbuild rustc --release --locked --package zarith-bridge \
        --target "$target" --target-dir "$out" -Zbuild-std=std,panic_unwind -Zbuild-std-features=panic-unwind \
        -- -Clto=fat -Cstrip=symbols "$@"
    mkdir -p "build/cross/natives/$platform"
    cp "$out/${target%%.*}/release/$library" "build/cross/natives/$platform"
)

dev_dist() {
    need_cross_tools
    rm -rf build/cross build/dist
    # A Mac library would otherwise be named after the folder that it was built in.
    local mac=(libzarith_bridge.dylib '-Clink-arg=-Wl,-install_name,@rpath/libzarith_bridge.dylib')
    # The libc crate links iconv, which nothing calls.
    mac+=('-Clink-arg=-Wl,-dead_strip_dylibs')
    cross_build windows-x86_64 x86_64-pc-windows-gnu zarith_bridge.dll "-Clink-arg=$ROOT/scripts/exports.def"
    cross_build macos-aarch64 aarch64-apple-darwin "${mac[@]}"
    cross_build macos-x86_64 x86_64-apple-darwin "${mac[@]}"
    cross_build linux-x86_64 x86_64-unknown-linux-gnu.2.17 libzarith_bridge.so
    cross_build linux-aarch64 aarch64-unknown-linux-gnu.2.17 libzarith_bridge.so
    cross_build linux-musl-x86_64 x86_64-unknown-linux-musl libzarith_bridge.so
    run_gradle --quiet crossJar
    "$CACHE/cross/bin/python" scripts/check_jars.py build/cross/jars/*.jar \
        --private "$ROOT" "$HOME" "$CACHE" "${CARGO_HOME:-$HOME}" "${CARGO_TARGET_DIR:-$ROOT}"
    mv build/cross/jars build/dist
    ls build/dist/*.jar
}

need_emulators() {
    [[ $(uname -sm) == 'Linux x86_64' ]] || fail 'the smoke tests need Linux on x86-64'
    { have wine && have qemu-aarch64 && have qemu-x86_64 && [[ -e /lib/ld-musl-x86_64.so.1 ]]; } ||
        apt_install wine wine64 qemu-user musl || fail "install Wine, QEMU's user mode and musl"
    conda_install glibc-2.17 --no-deps sysroot_linux-64=2.17 sysroot_linux-aarch64=2.17
    conda_install "windows-jdk-$WINDOWS_JAVA_RELEASE" --platform win-64 "openjdk=$WINDOWS_JAVA_RELEASE"
    export WINEPREFIX="$CACHE/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    # Wine reads file names by the locale.
    export LC_ALL=C.UTF-8
    wine wineboot >&2
    local random="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    [[ -e "$random" ]] ||
        python-zig cc -target x86_64-windows-gnu -shared "$ROOT/tests/src/test/c/wine_random.c" -o "$random"
}

dev_smoke() {
    local jars=("$ROOT"/build/dist/zarith-fabric-*.jar)
    [[ -f "${jars[0]}" ]] || fail 'there is no jar to try: run ./dev dist first'
    pip_install cross "${CROSS_PACKAGES[@]}"
    PATH="$PATH:$CACHE/cross/bin"
    need_emulators
    export ZARITH_SMOKE_JAR="${jars[0]}" ZARITH_SMOKE_GLIBC="$CACHE/glibc-2.17"
    export ZARITH_SMOKE_WINDOWS_JAVA="$CACHE/windows-jdk-$WINDOWS_JAVA_RELEASE/Library/lib/jvm/bin/java.exe"
    run_gradle --quiet :tests:smoke "$@"
}
