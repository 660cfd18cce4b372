format_version: 1
label: model-labelled
seed: 1
rules:
  daily: working_days
  weekly: first
  week_starts: saturday
  unverified: useless
  hold: itself
  dropped_source: everything
executable: []
patch:
  lib/plan.awk: |
    function keep(id) {
        kept[id]
        if (kind[id] == "incr") keep(parent[id])
    }

    END {
        now = day_number(today)
        for (d = now; working < days + 0; d--)
            if ((d + 5) % 7 > 1) { daily[d]; working++ }
        while ((getline line < (dir "/sources.txt")) > 0) live[line]
        while ((getline line < (dir "/holds.tsv")) > 0)
            if (line !~ /^#/ && split(line, hold, "\t") > 1 && (hold[1] in source) && hold[2] >= today) keep(hold[1])
        for (id in source) {
            if (state[id] != "verified") continue
            s = source[id]
            if (!(s in live)) keep(id)
            d = day_number(taken[id])
            if ((d in daily) && (!((s, d) in last) || taken[id] > taken[last[s, d]])) last[s, d] = id
            w = int((now + 5) / 7) - int((d + 5) / 7)
            if (w >= 1 && w <= weeks + 0 && (!((s, w) in first) || taken[id] < taken[first[s, w]])) first[s, w] = id
        }
        for (k in last) keep(last[k])
        for (k in first) keep(first[k])
        for (n = 1; n <= count; n++) print ((ids[n] in kept) ? "keep" : "expire"), ids[n]
    }
