#!/bin/sh
# Builds a new database from the sample, migrates it and prints the tally.
set -eu
database=${1:-:memory:}
[ ! -e "$database" ] || { echo "$database exists already" >&2; exit 2; }
sql=$(dirname "$0")/sql
{
  echo 'PRAGMA foreign_keys = ON;'
  for step in old_schema sample_cards new_schema migrate tally; do
    cat "$sql/$step.sql"
  done
} | sqlite3 -bail -box "$database"
