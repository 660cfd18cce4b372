«% extends "workspace/lib/events.awk" %»
«% block events %»
function written_time(stamp,    offset) {
    if (source == "winder") return booted + stamp
    if (source == "radio") return stamp + 0
    offset = substr(stamp, 21, 2) * 3600 + substr(stamp, 24, 2) * 60
    return epoch(stamp) - (substr(stamp, 20, 1) == "-" ? -offset : offset)
}

# Event number `step` says that the clock was slow by so many seconds.
function correct(step, slow,    n) {
    for (n = last_step + 1; n < step; n++)
        at[n] += «{"whole_step": "slow", "shared_out": "last_step ? int(slow * (at[n] - at[last_step]) / (at[step] - at[last_step])) : slow", "nearer_step": "last_step && at[n] - at[last_step] < at[step] - at[n] ? 0 : slow"}[drift]»
    last_step = step
}

function show(n, more,    rank) {
    rank = «{"by_source": "source", "cause_first": '(source != "winder") source', "gravest_first": 'index("EWI", substr(level[n], 1, 1)) source'}[tie]»
    printf "%011d %s %09d\t%s %s %s %s%s\n", at[n], rank, n, time_of_day(at[n]), source, level[n], text[n], more
}

function show_run(first, last,    n) {
«% if repeats == "first_and_last" %»
    show(first)
    if (last > first) show(last)
«% else %»
«% if repeats == "info_only" %»
    if (level[first] != "INFO") {
        for (n = first; n <= last; n++) show(n)
        return
    }
«% endif %»
    show(first, last > first ? " (x" last - first + 1 ")" : "")
«% endif %»
}

NF == 0 { next }

/^[ \t]/ {
    sub(/^[ \t]+/, "")
    «{"joined": "", "first_line": "if (!details[count]++) ", "errors_only": 'if (level[count] == "ERROR") '}[detail]»text[count] = text[count] " | " $0
    next
}

$1 == "BOOT" {
    booted = epoch($2)
    next
}

{
    at[++count] = written_time($1)
    level[count] = $2
    text[count] = text_of($0)
    if (source == "gates" && text[count] ~ /^clock stepped [-+][0-9]+$/) correct(count, $NF + 0)
}

END {
    start = epoch(from)
    end = epoch(to)
    for (n = 1; n <= count; n++) {
«% if context != "none" %»
        if (at[n] < start«' && level[n] != "INFO"' if context == "last_trouble" else ""») background = n
«% endif %»
        if (at[n] < start || at[n] > end) continue
        for (first = n; n < count && at[n + 1] <= end && level[n + 1] == level[n] && text[n + 1] == text[n]; ) n++
        show_run(first, n)
    }
    if (background) show(background)
}
«% endblock %»
