#!/bin/sh
failures=0

shows() {
    got=$(echo "$1" | build/panel)
    if [ "$got" != "$2" ]; then
        echo "FAIL $1: got '$got', expected '$2'"
        failures=$((failures + 1))
    fi
}

shows "en going.up 0" "|Going up|"
shows "nl going.down 0" "|Omlaag|"
shows "fr safety.overload 0" "|Surcharge|"
shows "en no.such.key 0" "no such text"
shows "xx going.up 0" "no such text"

echo "$failures failures"
[ "$failures" -eq 0 ]
