#!/bin/sh
# usage: load.sh DATABASE EXTRACT
set -eu
[ $# -eq 2 ] || { echo "usage: $0 DATABASE EXTRACT" >&2; exit 2; }
sql=$(dirname "$0")/sql
day=$(basename "$2" .csv)
case $day in
  [0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]) ;;
  *) echo "$2 is not named for a day" >&2; exit 2 ;;
esac
sqlite3 -bail "$1" <<SQL
.read "$sql/schema.sql"
.import --csv --schema temp "$2" raw_extract
.read "$sql/stage.sql"
DELETE FROM load_run;
INSERT INTO load_run VALUES ('$day');
.read "$sql/load_parcels.sql"
.read "$sql/audit.sql"
SQL
