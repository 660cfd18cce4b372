format_version: 1
label: model-labelled
seed: 1
rules:
  in_a_gap: not_counted
  resolve: two_good
  feeding: only_oxygen
  pump_down: hides_new
  reminder: doubling
executable: []
patch:
  lib/evaluate.awk: |
    function page(word, r) {
        print minute, word, tank, rule_name[r]
    }

    function is_bad(r) {
        return rule_side[r] == "above" ? value + 0 > rule_limit[r] + 0 : value + 0 < rule_limit[r] + 0
    }

    function held(r) {
        if (metric == "oxygen" && (tank in fed) && minute < fed[tank] + 10) return 1
        return rule_name[r] != "pump_stopped" && fired[tank, "pump_stopped"]
    }

    function follow(r,    k, gap) {
        k = tank SUBSEP rule_name[r]
        gap = minute - last[k]
        last[k] = minute
        if (!is_bad(r)) {
            waiting[k] = 0
            if (fired[k] && ++good[k] >= 2) { fired[k] = 0; page("CLEAR", r) }
            return
        }
        good[k] = 0
        if (fired[k]) {
            if (minute - paged[k] >= pause[k]) { page("STILL", r); paged[k] = minute; pause[k] *= 2 }
            return
        }
        if (!waiting[k]) { waiting[k] = 1; waited[k] = 0 }
        else if (gap <= 5) waited[k] += gap
        if (waited[k] >= rule_for[r] && !held(r)) {
            fired[k] = 1; paged[k] = minute; pause[k] = 25
            page("FIRE", r)
        }
    }

    metric ~ /^feed\r?$/ { fed[tank] = minute }

    is_reading {
        for (r = 1; r <= rule_count; r++)
            if (rule_metric[r] == metric) follow(r)
    }
