BEGIN;

«% if future == "parked" %»
INSERT OR IGNORE INTO parked SELECT seq, 'future' FROM inbox WHERE collected_at > received_at;
«% endif %»
«% if stale != "accepted" %»
INSERT OR IGNORE INTO parked
SELECT seq, 'stale' FROM inbox
WHERE date(received_at) > date(collected_at, '+«max_age» days')«" AND source <> 'office'" if stale == "parked_unless_office" else ""»;
«% endif %»

CREATE TEMP TABLE counted AS
WITH pickup AS (
    SELECT * FROM inbox WHERE kind = 'pickup' AND seq NOT IN (SELECT seq FROM parked)
), ranked AS (
    SELECT farm, litres,
        date(«"min(collected_at, received_at)" if future == "day_received" else "collected_at"») AS day,
        row_number() OVER (
            PARTITION BY ticket
            ORDER BY «{"last_edited": "edited_at DESC, ", "last_received": "", "office_first": "source = 'office' DESC, edited_at DESC, "}[winner]»seq DESC
        ) AS place
    FROM pickup AS p
    WHERE NOT EXISTS (
        SELECT 1 FROM inbox AS v
        WHERE v.kind = 'void' AND v.ticket = p.ticket«{"final": "", "reinstated": " AND v.seq > p.seq", "only_if_known": " AND v.seq > (SELECT min(seq) FROM pickup WHERE ticket = p.ticket)"}[void]»
    )
)
SELECT farm, day, sum(litres) AS litres FROM ranked WHERE place = 1 GROUP BY farm, day;

«% set open = "true" if paid_day == "restated" else "day > (SELECT paid_through FROM calendar)" %»
UPDATE farm_day SET litres = 0 WHERE «open»;
INSERT OR REPLACE INTO farm_day SELECT farm, day, litres FROM counted WHERE «open»;
«% if emptied != "zero" %»
DELETE FROM farm_day
WHERE litres = 0 AND «open»«" AND (farm, day) NOT IN (SELECT farm, day FROM round_plan)" if emptied == "zero_if_collected" else ""»;
«% endif %»
«% if paid_day != "restated" %»

INSERT INTO adjustment
SELECT farm, day, «"today" if paid_day == "adjust_on_run_day" else "date(paid_through, '+1 day')"», sum(litres)
FROM calendar, (
    SELECT farm, day, litres FROM counted
    UNION ALL SELECT farm, day, -litres FROM farm_day
    UNION ALL SELECT farm, for_day, -litres FROM adjustment
)
WHERE day <= paid_through
GROUP BY farm, day
HAVING sum(litres) <> 0;
«% endif %»

DROP TABLE counted;
COMMIT;
