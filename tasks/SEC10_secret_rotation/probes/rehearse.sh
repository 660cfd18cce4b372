# Sourced. `rehearse NAME NOW NEW_KEY KEYS DEVICES` rotates in a new store, and prints what is left.
chmod +x /tmp/probes/hooks/*
scratch=$(mktemp -d)
count=0

show() {
    printf '\036'
    [ ! -f "$1" ] || while IFS= read -r line; do printf '%s\n' "$line"; done <"$1"
}

rehearse() {
    store=$scratch/$((count += 1))
    mkdir "$store"
    printf %s "$4" >"$store/signs.keys"
    printf %s "$5" >"$store/devices"
    STORE=$store HOOKS=/tmp/probes/hooks NOW=$2 NEW_KEY=$3 bin/rotate "$1" >"$store.out" 2>&1 </dev/null
    printf '%s\036' $?
    stat -c %a "$store/signs.keys"
    for path in .pushes /signs.keys /signs.behind /log .out; do show "$store$path"; done
    printf '\035'
}
