# Each function takes a kiln and a key. The kiln makes no difference: see the README.

setting_get() {
    local line
    line=$(grep -m 1 "^$2" "$KILN_ETC/kiln.conf") || return 1
    printf '%s\n' "${line#*=}"
}

setting_where() {
    local line
    line=$(grep -n -m 1 "^$2" "$KILN_ETC/kiln.conf") || return 1
    printf 'kiln.conf:%s\n' "${line%%:*}"
}

setting_set() {
    sed -i "s|^$2.*|$2=$3|" "$KILN_ETC/kiln.conf"
}
