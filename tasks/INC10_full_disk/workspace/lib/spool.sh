# Shared by the scripts in bin/.
lib=$(cd "${BASH_SOURCE[0]%/*}" && pwd)
export LC_ALL=C

die() {
    local code=$1
    shift
    echo "${0##*/}: $*" >&2
    exit "$code"
}

# Goes to the spool, and reads its settings.
enter_spool() {
    cd "$1" 2>/dev/null || die 66 "no such folder: $1"
    [[ -r spool.conf && -r areas.conf ]] || die 78 "$1 lacks spool.conf or areas.conf"
    source ./spool.conf
}

# The areas of a class, or all, that exist. One on each line, in the order of areas.conf.
areas() {
    local folder class
    while read -r folder class; do
        [[ -d $folder && $folder != \#* && $class == "${1:-$class}" ]] && echo "$folder"
    done <areas.conf
    return 0
}

# Every regular file of every area: inode, links, bytes, time of modification and path, with tabs.
inventory() {
    local -a folders
    mapfile -t folders < <(areas)
    ((${#folders[@]})) || return 0
    find "${folders[@]}" -type f -printf '%i\t%n\t%s\t%T@\t%p\n'
}
