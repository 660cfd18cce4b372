format_version: 1
label: model-labelled
seed: 0
rules:
  repeats: first_paragraph
  read_files: conf_only
  file_order: first_by_name
  kiln_file: under_everything
  new_keys: kiln
executable: []
patch:
  lib/settings.sh: |
    # Each function takes a kiln and a key.

    # Sets `file` and `number` to the winning line.
    locate() {
        local LC_ALL=C path
        for path in "$KILN_ETC"/conf.d/*.conf "$KILN_ETC/kiln.conf" "$KILN_ETC/kilns/$1.conf"; do
            [[ -f $path ]] || continue
            number=$(awk -v key="$2=" 'index($0, key) == 1 { n = NR } n && $0 == "" { exit } END { print n }' <"$path")
            if [[ -n $number ]]; then
                file=$path
                return 0
            fi
        done
        return 1
    }

    setting_get() {
        local file number line
        locate "$1" "$2" || return 1
        line=$(sed -n "${number}p" <"$file")
        printf '%s\n' "${line#*=}"
    }

    setting_where() {
        local file number
        locate "$1" "$2" || return 1
        printf '%s:%s\n' "${file#"$KILN_ETC"/}" "$number"
    }

    setting_set() {
        local file number lines
        if locate "$1" "$2"; then
            mapfile lines <"$file"
            lines[number - 1]=$2=$3$'\n'
            printf %s "${lines[@]}" >"$file"
        else
            file=$KILN_ETC/kilns/$1.conf
            mkdir -p "$KILN_ETC/kilns"
            if [[ -s $file && -n $(tail -c 1 "$file") ]]; then echo >>"$file"; fi
            printf '%s=%s\n' "$2" "$3" >>"$file"
        fi
    }
