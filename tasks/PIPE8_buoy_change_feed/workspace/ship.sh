#!/bin/sh
# usage: ship.sh DATABASE FEED
set -eu
last=$(sqlite3 "$1" 'SELECT coalesce(max(seq), 0) FROM outbox')
sqlite3 -bail "$1" >>"$2" <<SQL
SELECT json_object('seq', seq, 'op', op, 'number', number, 'origin', origin, 'body', json(body))
FROM outbox
WHERE seq <= $last
ORDER BY seq;
SQL
# Only once the feed has them. After a crash here, the chart office skips the repeats by seq.
sqlite3 "$1" "DELETE FROM outbox WHERE seq <= $last"
