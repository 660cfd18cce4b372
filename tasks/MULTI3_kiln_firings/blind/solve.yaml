format_version: 1
label: model-labelled
seed: 1
rules:
  zones: median
  broken: drop_reading
  twice: first
  soak: longest_run
  ramp: heating
executable: []
patch:
  awk/readings.awk: |
    # Prints the SQL for the reading lines: a time of day, and then degrees Celsius.

    function minute_of_day(clock) {
        return substr(clock, 1, 2) * 60 + substr(clock, 4, 2)
    }

    {
        now = minute_of_day($1)
        if (!lines++) start = now
        else if (now < before) start -= 1440
        before = now
        minute = now - start
        if (/OPEN/ || minute in stored) next
        n = 0
        for (i = 2; i <= NF; i++) {
            if ($i !~ /^[-+]?[0-9]+([.][0-9]+)?$/) continue
            for (j = ++n; j > 1 && t[j - 1] > $i + 0; j--) t[j] = t[j - 1]
            t[j] = $i + 0
        }
        if (!n) next
        x = (t[int((n + 1) / 2)] + t[int(n / 2) + 1]) / 2 + 0.5
        stored[minute] = 1
        printf "INSERT INTO reading VALUES (%d, %d, %d);\n", firing, minute, int(x) - (int(x) > x)
    }
  sql/report.sql: |
    WITH marked AS (
        SELECT firing, minute, celsius, celsius >= target_c - 8 AS hot,
               sum(celsius < target_c - 8) OVER w AS run,
               (celsius - lag(celsius) OVER w) * 60 / (minute - lag(minute) OVER w) AS ramp
        FROM reading JOIN firing ON firing.id = reading.firing
        WINDOW w AS (PARTITION BY firing ORDER BY minute)
    ), soak AS (
        SELECT firing, max(minute) - min(minute) AS minutes FROM marked WHERE hot GROUP BY firing, run
    )
    SELECT f.id AS firing, f.kiln, max(minute) AS length_min, max(celsius) AS peak_c,
           coalesce((SELECT max(minutes) FROM soak WHERE firing = f.id), 0) AS soak_min,
           max(0, coalesce(max(ramp), 0)) AS ramp_c_h
    FROM firing AS f LEFT JOIN marked AS m ON m.firing = f.id
    GROUP BY f.id
    ORDER BY f.id;
