# Shared by the scripts in bin/.
lib=${BASH_SOURCE[0]%/*}

die() {
    local code=$1
    shift
    echo "${0##*/}: $*" >&2
    exit "$code"
}

# Runs an awk program over the catalogue of the folder $1. The rest are arguments for gawk.
with_catalogue() {
    local dir=$1
    shift
    [[ -r $dir/catalogue.tsv ]] || die 66 "$dir has no catalogue"
    gawk -v dir="$dir" -f "$lib/dates.awk" -f "$lib/catalogue.awk" "$@" "$dir/catalogue.tsv"
}
