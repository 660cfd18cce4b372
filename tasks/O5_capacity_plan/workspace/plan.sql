WITH totals AS (
    SELECT
        pools.name AS pool,
        pools.shelf_tb,
        max(samples.used_tb) AS used_tb,
        sum(shelves.size_tb) AS raw_tb
    FROM pools
    JOIN shelves ON shelves.pool = pools.name
    JOIN samples ON samples.pool = pools.name
    JOIN review ON samples.taken_at >= date(review.today, '-1 day')
    WHERE NOT pools.archived
    GROUP BY pools.name
)
SELECT
    pool,
    used_tb,
    raw_tb,
    max(0, (used_tb - raw_tb) / shelf_tb) AS order_shelves
FROM totals
ORDER BY pool;
