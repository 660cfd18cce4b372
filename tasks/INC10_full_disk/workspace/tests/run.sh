#!/bin/bash
set -eu
cd "${0%/*}/.."
source tests/lib.sh

lay calibration/sun.dat 1000 400
lay products/rain_20250101T0000.png 500 0
check "use" "$(use)" "use 1500 of 10000 (15%)"

bin/publish "$spool" products/rain_20250101T0000.png
check "the display" "$(ls "$spool/display")" rain.png
check "use with links" "$(use)" "use 1500 of 10000 (15%)"

bin/send "$spool" false >/dev/null 2>&1 && check "a dead uplink" passed failed
check "sending" "$(bin/send "$spool" true)" "sent 1"
check "the outbox" "$(ls "$spool/outbox")" ""

exec 4<"$spool/calibration/sun.dat"
bin/note-open "$spool"
exec 4<&-
check "open files" "$(cat "$spool/open.list")" calibration/sun.dat

lay volumes/vol_20241201T0000.h5 8000 30
lay volumes/vol_20250101T0000.h5 100 0
check "reclaiming" "$(bin/reclaim "$spool")" "freed 8000"
check "use afterwards" "$(use)" "use 1600 of 10000 (16%)"
echo ok
