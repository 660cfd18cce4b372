#!/bin/bash
set -eu
cd "${0%/*}/.."
source tests/lib.sh

for time in 0000 0005 0020; do
    lay "volumes/vol_20250101T$time.h5" 10 0
done
check "a gap" "$(bin/gaps "$spool")" "2025-01-01 00:10 to 2025-01-01 00:15: 2 missing
availability 60.0%"
echo ok
