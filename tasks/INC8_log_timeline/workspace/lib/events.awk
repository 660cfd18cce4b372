# Prints the events of one log, each after a key to sort by and a tab.

function text_of(line) {
    sub(/^[^ ]+ +[^ ]+ +/, "", line)
    return line
}

«% block events %»
function true_time(stamp) {
    if (source == "winder") return booted + stamp
    if (source == "gates") return epoch(stamp)
    return stamp + 0
}

NF == 0 { next }

$1 == "BOOT" {
    if (!booted) booted = epoch($2)
    next
}

{
    at = true_time($1)
    if (at >= epoch(from) && at < epoch(to))
        printf "%011d\t%s %s %s %s\n", at, time_of_day(at), source, $2, text_of($0)
}
«% endblock %»
