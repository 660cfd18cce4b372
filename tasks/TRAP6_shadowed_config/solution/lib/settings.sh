# Each function takes a kiln and a key.

export LC_ALL=C

# The drop-ins that the daemon reads, strongest first.
dropins() {
    local path names=()
    for path in "$KILN_ETC"/conf.d/*; do
        path=${path##*/}
        if [[ -f $KILN_ETC/conf.d/$path && «{"conf_only": "$path == *.conf", "all_but_backups": "$path != *~ && $path != *.bak", "numbered": "$path == [0-9]*"}[read_files]» ]]; then
            names=(«'"${names[@]}" "$path"' if file_order == "first_by_name" else '"$path" "${names[@]}"'»)
        fi
    done
«% if file_order == "last_by_number" %»
    ((${#names[@]} < 2)) || mapfile -t names < <(printf '%s\n' "${names[@]}" | sort -s -k1,1nr)
«% endif %»
    layers+=("${names[@]/#/conf.d/}")
}

# Sets file, number and lines to the winning line's place.
find_winner() {
    local layers=() at
«% for layer in {"on_top": "kdm", "under_dropins": "dkm", "under_everything": "dmk"}[kiln_file] %»
    «{"k": 'layers+=("kilns/$1.conf")', "d": "dropins", "m": "layers+=(kiln.conf)"}[layer]»
«% endfor %»
    for file in "${layers[@]}"; do
        [[ -f $KILN_ETC/$file ]] || continue
        mapfile -t lines < "$KILN_ETC/$file"
        number=0
        for at in "${!lines[@]}"; do
            if [[ ${lines[at]} == "$2="* ]]; then number=$((at + 1)); fi
«% if repeats != "last" %»
            if [[ $number != 0«" && -z ${lines[at]}" if repeats == "first_paragraph" else ""» ]]; then break; fi
«% endif %»
        done
        ((number == 0)) || return 0
    done
    return 1
}

setting_get() {
    local file number lines
    find_winner "$1" "$2" || return 1
    printf '%s\n' "${lines[number - 1]#*=}"
}

setting_where() {
    local file number lines
    find_winner "$1" "$2" || return 1
    printf '%s:%s\n' "$file" "$number"
}

setting_set() {
    local file number lines
    if ! find_winner "$1" "$2"; then
        file=$KILN_ETC/«{"main": "kiln.conf", "kiln": "kilns/$1.conf", "local": "conf.d/99-local.conf"}[new_keys]»
        lines=()
        mkdir -p "${file%/*}"
        [[ ! -f $file ]] || mapfile -t lines < "$file"
        printf '%s\n' "${lines[@]}" "$2=$3" > "$file"
        return
    fi
    lines[number - 1]=$2=$3
    printf '%s\n' "${lines[@]}" > "$KILN_ETC/$file"
}
