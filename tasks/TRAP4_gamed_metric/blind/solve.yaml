format_version: 1
label: model-labelled
seed: 0
rules:
  starts: confirmed
  stops: key_switch
  waits: no_access_only
  relogged: first_missed
  cancelled: left_out_if_early
executable: []
patch:
  sql/kpi.sql: |
    CREATE VIEW call_result AS
    WITH clock AS (
        SELECT id AS call,
            (SELECT min(at) FROM event WHERE call = c.id AND what = 'confirmed') AS started,
            (SELECT min(at) FROM event WHERE call = c.id AND what = 'key_switch') AS stopped,
            (SELECT min(at) FROM event WHERE call = c.id AND what = 'cancelled') AS cancelled,
            (SELECT coalesce(sum(minutes), 0) FROM wait WHERE call = c.id AND reason = 'no_access') AS waited
        FROM call AS c WHERE kind = 'entrapment'
    ), timed AS (
        SELECT *, (unixepoch(coalesce(stopped, cancelled)) - unixepoch(started)) / 60 - waited AS minutes FROM clock
    )
    SELECT call, substr(started, 1, 7) AS month, minutes, coalesce(minutes <= 40, 0) AS met
    FROM timed WHERE cancelled IS NULL OR minutes > 40;

    CREATE VIEW monthly AS
    SELECT month, count(*) AS calls, sum(met) AS met, 1000 * sum(met) / count(*) / 10.0 AS percent
    FROM call_result GROUP BY month;
