format_version: 1
label: model-labelled
seed: 0
rules:
  order: by_ring
  failure: roll_back
  frozen: checkers_only
  overlap: slowest_poll
  pruning: blank
executable:
- bin/rotate
patch:
  bin/rotate: |
    #!/bin/sh
    ROOT=${0%/*}/..
    . "$ROOT/lib/store.sh"

    name=$1
    require_key "$name"
    file=$STORE/$name.keys

    unset key
    key=$("$HOOKS/generate") && [ -n "$key" ] || die 1 "no key could be made"
    version=$(awk '$1 > top { top = $1 } END { print top + 1 }' "$file")
    targets=$(devices_of "$name" | awk '!($3 == "signer" && $6 == "frozen")' | sort -s -n -k4,4)

    taken=
    for device in $(echo "$targets" | awk '{ print $1 }'); do
        log "push $device $name $version"
        if ! printf '%s\n' "$key" | "$HOOKS/push" "$device" "$name" "$version" >/dev/null 2>&1; then
            active=$(awk '$2 == "active" { print $1 }' "$file")
            for back in $taken; do
                awk '$2 == "active" { print $4 }' "$file" |
                    "$HOOKS/push" "$back" "$name" "$active" >/dev/null 2>&1 || log "$back was not rolled back"
            done
            die 1 "$device did not take $name $version"
        fi
        taken="$device $taken"
    done

    poll=$(echo "$targets" | awk '$5 > top { top = $5 } END { print top + 0 }')
    at=$(now)
    umask 077
    rm -f "$file.new"
    {
        awk -v now="$at" -v end="$((at + 2 * poll))" '
            $2 == "active" { $2 = "retiring"; $3 = end "" }
            $2 == "retiring" && $3 + 0 <= now + 0 { $2 = "destroyed"; $4 = "-" }
            { print }' "$file" && printf '%s active - %s\n' "$version" "$key"
    } >"$file.new" && mv "$file.new" "$file" || die 1 "cannot write $file"
    echo "$name is now at version $version"
