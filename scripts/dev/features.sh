#!/usr/bin/env bash
# Checks that the jars' library needs no graphics crate, and that building it, with or without
# the tool, compiles no dependency with other features than `cargo test --workspace` does.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

crates() { cargo tree --prefix none --format '{p} [{f}]' "$@" | sed 's/ (\*)$//' | sort -u; }
refuse() {
    [[ -z "$2" ]] || { printf '%s\n%s\n' "$1" "$2" >&2 && exit 1; }
}

tested=$(crates --workspace)
library=$(crates --package zarith-bridge --edges no-dev)
tool=$(crates --package zarith-bridge --package zarith-cli --edges no-dev)

refuse 'The library must not depend on these:' "$(grep -E '^(wgpu|naga|png|zarith-cli)' <<<"$library" || true)"
refuse 'These have other features in the tests. Ask for the same ones in the crate that depends on them:' \
    "$(sort -u <<<"$library"$'\n'"$tool" | comm -23 - <(echo "$tested"))"
