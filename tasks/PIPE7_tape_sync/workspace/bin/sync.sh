#!/bin/bash
set -euo pipefail
source "$(dirname "$0")/../lib/common.sh"

[[ $# -eq 2 ]] || die 2 "usage: sync.sh STUDIO STORE"
studio=$1
store=$2
require_studio "$studio"

«% block sync %»
for path in $(find "$studio" -type f -printf '%P\n'); do
  is_litter "$path" && continue
  [[ -f $studio/$path ]] || continue
  copy_into_place "$studio/$path" "$store/$path"
  echo "copied $path"
done
«% endblock %»
