#!/bin/sh
set -eu
[ $# -eq 1 ] || { echo "usage: $0 QUERY.sql" >&2; exit 2; }
query=$(realpath "$1")
cd "$(dirname "$0")"
sqlite3 -bail -box -nullvalue - :memory: <<SQL
.read schema.sql
.import --csv --skip 1 data/sites.csv site
.import --csv --skip 1 data/callouts.csv callout
UPDATE callout SET
  cause = nullif(cause, ''),
  dispatched_at = nullif(dispatched_at, ''),
  arrived_at = nullif(arrived_at, ''),
  running_at = nullif(running_at, '');
.read "$query"
SQL
