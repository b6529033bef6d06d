#!/usr/bin/env bash
# Stands in for rustc in a fuzz build, and leaves other people's crates without probes and debug
# assertions. The fuzzer then searches our code, not Rapier's, and runs several times as fast.
set -euo pipefail

[[ ${CARGO_PKG_NAME:-zarith} == zarith* ]] && exec "$@"
plain=()
for argument; do
    [[ $argument =~ ^-C.*(sancov|sanitizer-coverage|debug-assertions) ]] || plain+=("$argument")
done
exec "${plain[@]}"
