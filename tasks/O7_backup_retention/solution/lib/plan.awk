# Monday is 0.
function weekday(day) {
    return (day + 3) % 7
}

function week(day) {
    return int((day + «{"monday": 3, "sunday": 4, "saturday": 5}[week_starts]») / 7)
}

function keep(id) {
    for (; id != "-"; id = kind[id] == "full" ? "-" : parent[id]) kept[id]
}

function full_of(id) {
    while (kind[id] != "full") id = parent[id]
    return id
}

function keep_dailies(list, size, now,    n, day, last, left) {
    for (n = 1; n <= size; n++) last[day_number(taken[list[n]])] = list[n]
    left = days
    for (day = now; left > 0 && day >= day_number(taken[list[1]]); day--) {
«% if daily != "calendar_days" %»
        if («"weekday(day) > 4" if daily == "working_days" else "!(day in last)"») continue
«% endif %»
        if (day in last) keep(last[day])
        left--
    }
}

function keep_weeklies(list, size, now,    n, ago, pick) {
    for (n = 1; n <= size; n++) {
        ago = week(now) - week(day_number(taken[list[n]]))
        if (ago < 1 || ago > weeks) continue
        «{"last": "", "first": "if (!(ago in pick)) ", "last_full": 'if (!(ago in pick) || kind[list[n]] == "full" || kind[pick[ago]] != "full") '}[weekly]»pick[ago] = list[n]
    }
    for (ago in pick) keep(pick[ago])
}

function plan_source(name,    times, list, size, n, id, now) {
    for (n = 1; n <= asorti(by_time[name], times); n++) {
        id = by_time[name][times[n]]
        if (n > 1) previous[id] = by_time[name][times[n - 1]]
        if («'state[id] != "failed"' if unverified == "ordinary" else 'state[id] == "verified"'») list[++size] = id
«% if unverified == "extra" %»
        if (state[id] == "unverified") keep(id)
«% endif %»
    }
    if (!size) return
    now = day_number(today)
    if (!(name in current)) {
«% if dropped_source == "frozen" %»
        now = day_number(taken[list[size]])
«% else %»
        for (n = «"size" if dropped_source == "newest" else 1»; n <= size; n++) keep(list[n])
        return
«% endif %»
    }
    keep_dailies(list, size, now)
    keep_weeklies(list, size, now)
}

function hold(id,    n) {
    keep(id)
«% if hold == "whole_chain" %»
    for (n = 1; n <= count; n++) if (full_of(ids[n]) == full_of(id)) keep(ids[n])
«% elif hold == "and_previous" %»
    if (id in previous) keep(previous[id])
«% endif %»
}

END {
    while ((getline line < (dir "/sources.txt")) > 0) current[line]
    for (id in source) by_time[source[id]][taken[id]] = id
    for (name in by_time) plan_source(name)
    while ((getline line < (dir "/holds.tsv")) > 0)
        if (split(line, field, "\t") > 1 && (field[1] in source) && field[2] >= today) hold(field[1])
    for (n = 1; n <= count; n++) print ((ids[n] in kept) ? "keep" : "expire"), ids[n]
}
