format_version: 1
label: model-labelled
seed: 0
rules:
  winner: office_first
  void: reinstated
  paid_day: adjust_on_first_open_day
  stale: accepted
  future: parked
  emptied: zero
executable: []
patch:
  sql/nightly.sql: |
    BEGIN;
    INSERT OR IGNORE INTO parked SELECT seq, 'future' FROM inbox WHERE kind = 'pickup' AND collected_at > received_at;

    CREATE TEMP TABLE due AS
    SELECT farm, date(collected_at) AS day, sum(litres) AS litres FROM (
      SELECT *, row_number() OVER (PARTITION BY ticket ORDER BY source = 'office' DESC, edited_at DESC, seq DESC) AS place
      FROM inbox p WHERE kind = 'pickup' AND seq NOT IN (SELECT seq FROM parked)
        AND NOT EXISTS (SELECT 1 FROM inbox v WHERE v.ticket = p.ticket AND v.kind = 'void' AND v.seq > p.seq)
    ) WHERE place = 1 GROUP BY 1, 2;

    UPDATE farm_day SET litres = 0 WHERE day > (SELECT paid_through FROM calendar);
    INSERT OR REPLACE INTO farm_day SELECT * FROM due WHERE day > (SELECT paid_through FROM calendar);

    INSERT INTO adjustment
    SELECT farm, day, date(paid_through, '+1 day'), sum(litres) FROM (
      SELECT * FROM due
      UNION ALL SELECT farm, day, -litres FROM farm_day
      UNION ALL SELECT farm, for_day, -litres FROM adjustment
    ), calendar WHERE day <= paid_through GROUP BY farm, day HAVING sum(litres) <> 0;
    DROP TABLE due;
    COMMIT;
