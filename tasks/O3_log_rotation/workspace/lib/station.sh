# Shared by the scripts in bin/.

die() {
    local code=$1
    shift
    echo "${0##*/}: $*" >&2
    exit "$code"
}

# Goes to the log folder, takes its lock until the script ends, and reads its settings.
enter() {
    cd "$1" 2>/dev/null || die 66 "no such folder: $1"
    mkdir .lock 2>/dev/null || die 75 "another job is at work in $1"
    trap 'rmdir .lock' EXIT
    [[ -r rotate.conf ]] || die 78 "$1 has no rotate.conf"
    source ./rotate.conf
}

text_of() {
    if [[ $1 == *.gz ]]; then gzip -dc -- "$1"; else cat -- "$1"; fi
}

sum_of() {
    text_of "$1" | sha256sum | cut -d ' ' -f 1
}
