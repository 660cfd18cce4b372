#!/bin/bash
set -eu
cd "${0%/*}/.."
dir=$(mktemp -d)
trap 'rm -r "$dir"' EXIT
cp example/* "$dir"
mkdir "$dir/sets"

check() {
    [[ $2 == "$3" ]] || { echo "$1: got '$2', expected '$3'" >&2; exit 1; }
}

check "one line a backup" "$(bin/plan "$dir" 2025-03-03 | wc -l)" 10
check "today's backup" "$(bin/plan "$dir" 2025-03-03 | grep p-204)" "keep p-204"
check "a chain" "$(bin/chain "$dir" t-104 | xargs -n 1 basename | xargs)" "t-103.tar t-104.tar"
check "the largest source" "$(bin/usage "$dir" | head -n 1 | cut -d ' ' -f 1)" plans

touch "$dir/sets/t-102.tar"
printf 'keep t-103\nexpire t-102\n' >"$dir/plan"
check "expiry" "$(bin/expire "$dir" "$dir/plan")" "expired t-102"
check "the sets left" "$(ls "$dir/sets")" ""

sed -i /^p-201/d "$dir/catalogue.tsv"
bin/plan "$dir" 2025-03-03 2>/dev/null && check "a broken chain" accepted refused
echo ok
