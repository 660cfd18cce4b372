# A fresh spool of 10000 bytes in $spool, and some words for tests.
spool=$(mktemp -d)
trap 'rm -r "$spool"' EXIT
cp example/areas.conf "$spool"
printf 'CAPACITY=10000\nALARM_PERCENT=«alarm»\nSCAN_BYTES=200\n' >"$spool/spool.conf"

# lay PATH BYTES DAYS_OLD
lay() {
    mkdir -p "$spool/${1%/*}"
    truncate -s "$2" "$spool/$1"
    touch -d "$3 days ago" "$spool/$1"
}

check() {
    [[ $2 == "$3" ]] || { echo "$1: got '$2', expected '$3'" >&2; exit 1; }
}

use() {
    bin/usage "$spool" | tail -n 1
}
