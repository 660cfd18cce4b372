format_version: 1
label: model-labelled
seed: 1
rules:
  due: size_or_lines
  held_open: reopen
  compress: large_only
  overflow: attic
  fresh: empty
executable:
- bin/rotate
patch:
  bin/rotate: |
    #!/bin/bash
    set -u
    source "${0%/*}/../lib/station.sh"

    [[ $# == 1 ]] || die 64 "usage: rotate DIR"
    enter "$1"

    shopt -s nullglob dotglob
    set -e

    # The log's archives as NUMBER or NUMBER.gz, the oldest first.
    archives() {
        local file
        for file in "$1".[0-9]*; do
            if [[ ${file#"$1".} =~ ^[0-9]+(\.gz)?$ ]]; then echo "${file#"$1".}"; fi
        done | sort -rn
    }

    for log in *.log; do
        [[ -f $log && -s $log ]] || continue
        (($(stat -c %s "./$log") >= MAX_BYTES || $(tail -n +251 "./$log" | wc -c) > 0)) || continue
        for suffix in $(archives "$log"); do
            number=${suffix%.gz}
            mv -- "$log.$suffix" "$log.$((10#$number + 1))${suffix#"$number"}"
        done
        mv -- "$log" "$log.1"
        : >"$log"
        chmod --reference="./$log.1" -- "$log"
        if [[ -e ${log%.log}.pid ]]; then printf '%s\n' "$(<"${log%.log}.pid")" >>reopen; fi
        for suffix in $(archives "$log"); do
            file=./$log.$suffix
            if ((${suffix%.gz} > KEEP)); then
                mkdir -p attic
                text_of "$file" >>"attic/$log"
                rm "$file"
            elif [[ $suffix != *.gz ]] && (($(stat -c %s "$file") >= 4096)); then
                gzip -f "$file"
            fi
        done
        echo "rotated $log"
    done
