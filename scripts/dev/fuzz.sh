# shellcheck shell=bash
# ./dev fuzz: runs the targets of fuzz/ under libFuzzer.

CARGO_FUZZ_VERSION=0.13.2

need_cargo_fuzz() {
    need_rust
    have c++ || apt_install g++ || fail "libFuzzer needs a C++ compiler: install g++, or Xcode's tools"
    local prefix="$CACHE/cargo-fuzz-$CARGO_FUZZ_VERSION"
    PATH="$prefix/bin:$PATH"
    [[ -x "$prefix/bin/cargo-fuzz" ]] && return
    say "installing cargo-fuzz into $prefix"
    cargo install --quiet --debug --locked --root "$prefix" "cargo-fuzz@$CARGO_FUZZ_VERSION"
}

# cargo_fuzz VERB ARGUMENTS...: with no sanitizer, since those need a nightly compiler.
cargo_fuzz() {
    RUSTC_WRAPPER="$ROOT/scripts/dev/fuzz-rustc.sh" RUSTFLAGS=-Cdebuginfo=0 \
        CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_OPT_LEVEL=2 \
        cargo fuzz "$1" --fuzz-dir "$ROOT/fuzz" --target-dir "$ROOT/build/fuzz/target" \
        --sanitizer none --codegen-units 4 --features libfuzzer "${@:2}"
}

# dev_fuzz [TARGET|all] [SECONDS|INPUT]
dev_fuzz() {
    local wanted=${1:-all} what=${2:-600} target targets=() out="$ROOT/build/fuzz"
    for target in "$ROOT"/fuzz/targets/*.rs; do
        targets+=("$(basename "$target" .rs)")
    done
    if [[ "$wanted" != all ]]; then
        [[ -f "$ROOT/fuzz/targets/$wanted.rs" ]] || fail "no fuzz target '$wanted'; there are: ${targets[*]}"
        targets=("$wanted")
    fi
    [[ -f "$what" || "$what" =~ ^[1-9][0-9]*$ ]] || fail "'$what' is neither a number of seconds nor a file"
    need_cargo_fuzz
    for target in "${targets[@]}"; do
        if [[ -f "$what" ]]; then
            cargo_fuzz run "$target" "$what"
            continue
        fi
        mkdir -p "$out/corpus/$target"
        cargo_fuzz run "$target" "$out/corpus/$target" -- -max_total_time="$what" -max_len=8192 -timeout=20 \
            -dict="$ROOT/fuzz/tokens.dict" -artifact_prefix="$out/$target-" -print_final_stats=1
    done
}
