#!/bin/bash
set -eu
cd "${0%/*}/.."
source lib/station.sh
dir=$(mktemp -d)
trap 'rm -r "$dir"' EXIT

printf 'MAX_BYTES=100\nKEEP=3\nUPLINK_BYTES=9000\n' >"$dir/rotate.conf"
cp log/geophone.log "$dir"
mkdir "$dir/.lock" "$dir/outbox"
bin/rotate "$dir" 2>/dev/null && die 1 "the lock was ignored"
rmdir "$dir/.lock"

[[ $(bin/rotate "$dir") == "rotated geophone.log" ]] || die 1 "a full log was not rotated"
text_of "$dir"/geophone.log.1* | cmp - log/geophone.log

bin/uplink "$dir" "$dir/outbox"
bin/uplink "$dir" "$dir/outbox"
[[ $(wc -l <"$dir/sent.sums") == 1 ]] || die 1 "an archive must be sent once"
echo ok
