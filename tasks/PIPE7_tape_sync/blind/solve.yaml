format_version: 1
label: model-labelled
seed: 2
rules:
  change: newer
  removed: attic
  edited_here: leave
  locked: its_folder
  empty: copy
executable:
- bin/sync.sh
patch:
  bin/sync.sh: |
    #!/bin/bash
    set -euo pipefail
    source "$(dirname "$0")/../lib/common.sh"

    [[ $# -eq 2 ]] || die 2 "usage: sync.sh STUDIO STORE"
    studio=$1
    store=$2
    require_studio "$studio"

    # For each file copied, a record holds its sum and has its modification time.
    records=$store/.sync/files
    mkdir -p -- "$records"
    sum_of() { sha256sum <"$1"; }

    mapfile -t paths < <(find "$studio/" -type f -printf '%P\n')
    declare -A locked=()
    for path in "${paths[@]}"; do
      folder=./$path
      if [[ $path == *.lock ]]; then locked["${folder%/*}"]=1; fi
    done

    while IFS= read -r path; do
      [[ -f $studio/$path ]] && continue
      if [[ -f $store/$path ]]; then
        to=$store/attic/$path
        mkdir -p -- "${to%/*}"
        mv -f -- "$store/$path" "$to"
        echo "removed $path"
      fi
      rm -- "$records/$path"
    done < <(find "$records" -type f -printf '%P\n')

    for path in "${paths[@]}"; do
      folder=./$path from=$studio/$path to=$store/$path record=$records/$path
      if is_litter "$path" || [[ -n ${locked["${folder%/*}"]-} ]]; then continue; fi
      if [[ -f $record ]]; then
        [[ $from -nt $record ]] || continue
        if [[ ! -f $to || $(sum_of "$to") != "$(<"$record")" ]]; then
          echo "conflict $path"
          continue
        fi
      elif [[ -e $to && $(sum_of "$to") != "$(sum_of "$from")" ]]; then
        echo "conflict $path"
        continue
      fi
      mkdir -p -- "${to%/*}" "${record%/*}"
      cp -p -- "$from" "$store/.sync/partial"
      mv -f -- "$store/.sync/partial" "$to"
      sum_of "$to" >"$record"
      touch -r "$to" -- "$record"
      echo "copied $path"
    done
