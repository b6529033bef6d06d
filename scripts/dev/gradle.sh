# shellcheck shell=bash
# Runs Gradle with the right JDK, one build at a time.

run_gradle() {
    need_gradle
    need_rust
    local words=("$GRADLE" --project-dir "$ROOT")
    local trust_store
    trust_store=$(system_trust_store)
    [[ -z "$trust_store" ]] || words+=("-Djavax.net.ssl.trustStore=$trust_store")
    if have flock; then
        # Builds in one checkout share their output folders. --close keeps the lock away from the daemon.
        mkdir -p "$ROOT/.gradle"
        flock --nonblock "$ROOT/.gradle/turn" true || say 'waiting for another Gradle run'
        words=(flock --close "$ROOT/.gradle/turn" "${words[@]}")
    fi
    "${words[@]}" "$@"
}

# A downloaded JDK trusts only its own certificates, so it fails behind a proxy that the system trusts.
# Prints the system's Java trust store, unless there is none or the JDK uses it already.
system_trust_store() {
    local store
    for store in /etc/ssl/certs/java/cacerts /etc/pki/java/cacerts; do
        if [[ -r "$store" ]]; then
            [[ "$store" -ef "$JAVA_HOME/lib/security/cacerts" ]] || echo "$store"
            return
        fi
    done
}
