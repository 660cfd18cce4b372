#!/bin/bash
set -u
bin=$(cd "$(dirname "$0")/../bin" && pwd)
failures=0

test_a_new_side_is_copied() {
  [[ $("$bin/sync.sh" studio store) == "copied reel-«reel»/a.wav" ]] &&
    cmp -s studio/reel-«reel»/a.wav store/reel-«reel»/a.wav
}

test_litter_stays_behind() {
  echo x >studio/reel-«reel»/a.peak
  "$bin/sync.sh" studio store >/dev/null && [[ ! -e store/reel-«reel»/a.peak ]]
}

test_an_unmounted_share_is_refused() {
  rm studio/.studio
  "$bin/sync.sh" studio store 2>/dev/null
  [[ $? -eq 3 ]]
}

test_holdings_count_sides() {
  "$bin/sync.sh" studio store >/dev/null
  [[ $("$bin/holdings.sh" store) == *"1 sides"* ]]
}

for name in $(compgen -A function test_); do
  scratch=$(mktemp -d)
  mkdir -p "$scratch/studio/reel-«reel»" "$scratch/store"
  touch "$scratch/studio/.studio"
  echo sound >"$scratch/studio/reel-«reel»/a.wav"
  if (cd "$scratch" && "$name"); then
    echo "ok   $name"
  else
    echo "FAIL $name"
    failures=$((failures + 1))
  fi
  rm -rf "$scratch"
done
exit "$failures"
