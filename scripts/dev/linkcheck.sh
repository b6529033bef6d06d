#!/usr/bin/env bash
# Checks the jars that example.sh leaves, and the committed signatures, against the full tables in the given folder.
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

# check JAR LOADER CLASSPATH
check() {
    local status=0 report
    report=$("$tables/linkcheck" "$1" --classpath "$3" \
        --table "$tables"/minecraft-*.sig.gz --table "$tables/mixin.sig" --table "$tables/$2.sig") || status=$?
    echo "${1##*/}: $report"
    [[ $status -eq 0 && $report != *warning:* ]] || fail "${1##*/} does not link cleanly"
}

version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$ROOT/Cargo.toml")
libraries=$(cat "$ROOT/build/game-libraries.txt")
for loader in fabric neoforge; do
    mod=$ROOT/build/dev-jars/zarith-$loader-$version.jar
    check "$mod" "$loader" "$libraries"
    check "$ROOT/build/example/lifts-$loader-1.0.0.jar" "$loader" "$libraries:$mod"
done
