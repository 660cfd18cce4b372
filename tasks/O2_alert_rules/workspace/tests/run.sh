#!/bin/sh
set -eu
cd "$(dirname "$0")/.."

check() {
    [ "$2" = "$3" ] || { echo "$1: got '$2', expected '$3'" >&2; exit 1; }
}

alerts() {
    printf '%s\n' "$@" | bin/alerts rules.tsv /dev/stdin
}

check "a stopped pump" "$(alerts '5 fry-1 flow 0')" "5 FIRE fry-1 pump_stopped"
check "a sound tank" "$(alerts '5 fry-1 flow 40' '5 fry-1 oxygen 9.1')" ""
check "a sensor fault" "$(alerts '5 fry-1 flow ERR')" ""
check "the summary" "$(bin/summary samples/tuesday.log | head -n 1)" "fry-1 flow 41 41"
echo ok
