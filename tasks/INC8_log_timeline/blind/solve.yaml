format_version: 1
label: model-labelled
seed: 2
rules:
  drift: shared_out
  tie: gravest_first
  repeats: info_only
  detail: joined
  context: last_line
executable: []
patch:
  lib/events.awk: |
    # Prints the events of one log, each after a key to sort by and a tab.

    function true_time(stamp,    offset) {
        if (source == "winder") return booted + stamp
        if (source != "gates") return stamp + 0
        offset = substr(stamp, 21, 2) * 3600 + substr(stamp, 24, 2) * 60
        return epoch(stamp) + (substr(stamp, 20, 1) == "-" ? offset : -offset)
    }

    function show(i, suffix) {
        printf "%011d %d %s %09d\t%s %s %s %s%s\n", at[i], (level[i] == "ERROR" ? 0 : level[i] == "WARN" ? 1 : 2),
            source, i, time_of_day(at[i]), source, level[i], text[i], suffix
    }

    NF == 0 { next }

    /^[ \t]/ {
        sub(/^[ \t]+/, "")
        if (n) text[n] = text[n] " | " $0
        next
    }

    $1 == "BOOT" {
        booted = epoch($2)
        next
    }

    {
        at[++n] = true_time($1)
        level[n] = $2
        text[n] = $0
        sub(/^[^ ]+ +[^ ]+ */, "", text[n])
        if (source == "gates" && text[n] ~ /^clock stepped [-+][0-9]+$/) {
            for (i = step + 1; i < n; i++) {
                if (!step) at[i] += $5
                else if (at[n] != at[step]) at[i] += int($5 * (at[i] - at[step]) / (at[n] - at[step]))
            }
            step = n
        }
    }

    END {
        first = epoch(from)
        last = epoch(to)
        for (i = 1; i <= n; i++) {
            if (at[i] < first) before = i
            else if (at[i] <= last) kept[++m] = i
        }
        if (before) show(before, "")
        for (k = 1; k <= m; k += run) {
            i = kept[k]
            for (run = 1; k + run <= m && level[i] == "INFO"; run++)
                if (level[kept[k + run]] != "INFO" || text[kept[k + run]] "" != text[i] "") break
            show(i, run > 1 ? " (x" run ")" : "")
        }
    }
