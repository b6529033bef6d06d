#!/usr/bin/env bash
# Checks the jars in build/dev-jars, and the committed signatures, against the full tables in the given folder.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/dev/tools.sh
source "$ROOT/scripts/dev/tools.sh"
tables=${1:?usage: linkcheck.sh FOLDER}
need_jdk
need_python

# javac copies constants into our classes, where linkcheck cannot see them.
if grep -hv '^[#X]' "$ROOT"/gradle/signatures/*.sig |
    grep -Fxv -f <(gzip -dcf "$tables"/*.sig "$tables"/*.sig.gz); then
    fail 'the lines above are in gradle/signatures but not in the full tables; run refreshSignatures'
fi

version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$ROOT/Cargo.toml")
for loader in fabric neoforge; do
    status=0
    report=$("$tables/linkcheck" "$ROOT/build/dev-jars/zarith-$loader-$version.jar" \
        --table "$tables"/minecraft-*.sig.gz --table "$tables/mixin.sig" --table "$tables/$loader.sig" \
        --classpath "$(cat "$ROOT/build/game-libraries.txt")") || status=$?
    echo "$loader: $report"
    [[ $status -eq 0 && $report != *warning:* ]] || fail "the $loader jar does not link cleanly"
done
