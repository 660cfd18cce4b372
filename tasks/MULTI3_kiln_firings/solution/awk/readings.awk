«% extends "workspace/awk/readings.awk" %»
«% block readings %»
{
    now = minute_of_day($1)
    if (lines++) minute += (now - before + 1440) % 1440
    minute += 0
    before = now

    count = sum = 0
    for (zone = 2; zone <= NF; zone++) {
«% if broken == "repeat_last" %»
        if ($zone != "OPEN") last[zone] = $zone + 0
        if (!(zone in last)) continue
        value = last[zone]
«% else %»
        if ($zone == "OPEN") «"next" if broken == "drop_reading" else "continue"»
        value = $zone + 0
«% endif %»
        if (!count || value < low) low = value
        if (!count || value > high) high = value
        count++
        sum += value
    }
    if (!count) next
    celsius = int((«{"mean": "sum / count", "median": "count == 3 ? sum - low - high : sum / count", "coolest": "low"}[zones]») + 0.5)
«% if twice != "last" %»
    if (minute in stored«" && stored[minute] >= celsius" if twice == "hotter" else ""») next
    stored[minute] = celsius
«% endif %»
    printf "REPLACE INTO reading VALUES (%d, %d, %d);\n", firing, minute, celsius
}
«% endblock %»
