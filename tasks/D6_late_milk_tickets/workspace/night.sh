#!/bin/sh
# usage: night.sh DATABASE DAY [UPLOAD...]
set -eu
sql=$(dirname "$0")/sql
database=$1
day=$(date -d "$2" +%F)
shift 2

sqlite3 -bail "$database" <"$sql/schema.sql"
for upload; do
  sqlite3 -bail "$database" ".import --csv --schema temp '$upload' upload" ".read '$sql/receive.sql'"
done
sqlite3 -bail "$database" "UPDATE calendar SET today = '$day'" ".read '$sql/nightly.sql'"
