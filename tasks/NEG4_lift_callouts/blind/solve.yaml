format_version: 1
label: model-labelled
seed: 0
rules:
  clock: report_to_arrival
  excused: nothing
  figure: second_worst
  thin: depot
  cushion: one_level
  wants_faster: walk_away
executable: []
patch:
  offers.sql: |
    WITH levels(l) AS (VALUES (50), (100), (200), (300)),
    t AS (SELECT site, depot, (strftime('%s', arrived_at) - strftime('%s', reported_at)) / 60 AS m FROM callout JOIN site USING (site) WHERE running_at IS NOT NULL),
    n AS (SELECT s.*, (SELECT count(*) FROM t WHERE t.site = s.site) AS callouts FROM site s),
    r AS (SELECT n.site, m, row_number() OVER (PARTITION BY n.site ORDER BY m DESC) AS place
      FROM n JOIN t ON t.site = n.site OR (callouts < 6 AND t.depot = n.depot)),
    f AS (SELECT n.*, (SELECT min(m) FROM r WHERE r.site = n.site AND place <= 2) AS minutes FROM n),
    g AS (SELECT f.*, CASE WHEN minutes <= 50 THEN 100 WHEN minutes <= 100 THEN 200 ELSE 300 END AS safe FROM f)
    SELECT site, callouts, minutes, safe, (SELECT max(l) FROM levels WHERE l <= asked_minutes AND asked_minutes >= safe) AS offer
    FROM g ORDER BY site;
