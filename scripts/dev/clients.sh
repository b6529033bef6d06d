# shellcheck shell=bash
# The tests with real clients, in tests/clients. Their packages go into the user's cache.

# Leaves a copy of the tests in $CLIENTS, where Node finds the packages.
need_clients() {
    need_program npm nodejs
    local source="$ROOT/tests/clients" packages="$CACHE/clients"
    if ! cmp -s "$source/package-lock.json" "$packages/.complete"; then
        say "installing the test clients into $packages"
        mkdir -p "$packages"
        rm -f "$packages/.complete"
        cp "$source"/package{,-lock}.json "$packages"
        (cd "$packages" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2) ||
            fail 'could not install the test clients'
        cp "$source/package-lock.json" "$packages/.complete"
    fi
    CLIENTS="$ROOT/build/clients"
    rm -rf "$CLIENTS"
    mkdir -p "$CLIENTS"
    cp "$source"/*.{json,ts} "$CLIENTS"
    ln -s "$packages/node_modules" "$CLIENTS/node_modules"
    PATH="$packages/node_modules/.bin:$PATH"
}

lint_clients() {
    need_clients
    (cd "$ROOT/tests/clients" && biome ci --error-on-warnings --colors=off)
    tsc --project "$CLIENTS" --noEmit
}

format_clients() {
    need_clients
    (cd "$ROOT/tests/clients" && biome check --write --colors=off "$@")
}

# Takes cargo's options that select packages, so that it can reuse an earlier build.
test_clients() {
    need_rust
    need_clients
    cargo build --quiet "$@" --example vanilla_host
    tsc --project "$CLIENTS"
    ZARITH_VANILLA_HOST="${CARGO_TARGET_DIR:-$ROOT/target}/debug/examples/vanilla_host" \
        node --test --test-reporter=spec "$CLIENTS"/out/*.test.js
}
