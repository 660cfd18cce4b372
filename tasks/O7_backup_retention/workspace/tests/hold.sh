#!/bin/bash
set -eu
cd "${0%/*}/.."
dir=$(mktemp -d)
trap 'rm -r "$dir"' EXIT
cp example/* "$dir"

bin/hold "$dir" p-202 2027-01-31 "Flood inquiry"
grep -q $'^p-202\t2027-01-31\t' "$dir/holds.tsv"
bin/hold "$dir" p-999 2027-01-31 "Nobody" 2>/dev/null && exit 1
echo ok
