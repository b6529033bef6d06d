# shellcheck shell=bash
# Finds the programs that ./dev needs, and installs missing ones into the user's cache.

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/zarith"
JAVA_RELEASE=25
GRADLE_VERSION=9.3.1
PYTHON_IMPORTS=(lief==1.0.0)
# mypy needs the types of what the scripts import.
PYTHON_LINTERS=(ruff==0.17.5 mypy==2.4.1 "${PYTHON_IMPORTS[@]}")

say() { printf 'dev: %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
fail() {
    say "$*"
    exit 1
}

need_micromamba() {
    PATH="$PATH:$CACHE/micromamba/bin"
    have micromamba && return
    local platform
    case "$(uname -sm)" in
    'Linux x86_64') platform=linux-64 ;;
    'Linux aarch64') platform=linux-aarch64 ;;
    'Darwin x86_64') platform=osx-64 ;;
    'Darwin arm64') platform=osx-arm64 ;;
    *) fail "cannot install tools on $(uname -sm); docs/dev/contributing.md lists what to install by hand" ;;
    esac
    say "fetching micromamba into $CACHE/micromamba"
    mkdir -p "$CACHE/micromamba"
    curl -fsSL "https://micro.mamba.pm/api/micromamba/$platform/latest" |
        tar -xjf - -C "$CACHE/micromamba" bin/micromamba ||
        fail 'could not fetch micromamba (this takes curl, bzip2 and a network)'
}

# conda_install FOLDER PACKAGE...: installs conda-forge packages into the cache, once.
conda_install() {
    local prefix="$CACHE/$1"
    shift
    [[ -e "$prefix/.complete" ]] && return
    need_micromamba
    say "installing $* into $prefix"
    rm -rf "$prefix"
    micromamba create --quiet --yes --root-prefix "$CACHE/mamba" --prefix "$prefix" \
        --override-channels --channel conda-forge "$@" >&2 || fail "could not install $*"
    touch "$prefix/.complete"
}

# need_program COMMAND PACKAGE: uses the system's COMMAND, else conda-forge's.
need_program() {
    have "$1" && return
    conda_install "$1" "$2"
    PATH="$PATH:$CACHE/$1/bin"
}

apt_install() {
    [[ $EUID -eq 0 ]] && have apt-get || return 1
    say "installing $* with apt"
    { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"; } >&2
}

need_rust() {
    PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
    local wanted found
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$ROOT/Cargo.toml")
    have cargo || fail "Rust $wanted or later is needed: install it from https://rustup.rs"
    found=$(cargo --version | cut -d' ' -f2)
    [[ $(printf '%s\n' "$wanted" "$found" | sort -V | head -n 1) == "$wanted" ]] ||
        fail "Rust $wanted or later is needed, and this is $found: run 'rustup update'"
    have cc || apt_install gcc libc6-dev || fail "Rust needs a C compiler to link: install gcc, or Xcode's tools"
}

need_rust_linters() {
    need_rust
    cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
    say 'installing rustfmt and clippy'
    rustup component add rustfmt clippy >&2
}

is_wanted_jdk() { [[ -x "$1/bin/javac" ]] && grep -qs "^JAVA_VERSION=\"${JAVA_RELEASE}[.\"]" "$1/release"; }

need_jdk() {
    local home on_path=''
    have javac && on_path=$(dirname "$(dirname "$(realpath "$(command -v javac)")")")
    for home in "${JAVA_HOME:-}" "$on_path" /usr/lib/jvm/* {,"$HOME"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
        "$HOME"/.sdkman/candidates/java/* "$HOME"/.jdks/*; do
        if is_wanted_jdk "$home"; then
            export JAVA_HOME="$home"
            return
        fi
    done
    conda_install "jdk-$JAVA_RELEASE" "openjdk=$JAVA_RELEASE"
    export JAVA_HOME="$CACHE/jdk-$JAVA_RELEASE/lib/jvm"
}

need_gradle() {
    need_jdk
    GRADLE="$CACHE/gradle-$GRADLE_VERSION/bin/gradle"
    [[ -x "$GRADLE" ]] || conda_install "gradle-$GRADLE_VERSION" --no-deps "gradle=$GRADLE_VERSION"
}

need_python() {
    python3 -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 10))' 2>/dev/null && return
    conda_install python 'python=3.12'
    PATH="$CACHE/python/bin:$PATH"
}

# pip_install FOLDER PACKAGE...: keeps exactly those Python packages in the cache.
pip_install() {
    local venv="$CACHE/$1"
    shift
    [[ $(cat "$venv/.complete" 2>/dev/null) == "$*" ]] && return
    need_python
    say "installing $* into $venv"
    python3 -m venv --clear "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check "$@" >&2 || fail "could not install $*"
    echo "$*" >"$venv/.complete"
}

need_script_linters() {
    need_program shellcheck shellcheck
    pip_install linters "${PYTHON_LINTERS[@]}"
    export RUFF="$CACHE/linters/bin/ruff" MYPY="$CACHE/linters/bin/mypy"
}

# Pictures are drawn with Metal on macOS and Vulkan on Linux, where lavapipe stands in for a graphics card.
need_graphics() {
    [[ $(uname -s) == Linux && -z "${VK_DRIVER_FILES:-}" ]] || return 0
    local prefix="$CACHE/lavapipe"
    if [[ ! -e "$prefix/.complete" ]]; then
        has_vulkan_driver && return
        apt_install mesa-vulkan-drivers libvulkan1 && return
        conda_install lavapipe mesa-lavapipe libvulkan-loader
    fi
    # Only the loader goes on the search path: the prefix's other libraries must not replace the system's.
    mkdir -p "$prefix/loader"
    ln -sf ../lib/libvulkan.so.1 "$prefix/loader/"
    export LD_LIBRARY_PATH="$prefix/loader${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
    VK_DRIVER_FILES=$(find "$prefix/share/vulkan/icd.d" -name 'lvp_icd*.json' | head -n 1)
    export VK_DRIVER_FILES
}

# The vertex shader is tested on Mesa's software driver for OpenGL. Without one those tests are skipped.
need_opengl() {
    [[ $(uname -s) == Linux ]] || return 0
    if [[ $(PATH="$PATH:/sbin" ldconfig -p 2>/dev/null) != *libEGL.so.1* ]] ||
        ! compgen -G '/usr/share/glvnd/egl_vendor.d/*mesa*.json' >/dev/null ||
        [[ -z $(find /usr/lib* -maxdepth 3 -name swrast_dri.so -print -quit 2>/dev/null) ]]; then
        apt_install libegl1 libegl-mesa0 libgl1-mesa-dri ||
            say "the shader needs Mesa's EGL: on Debian, install libegl1, libegl-mesa0 and libgl1-mesa-dri"
    fi
}

has_vulkan_driver() {
    [[ $(PATH="$PATH:/sbin" ldconfig -p 2>/dev/null) == *libvulkan.so.1* ]] || return 1
    compgen -G '/usr/share/vulkan/icd.d/lvp_icd*.json' >/dev/null && return
    compgen -G '/dev/dri/renderD*' >/dev/null && compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null
}
