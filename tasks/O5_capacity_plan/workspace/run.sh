#!/bin/sh
# Prints the plan: of the sample, or as CSV of the database that is named.
set -eu
here=$(dirname "$0")

case $# in
0)
    cat "$here/schema.sql" "$here/sample.sql" "$here/plan.sql" | sqlite3 -bail -header -column
    ;;
1)
    [ -r "$1" ] || { echo "run.sh: cannot read $1" >&2; exit 66; }
    sqlite3 -bail -readonly -header -csv "$1" <"$here/plan.sql"
    ;;
*)
    echo "usage: run.sh [DATABASE]" >&2
    exit 64
    ;;
esac
