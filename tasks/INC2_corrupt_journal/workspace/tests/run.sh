#!/bin/sh
set -eu
cd "$(dirname "$0")/.."
make -s
image=$(mktemp)
trap 'rm -f "$image"' EXIT

python3 tests/mkimage.py <tests/morning.txt >"$image"
./wbj dump "$image" | diff tests/morning.txt -
test "$(./wbj tickets "$image")" = "ticket 1 25200 14 19140
ticket 5 25800 9 11480"

printf 'torn' >>"$image"
if ./wbj tickets "$image" 2>/dev/null; then
    echo "a torn journal was accepted" >&2
    exit 1
fi
echo ok
