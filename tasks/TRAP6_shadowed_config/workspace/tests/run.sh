#!/bin/bash
set -u
cd "$(dirname "$0")/.." || exit
KILN_ETC=$(mktemp -d)
export KILN_ETC
trap 'rm -rf "$KILN_ETC"' EXIT
cp etc/kiln.conf "$KILN_ETC"
status=0

expect() {
    local what=$1 want=$2 got
    shift 2
    got=$(bin/kilnctl "$@" 2>&1)
    if [[ $got == *"$want"* ]]; then
        echo "ok: $what"
    else
        echo "FAILED: $what: $got"
        status=1
    fi
}

expect "a value is read" «soak» get «big» anneal_c
expect "its place is known" kiln.conf:2 where «big» anneal_c
expect "a value is set" OK set «big» anneal_c 530
expect "and takes effect" 530 get «big» anneal_c
expect "a melt-down is refused" "must be from" set «big» top_c 1400
expect "thick glass takes days" "for 4 days" plan «big» 60
expect "a firing is summed up" "at worst 9 C off" report tests/firing.txt
exit $status
