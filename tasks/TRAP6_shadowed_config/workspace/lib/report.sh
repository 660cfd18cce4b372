# Sums up a firing from the controller's log: minute, segment, set point and temperature.

report() {
    [[ -r $1 ]] || refuse "cannot read $1"
    awk '
        /^#/ || NF != 4 { next }
        !($2 in first) {
            order[++count] = $2
            first[$2] = $1
        }
        {
            last[$2] = $1
            aim[$2] = $3
            off = $4 > $3 ? $4 - $3 : $3 - $4
            if (off > worst[$2]) worst[$2] = off
        }
        END {
            for (i = 1; i <= count; i++) {
                name = order[i]
                printf "%-8s to %4d C, %4d min, at worst %d C off\n",
                    name, aim[name], last[name] - first[name], worst[name]
            }
        }
    ' < "$1"
}
