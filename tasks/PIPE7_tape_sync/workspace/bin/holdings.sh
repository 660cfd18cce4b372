#!/bin/bash
# Hours of sound in each top folder of the store.
set -euo pipefail
source "$(dirname "$0")/../lib/common.sh"

[[ $# -eq 1 && -d $1 ]] || die 2 "usage: holdings.sh STORE"
BYTES_PER_SECOND=$((96000 * 3 * 2))

find "$1" -name .sync -prune -o -type f -name '*.wav' -printf '%s\t%P\n' |
  awk -F'\t' -v rate="$BYTES_PER_SECOND" '
    {
      split($2, parts, "/")
      bytes[parts[1]] += $1
      sides[parts[1]]++
    }
    END {
      for (folder in bytes)
        printf "%s\t%d sides\t%.1f h\n", folder, sides[folder], bytes[folder] / rate / 3600
    }' |
  sort
