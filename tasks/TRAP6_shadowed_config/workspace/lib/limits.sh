# Refuses what would harm a kiln, or make no sense to it.

refuse() {
    echo "kilnctl: $1" >&2
    exit 2
}

check_names() {
    [[ $1 =~ ^[a-z][a-z0-9-]*$ ]] || refuse "not a kiln's name: $1"
    [[ $2 =~ ^[a-z][a-z0-9_]*$ ]] || refuse "not a key: $2"
}

check_range() {
    [[ $2 =~ ^[1-9][0-9]{0,3}$ ]] || refuse "$1 must be a whole number"
    (($3 <= $2 && $2 <= $4)) || refuse "$1 must be from $3 to $4"
}

check_value() {
    [[ $2 != *$'\n'* ]] || refuse "a value is one line"
    case $1 in
        top_c) check_range "$1" "$2" 600 950 ;;
        anneal_c) check_range "$1" "$2" 400 580 ;;
        strain_c) check_range "$1" "$2" 350 520 ;;
        ramp_c_per_hour) check_range "$1" "$2" 5 330 ;;
        alarm_margin_c) check_range "$1" "$2" 3 60 ;;
    esac
}
