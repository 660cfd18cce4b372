# Names the fields of a log line, for the programs that are loaded after this one.

function is_number(text) {
    return text ~ /^-?[0-9]+(\.[0-9]+)?$/
}

/^#/ || NF == 0 { next }

{
    minute = $1 + 0
    tank = $2
    metric = $3
    value = $4
    sub(/\r$/, "", value)  # The older probes end their lines so.
    value = value ""
    is_reading = is_number(value)
}
