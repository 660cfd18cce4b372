# Shared by the tools in bin/. ROOT is the top of the repository.
STORE=${STORE:-$ROOT/store}
HOOKS=${HOOKS:-$ROOT/hooks}

die() {
    code=$1
    shift
    echo "$*" >&2
    exit "$code"
}

# NOW stands in for the clock in rehearsals.
now() {
    echo "${NOW:-$(date +%s)}"
}

log() {
    echo "$(now) $*" >>"$STORE/log"
}

check_name() {
    case $1 in
    '' | *[!a-z0-9-]*) die 2 "a key's name has only lower-case letters, digits and hyphens" ;;
    esac
}

require_key() {
    check_name "$1"
    [ -f "$STORE/$1.keys" ] || die 2 "there is no key $1"
}

devices_of() {
    awk -v name="$1" '!/^#/ && $2 == name' "$STORE/devices"
}
