#!/bin/sh
cd "$(dirname "$0")/.." || exit 1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export STORE="$scratch/store" SPOOL="$scratch/spool" NOW=1700000000
mkdir "$STORE"
cp store/devices "$STORE"
failed=0

check() {
    what=$1
    shift
    if "$@" >/dev/null 2>&1; then
        echo "ok   $what"
    else
        echo "FAIL $what"
        failed=1
    fi
}

fails() {
    ! "$@"
}

check "a key is created" bin/init departures
check "but only once" fails bin/init departures
check "its first version is accepted" test "$(bin/accepted departures)" = 1
check "it is rotated" bin/rotate departures
check "a sign has the new version" test -s "$SPOOL/depot-gate/departures.2"
check "a replaced sign is given its key" bin/resend depot-gate
check "an unknown key is not rotated" fails bin/rotate arrivals
check "a path is no name" fails bin/rotate ../departures
check "a device is frozen" bin/freeze depot-gate
check "the list says so" grep -q '^depot-gate .* frozen$' "$STORE/devices"
check "an unknown device is not" fails bin/freeze nowhere
check "the status is shown" bin/status
check "the store is well formed" bin/lint
exit $failed
