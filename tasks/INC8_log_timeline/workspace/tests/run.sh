#!/bin/sh
set -eu
cd "$(dirname "$0")/.."
dir=$(mktemp -d)
trap 'rm -r "$dir"' EXIT

printf 'BOOT 1970-01-01T10:00:00\n5 INFO brake lifted\n' >"$dir/winder.log"
printf '36002 INFO cab: ready\n36009 WARN cab: rough running\n' >"$dir/radio.log"
bin/timeline "$dir" 1970-01-01T10:00:00 1970-01-01T11:00:00 >"$dir/got"
diff - "$dir/got" <<'END'
10:00:02 radio INFO cab: ready
10:00:05 winder INFO brake lifted
10:00:09 radio WARN cab: rough running
END

if bin/timeline "$dir" noon teatime 2>/dev/null; then
    echo "bad times were accepted" >&2
    exit 1
fi
echo ok
