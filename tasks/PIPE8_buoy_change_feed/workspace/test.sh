#!/bin/sh
set -eu
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
db=$scratch/aids.db
feed=$scratch/feed.jsonl

expect() {
  [ "$2" = "$3" ] || { echo "FAIL $1: got $2, expected $3"; exit 1; }
  echo "ok   $1"
}

cat sql/schema.sql sql/capture.sql sql/sample.sql | sqlite3 -bail "$db"
sh ship.sh "$db" "$feed"
expect "new aids are shipped" "$(jq -r .op "$feed" | xargs)" "insert insert insert"
expect "the outbox is emptied" "$(sqlite3 "$db" 'SELECT count(*) FROM outbox')" 0

sqlite3 "$db" "UPDATE aid SET lat = 55.14 WHERE number = 'A«first + 1»'"
sh ship.sh "$db" "$feed"
expect "a moved buoy is shipped" "$(tail -n 1 "$feed" | jq -r .op)" update
expect "numbering goes on" "$(tail -n 1 "$feed" | jq .seq)" 4

sqlite3 "$db" "BEGIN; UPDATE aid SET lat = 0; ROLLBACK"
sh ship.sh "$db" "$feed"
expect "a rollback ships nothing" "$(wc -l <"$feed")" 4
