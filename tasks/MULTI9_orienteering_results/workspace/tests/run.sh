#!/bin/sh
failures=0

expect() {
    if [ "$2" != "$3" ]; then
        echo "FAIL $1: got '$2', expected '$3'"
        failures=$((failures + 1))
    fi
}

card() {
    echo "$1" | ./readout "31 32" 2> /dev/null
}

expect "a clean run" "$(card '5 100 100 1900 31@700 32@1400')" "5 ok 1800"
expect "no finish" "$(card '5 100 100 - 31@700')" "5 dnf 0"
expect "a torn card" "$(card '5 100 100 1900 31@')" ""
expect "a winner" "$(echo '5 ok 1815' | bin/rank)" "1 5 30:15"
expect "everybody is back" "$(bin/still-out event)" ""

echo "$failures failures"
[ "$failures" -eq 0 ]
