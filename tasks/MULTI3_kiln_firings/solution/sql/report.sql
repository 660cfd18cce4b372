WITH step AS (
    SELECT firing, minute, celsius,
           celsius >= target_c - «band» AS hot,
           lag(celsius) OVER w AS was,
           lag(celsius) OVER w >= target_c - «band» AS was_hot,
           minute - lag(minute) OVER w AS minutes,
           sum(celsius < target_c - «band») OVER w AS run
    FROM reading JOIN firing ON firing.id = reading.firing
    WINDOW w AS (PARTITION BY firing ORDER BY minute)
)
SELECT f.id AS firing,
       f.kiln,
       max(minute) AS length_min,
       max(celsius) AS peak_c,
«% if soak == "total" %»
       coalesce(sum(minutes) FILTER (WHERE hot AND was_hot), 0) AS soak_min,
«% elif soak == "longest_run" %»
       coalesce((SELECT max(minute) - min(minute) FROM step WHERE firing = f.id AND hot
                 GROUP BY run ORDER BY 1 DESC), 0) AS soak_min,
«% else %»
       coalesce(max(minute) FILTER (WHERE hot) - min(minute) FILTER (WHERE hot), 0) AS soak_min,
«% endif %»
       coalesce(max(abs(celsius - was) * 60 / minutes)«{"heating": " FILTER (WHERE celsius > was)", "either_way": "", "below_quartz": " FILTER (WHERE celsius > was AND was < 573)"}[ramp]», 0)
           AS ramp_c_h
FROM firing AS f
LEFT JOIN step ON step.firing = f.id
GROUP BY f.id
ORDER BY f.id;
