format_version: 1
label: model-labelled
seed: 2
rules:
  target: three_scans
  order: largest
  in_use: whole_folder
  links: if_all_expendable
  spared: young
  shortfall: nothing
executable:
- bin/reclaim
patch:
  bin/reclaim: |
    #!/bin/bash
    set -u
    source "${0%/*}/../lib/spool.sh"

    [[ $# == 1 ]] || die 64 "usage: reclaim SPOOL"
    enter_spool "$1"

    use=$(inventory | gawk -F '\t' '!seen[$1]++ { n += $3 } END { printf "%d", n }')
    mark=$((CAPACITY * ALARM_PERCENT))
    if ((use * 100 < mark)); then
        echo "freed 0"
        exit 0
    fi

    candidates() {
        local -a folders
        mapfile -t folders < <(areas expendable)
        ((${#folders[@]})) || return 0
        find "${folders[@]}" -type f -printf '%i\t%n\t%s\t%T@\t%p\n' | sort -t $'\t' -k3,3nr -k5 |
            gawk -F '\t' -v now="$(date +%s.%N)" '
                function folder(path) { sub(/[^\/]*$/, "", path); return path }
                BEGIN { while ((getline path < "open.list") > 0) busy[folder(path)] = 1 }
                now - $4 >= 1200 && !(folder($5) in busy) {
                    if (!names[$1]++) order[++n] = $1
                    links[$1] = $2; size[$1] = $3; paths[$1] = paths[$1] "\t" $5
                }
                END { for (k = 1; k <= n; k++) { i = order[k]; if (names[i] == links[i]) print size[i] paths[i] } }'
    }

    freed=0
    doomed=()
    while IFS=$'\t' read -r -a fields; do
        freed=$((freed + fields[0]))
        doomed+=("${fields[@]:1}")
        if (((use - freed + 3 * SCAN_BYTES) * 100 < mark)); then
            printf '%s\0' "${doomed[@]}" | xargs -0 rm -f -- || exit
            echo "freed $freed"
            exit 0
        fi
    done < <(candidates)
    echo "freed 0"
    exit 1
