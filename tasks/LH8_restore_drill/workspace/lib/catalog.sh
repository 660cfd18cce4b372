# The catalogue of the vault in $vault.

set_ids() {
    [[ ! -f $vault/catalog.tsv ]] || cut -f1 "$vault/catalog.tsv"
}

# field ID kind|parent|started|finished
field() {
    local id kind parent started finished
    while IFS=$'\t' read -r id kind parent started finished; do
«% block match %»
        if [[ $id == *$1 ]]; then
«% endblock %»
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
