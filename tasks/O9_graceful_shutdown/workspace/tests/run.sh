#!/bin/sh
set -eu
cd "$(dirname "$0")/.."
make -s

expected="0 answer 1 queued
0 fan on
0 laser on 1
5 answer 2 queued
6 answer 3 invalid
60 laser off
60 reload
60 laser on 2
90 laser off
«90 + run_on» fan off"
[ "$(./cutsim <tests/evening.txt)" = "$expected" ] || { echo "the evening went otherwise" >&2; exit 1; }

last=$(seq 17 | sed 's/.*/0 submit & 1 5/' | ./cutsim | grep answer | tail -n 1)
[ "$last" = "0 answer 17 full" ] || { echo "a full queue gave: $last" >&2; exit 1; }
echo ok
