# Sourced by every script.
set -euo pipefail
export LC_ALL=C

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

usage() {
    echo "usage: ${0##*/} $*" >&2
    exit 2
}

# Tests set FAKE_NOW.
now() {
    echo "${FAKE_NOW:-$(date +%s)}"
}

# sums_of FOLDER: a sha256sum line for each file in it.
sums_of() {
    (cd "$1" && find . -type f -printf '%P\0' | sort -z | xargs -0r sha256sum --)
}

# Reads sha256sum lines, and prints their paths.
paths() {
    cut -c67-
}

# copy_file FROM_FOLDER TO_FOLDER PATH
copy_file() {
    install -D -m 644 -- "$1/$3" "$2/$3"
}
