# Shared by the scripts in bin/.

die() {
  local code=$1
  shift
  echo "${0##*/}: $*" >&2
  exit "$code"
}

# An unmounted share looks just like an empty one, so the studio keeps a marker at its top.
require_studio() {
  [[ -f $1/.studio ]] || die 3 "$1 is not the studio's share"
}

is_litter() {
  case ${1##*/} in
    .studio | .DS_Store | Thumbs.db | ._* | *.peak) return 0 ;;
    *) return 1 ;;
  esac
}

# Readers of the store must never see half a file.
copy_into_place() {
  local from=$1 to=$2
  mkdir -p -- "${to%/*}"
  cp -p -- "$from" "$to.partial"
  mv -f -- "$to.partial" "$to"
}
