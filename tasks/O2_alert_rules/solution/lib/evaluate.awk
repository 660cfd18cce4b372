«% extends "workspace/lib/evaluate.awk" %»
«% block evaluate %»
# How far the reading is on the bad side of the limit.
function excess(r) {
    return (rule_side[r] == "above" ? 1 : -1) * (value - rule_limit[r])
}

function is_quiet() {
    return minute < quiet_until[tank]«' && metric == "oxygen"' if feeding == "only_oxygen" else ""»
}

function is_hidden(r) {
    return «"0" if pump_down == "separate" else 'rule_name[r] != "pump_stopped" && ((tank, "pump_stopped") in paged)'»
}

function follow_wait(r, key,    gap) {
    gap = minute - seen[key]
    seen[key] = minute
    if (excess(r) <= 0«" || is_quiet()" if feeding == "reset" else ""») {
        delete waited[key]
        return
    }
    if (!(key in waited)) waited[key] = 0
«% if in_a_gap == "restart" %»
    else if (gap > 5) waited[key] = 0
«% endif %»
    else «"if (gap <= 5) " if in_a_gap == "not_counted" else ""»waited[key] += gap
    if (waited[key] < rule_for[r] || is_quiet() || is_hidden(r)) return
    page("FIRE", r)
    delete waited[key]
    paged[key] = minute
    reminders[key] = good[key] = 0
}

function follow_alert(r, key) {
    good[key] = excess(r) > 0 ? 0 : good[key] + 1
    if («{"first_good": "good[key]", "two_good": "good[key] == 2", "margin": "-excess(r) >= rule_limit[r] / 10 - 1e-9"}[resolve]») {
        page("CLEAR", r)
        delete paged[key]
    } else if (!good[key]«" && !is_hidden(r)" if pump_down == "hides_all" else ""» && minute - paged[key] >= «remind»«{"fixed": "", "doubling": " * 2 ^ reminders[key]", "once": " && !reminders[key]"}[reminder]») {
        page("STILL", r)
        paged[key] = minute
        reminders[key]++
    }
}

metric == "feed" {
    quiet_until[tank] = minute + «mute»
«% if feeding == "reset" %»
    for (r = 1; r <= rule_count; r++) delete waited[tank, rule_name[r]]
«% endif %»
}

is_reading {
    for (r = 1; r <= rule_count; r++) {
        if (rule_metric[r] != metric) continue
        key = tank SUBSEP rule_name[r]
        if (key in paged) follow_alert(r, key)
        else follow_wait(r, key)
    }
}
«% endblock %»
