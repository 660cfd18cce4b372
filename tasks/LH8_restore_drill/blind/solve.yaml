format_version: 1
label: model-labelled
seed: 0
rules:
  eligible: first_after
  strays: restored
  damage: older
  occupied: refuse
  deleted: kept
  exposure: started
executable:
- bin/drill
patch:
  bin/drill: |
    #!/bin/bash
    . "${0%/*}/../lib/common.sh"
    . "${0%/*}/../lib/catalog.sh"

    [[ $# == 3 ]] || usage "VAULT TIME DEST"
    vault=$1 time=$2 dest=$3
    [[ $time =~ ^[0-9]+$ ]] || usage "VAULT TIME DEST"

    sound() {
        local id
        for id; do
            [[ -f $vault/sets/$id/SUMS ]] || return 1
            [[ -s $vault/sets/$id/SUMS ]] || continue
            (cd "$vault/sets/$id/files" && sha256sum --status --strict -c) <"$vault/sets/$id/SUMS" >&2 || return 1
        done
    }

    candidates=()
    for id in $(set_ids); do
        candidates=("$id" "${candidates[@]}")
        (($(field "$id" finished) < time)) || break
    done
    target=
    for id in "${candidates[@]}"; do
        if chain=$(chain_of "$id") && sound $chain; then
            target=$id
            break
        fi
    done
    [[ -n $target ]] || die "there is no sound chain"

    mkdir -p -- "$dest" || die "cannot make $dest"
    [[ -z $(ls -A -- "$dest/") ]] || die "$dest is not empty"
    for id in $chain; do
        from=$vault/sets/$id/files
        [[ -d $from ]] || continue
        find "$from" -type f -printf '%P\0' | while IFS= read -rd '' path; do
            copy_file "$from" "$dest" "$path"
        done
    done
    exposure=$((time - $(field "$target" started)))
    echo "chain $chain"
    echo "exposure $((exposure < 0 ? 0 : exposure))"
  lib/catalog.sh: |
    # The catalogue of the vault in $vault.

    set_ids() {
        [[ ! -f $vault/catalog.tsv ]] || cut -f1 "$vault/catalog.tsv"
    }

    # field ID kind|parent|started|finished
    field() {
        local id kind parent started finished
        while IFS=$'\t' read -r id kind parent started finished; do
            if [[ $id == "$1" ]]; then
                echo "${!2}"
                return
            fi
        done <"$vault/catalog.tsv"
        die "there is no set $1"
    }

    # chain_of ID: the full set first, and ID last.
    chain_of() {
        local id=$1 ids=()
        while [[ $id != - ]]; do
            ids=("$id" "${ids[@]}")
            id=$(field "$id" parent) || exit 1
        done
        echo "${ids[@]}"
    }

    # record ID KIND PARENT STARTED FINISHED
    record() {
        printf '%s\t%s\t%s\t%s\t%s\n' "$@" >>"$vault/catalog.tsv"
    }
