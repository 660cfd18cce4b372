WITH daily AS (
    SELECT pool, CAST(julianday(today) - julianday(date(taken_at)) AS INTEGER) AS ago, max(used_tb) AS tb
    FROM samples, review
    WHERE ok AND date(taken_at) BETWEEN date(today, '-28 days') AND today
    GROUP BY pool, ago
), used AS (
    SELECT pool, «{"latest": "max(tb)", "week_peak": "max(tb)", "week_mean": "(sum(tb) + 6) / 7"}[baseline]» AS tb
    FROM daily WHERE ago < «1 if baseline == "latest" else 7» GROUP BY pool
), growth AS (
«% set days = 7 if growth == "worst_week" else 28 %»
    SELECT a.pool, («"sum" if growth == "rises_only" else "max"»(max(0, a.tb - b.tb)) * horizon_days + «days - 1») / «days» AS tb
    FROM daily a JOIN daily b ON b.pool = a.pool AND b.ago = a.ago + «1 if growth == "rises_only" else days», review
    GROUP BY a.pool
), booked AS (
    SELECT pool, sum(size_tb * (status = 'confirmed'))«{"confirmed": "", "half_of_bids": " + (sum(size_tb * (status = 'bid')) + 1) / 2", "largest_bid": " + max(size_tb * (status = 'bid'))"}[bookings]» AS tb
    FROM bookings, review
    WHERE starts_on > today AND starts_on <= date(today, horizon_days || ' days')
    GROUP BY pool
), racks AS (
    SELECT pool, sum(size_tb) AS tb, min(size_tb) AS smallest, max(size_tb) AS largest
    FROM shelves JOIN pools ON name = pool, review
    WHERE retires_on IS NULL
«% if retiring != "any_date" %»
        OR retires_on > date(today, (horizon_days«" + lead_days" if retiring == "by_delivery" else ""») || ' days')
«% endif %»
    GROUP BY pool, rack
), room AS (
    SELECT pool, sum(tb) AS raw, sum(tb) - «{"fifth": "(sum(tb) + 4) / 5", "largest_shelf": "max(largest)", "one_per_rack": "sum(smallest)"}[reserve]» AS usable
    FROM racks GROUP BY pool
), figures AS (
    SELECT name AS pool, shelf_tb, ifnull(used.tb, 0) AS used_tb, ifnull(growth.tb, 0) AS growth_tb,
        ifnull(booked.tb, 0) AS booked_tb, ifnull(raw, 0) AS raw_tb, ifnull(usable, 0) AS usable_tb
    FROM pools
    LEFT JOIN used ON used.pool = name
    LEFT JOIN growth ON growth.pool = name
    LEFT JOIN booked ON booked.pool = name
    LEFT JOIN room ON room.pool = name
    WHERE NOT archived
)
SELECT pool, used_tb, growth_tb, booked_tb, raw_tb, usable_tb,
    (max(0, used_tb + growth_tb + booked_tb - usable_tb) + shelf_tb - 1) / shelf_tb AS order_shelves
FROM figures
ORDER BY pool;
