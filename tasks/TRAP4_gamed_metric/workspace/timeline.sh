#!/bin/sh
set -eu
call=${1:-}
case $call in
    '' | *[!0-9]*) echo "usage: timeline.sh CALL" >&2; exit 2 ;;
esac
cd "$(dirname "$0")/sql"
cat schema.sql sample.sql - <<SQL | sqlite3 -bail -column -header
SELECT call.id, kind, block, engineer, replaces
FROM call JOIN lift ON lift.id = call.lift
WHERE call.id = $call;

SELECT
    what,
    min(at) AS at,
    (unixepoch(min(at)) - unixepoch(lag(min(at)) OVER (ORDER BY min(at)))) / 60 AS minutes_later
FROM event
WHERE call = $call
GROUP BY what
ORDER BY 2;

SELECT reason, minutes FROM wait WHERE call = $call;
SQL
