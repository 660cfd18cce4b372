#!/bin/sh
# Rebuilds the website's data from the transcripts, as one JSON file for each query.
set -eu
cd "$(dirname "$0")"
out=${1:?usage: publish.sh FOLDER}
mkdir -p "$out"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

node js/import.js transcripts/*.tsv > "$scratch/rows.sql"
cat sql/schema.sql "$scratch/rows.sql" | sqlite3 -bail "$scratch/site.db"

for query in timeline doubtful decades surnames progress; do
    rows=$(sqlite3 -bail -json "$scratch/site.db" < "sql/$query.sql")
    # sqlite3 prints nothing at all for no rows.
    printf '%s\n' "${rows:-[]}" > "$out/$query.json"
done
