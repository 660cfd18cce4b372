#!/bin/sh
set -eu
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
db=$scratch/firings.db

expect() {
    if [ "$2" != "$3" ]; then
        echo "FAIL $1: got '$2', expected '$3'"
        exit 1
    fi
    echo "ok $1"
}

bin/import-log "$db" samples/old-controller.log
expect "an old log is reported" \
    "$(bin/report "$db" | sed -n 2p | cut -d, -f1,3,4)" "211,520,1001"

bin/import-log "$db" samples/old-controller.log
expect "a second import replaces the first" \
    "$(sqlite3 "$db" 'SELECT count(*) FROM reading')" 11

{ head -n 6 samples/old-controller.log; echo "CARD ERROR"; } > "$scratch/torn.log"
status=0
bin/import-log "$db" "$scratch/torn.log" 2> /dev/null || status=$?
expect "a torn log is refused" "$status" 1
expect "and changes nothing" "$(sqlite3 "$db" 'SELECT count(*) FROM reading')" 11

expect "the firing is billed" "$(bin/bill "$db" | awk 'END { print $2 }')" "9.00"

bin/import-log "$db" samples/new-controller.log
expect "an overnight firing has its length" \
    "$(bin/report "$db" | sed -n 3p | cut -d, -f3)" 605

expect "a curve has a line for each reading" "$(bin/curve "$db" 211 | wc -l)" 11

status=0
bin/report "$scratch/none.db" 2> /dev/null || status=$?
expect "a missing database is refused" "$status" 2
