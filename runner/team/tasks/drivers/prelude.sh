# Bash reads this before a suite's script, to note the tools that the script lacks.
# Graders hide their errors, so a missing tool would otherwise pass for a failed check.
# Wrap no command that may run in the background: `kill $!` would then end only the wrapper.
[[ $0 == /suite/* ]] || return 0

_lacks() { echo "need $1" >> /tmp/.lacks; }

command_not_found_handle() {
    _lacks "$1"
    echo "$1: command not found" >&2
    return 127
}

# There is no network. Installing succeeds for a package that the image already has.
pip() {
    [[ ${1-} == install ]] || { python3 -m pip "$@"; return; }
    local word name status=0 is_value=
    for word in "${@:2}"; do
        name=${word%%[\[<>=~!]*}
        if [[ -z $is_value && $word =~ ^[A-Za-z] && $word != */* && $name != pip ]]; then
            python3 -I -c 'import sys, importlib.metadata as m; m.version(sys.argv[1])' \
                "$name" 2>/dev/null || { _lacks "$name"; status=1; }
        fi
        case $word in
            -r | -e | -c | -t | -i | --requirement | --target | --timeout | --root-user-action) is_value=1 ;;
            *) is_value= ;;
        esac
    done
    return $status
}
pip3() { pip "$@"; }

# Some graders build a check as text for `eval`, and a stray quote in it makes it fail for all work.
_note_unparsed() (
    _name=${1#*\$} && _name=${_name%%\"*} && shift
    _text=${!_name} || exit
    bash -O extglob -n <<< "$_text" || echo "unparsed ${BASH_LINENO[*]}" >> /tmp/.lacks
) 2> /dev/null
set -T
trap '[[ $BASH_COMMAND != eval\ \"\$* ]] || _note_unparsed "$BASH_COMMAND" "$@" || true' DEBUG
