format_version: 1
label: model-labelled
seed: 1
rules:
  baseline: week_peak
  growth: end_to_end
  bookings: half_of_bids
  retiring: any_date
  reserve: one_per_rack
executable: []
patch:
  plan.sql: |
    WITH daily AS (
        SELECT pool, CAST(julianday(today) - julianday(date(taken_at)) AS INTEGER) AS age, max(used_tb) AS tb
        FROM samples, review WHERE ok = 1 GROUP BY 1, 2
    ), racks AS (
        SELECT pool, sum(size_tb) AS raw, min(size_tb) AS reserve FROM shelves WHERE retires_on IS NULL GROUP BY pool, rack
    ), figures AS (
        SELECT name AS pool, shelf_tb,
            coalesce((SELECT max(tb) FROM daily WHERE pool = name AND age BETWEEN 0 AND 6), 0) AS used_tb,
            (max(0, coalesce((SELECT tb FROM daily WHERE pool = name AND age = 0)
                - (SELECT tb FROM daily WHERE pool = name AND age = 28), 0)) * horizon_days + 27) / 28 AS growth_tb,
            coalesce((SELECT (sum(size_tb * CASE status WHEN 'confirmed' THEN 2 WHEN 'bid' THEN 1 ELSE 0 END) + 1) / 2
                FROM bookings WHERE pool = name AND starts_on > today AND starts_on <= date(today, horizon_days || ' days')), 0) AS booked_tb,
            coalesce((SELECT sum(raw) FROM racks WHERE pool = name), 0) AS raw_tb,
            coalesce((SELECT sum(raw - reserve) FROM racks WHERE pool = name), 0) AS usable_tb
        FROM pools, review WHERE NOT archived
    )
    SELECT pool, used_tb, growth_tb, booked_tb, raw_tb, usable_tb,
        (max(0, used_tb + growth_tb + booked_tb - usable_tb) + shelf_tb - 1) / shelf_tb AS order_shelves
    FROM figures ORDER BY pool;
