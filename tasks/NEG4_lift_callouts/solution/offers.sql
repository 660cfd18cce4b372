«% set start, end = {"report_to_arrival": ("reported", "arrived"), "dispatch_to_arrival": ("dispatched", "arrived"), "report_to_running": ("reported", "running")}[clock] %»
WITH level (place, minutes) AS (
    VALUES (1, «levels[0]»), (2, «levels[1]»), (3, «levels[2]»), (4, «levels[3]»)
), timed AS (
    SELECT site, depot, (unixepoch(«end»_at) - unixepoch(«start»_at)) / 60 AS minutes
    FROM callout JOIN site USING (site)
    WHERE running_at IS NOT NULL«{"nothing": "", "no_access": " AND NOT no_access", "vandalism": " AND cause IS NOT 'vandalism'"}[excused]»
), counted AS (
    SELECT site.*, (SELECT count(*) FROM timed WHERE timed.site = site.site) AS callouts FROM site
), ranked AS (
    SELECT c.site, t.minutes,
        row_number() OVER (PARTITION BY c.site ORDER BY t.minutes) AS place,
        count(*) OVER (PARTITION BY c.site) AS n
    FROM counted AS c
    JOIN timed AS t ON t.site = c.site«{"own_anyway": "", "depot": " OR (t.depot = c.depot AND c.callouts < %d)" % enough, "slowest_level": " AND c.callouts >= %d" % enough}[thin]»
), judged AS (
    SELECT c.*, r.minutes, min(4, coalesce(
        (SELECT min(place)«" + 1" if cushion == "one_level" else ""» FROM level WHERE level.minutes >= r.minutes«" * 1.25" if cushion == "quarter" else ""»), 4
    )) AS place
    FROM counted AS c
    LEFT JOIN ranked AS r ON r.site = c.site
        AND r.place = «{"ninetieth": "(9 * n + 9) / 10", "eightieth": "(8 * n + 9) / 10", "second_worst": "max(1, n - 1)"}[figure]»
)
SELECT site, callouts, j.minutes, safe.minutes AS safe,
    CASE
        WHEN asked_minutes >= safe.minutes THEN (SELECT max(minutes) FROM level WHERE minutes <= asked_minutes)
        ELSE «{"counter": "safe.minutes", "walk_away": "NULL", "stretch": "(SELECT minutes FROM level WHERE place = max(1, j.place - 1))"}[wants_faster]»
    END AS offer
FROM judged AS j JOIN level AS safe USING (place)
ORDER BY site;
