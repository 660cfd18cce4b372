# The firing that the controller will run, for booking the kiln.

ROOM_C=20

segment() {
    printf '%-8s %4d C %4d h %02d\n' "$1" "$2" $(($3 / 60)) $(($3 % 60))
    total=$((total + $3))
}

minutes_between() {
    echo $((($1 - $2) * 60 / $3))
}

plan() {
    local kiln=$1 mm=$2 total=0 top anneal strain ramp cooling
    check_range thickness "$mm" 3 200
    top=$(setting_get "$kiln" top_c) || refuse "top_c is not set"
    anneal=$(setting_get "$kiln" anneal_c) || refuse "anneal_c is not set"
    strain=$(setting_get "$kiln" strain_c) || refuse "strain_c is not set"
    ramp=$(setting_get "$kiln" ramp_c_per_hour) || refuse "ramp_c_per_hour is not set"
    ((strain < anneal)) || refuse "strain_c must be below anneal_c"

    # Twice as thick must cool four times as slowly.
    cooling=$((9000 / (mm * mm) + 1))
    segment heat "$top" "$(minutes_between "$top" $ROOM_C "$ramp")"
    segment melt "$top" $((30 + 3 * mm))
    segment anneal "$anneal" $((10 * mm))
    segment cool "$strain" "$(minutes_between "$anneal" "$strain" $cooling)"
    segment finish $ROOM_C "$(minutes_between "$strain" $ROOM_C $((4 * cooling)))"
    echo "Book $kiln for $(((total + 1439) / 1440)) days."
}
