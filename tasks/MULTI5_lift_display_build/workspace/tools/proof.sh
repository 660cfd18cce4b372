#!/bin/sh
# A proof sheet for one locale, at the floor given (3 if none is).
set -eu
cd "$(dirname "$0")/.."

locale=${1-}
floor=${2-3}
if [ ! -f "texts/$locale.txt" ]; then
    echo "usage: proof.sh LOCALE [FLOOR], where texts/LOCALE.txt exists" >&2
    exit 2
fi

make -s build/panel
sed -n 's/^\([a-z][a-z0-9.]*\) *=.*/\1/p' texts/en.txt | while read -r key; do
    printf '%-18s ' "$key"
    echo "$locale $key $floor" | build/panel
done
echo
echo "Approved by: ____________________  Date: __________"
