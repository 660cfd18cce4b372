INSERT INTO inbox (ticket, kind, source, farm, litres, collected_at, edited_at, received_at)
SELECT
    upper(trim(ticket)),
    kind,
    source,
    nullif(lower(trim(farm)), ''),
    nullif(litres, ''),
    nullif(collected_at, ''),
    edited_at,
    received_at
FROM temp.upload
ORDER BY received_at, rowid;
