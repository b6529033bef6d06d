#!/usr/bin/env bash
# Publishes Zarith to a temporary Maven repository, and builds a copy of the example mod against that into
# build/example. The arguments go to Zarith's own Gradle run.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/dev/tools.sh
source "$ROOT/scripts/dev/tools.sh"
need_gradle
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
repository=-Dmaven.repo.local=$work/maven
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$ROOT/Cargo.toml")

"$ROOT/dev" gradle --quiet -PdevLibrary "$repository" "$@" publishToMavenLocal linkcheckInputs
for name in api fabric neoforge; do
    stem=$work/maven/dev/zarith/zarith-$name/$version/zarith-$name-$version
    for entry in sources:dev/zarith/api/BlockGroupEntity.java javadoc:dev/zarith/api/BlockGroupEntity.html; do
        [[ -n $("$JAVA_HOME/bin/jar" --list --file "$stem-${entry%:*}.jar" "${entry#*:}") ]] ||
            fail "the ${entry%:*} jar of zarith-$name lacks ${entry#*:}"
    done
done

cp -R "$ROOT/tests/example-mod" "$work/lifts"
game=$(printf '%s:' "$ROOT"/build/stubs/committed/*.jar)$(cat "$ROOT/build/game-libraries.txt")
"$GRADLE" --quiet --offline --no-daemon --project-dir "$work/lifts" "$repository" \
    "-PzarithVersion=$version" "-PgameJars=$game" assemble
mkdir -p "$ROOT/build/example"
cp "$work"/lifts/build/libs/*.jar "$ROOT/build/example"
