#!/bin/sh
set -eu
database=$(mktemp)
trap 'rm -f "$database"' EXIT
"$(dirname "$0")/../rebuild.sh" "$database"
status=0

check() {
    got=$(sqlite3 "$database" "$3")
    if [ "$got" = "$2" ]; then
        echo "ok: $1"
    else
        echo "FAILED: $1: got $got"
        status=1
    fi
}

check "a student records in their trench" 1 \
    "SELECT count(*) FROM access WHERE person = '«people[3]»' AND unit = 'T1' AND action = 'record'"
check "a student signs nothing" 0 \
    "SELECT count(*) FROM sign_off_queue WHERE person = '«people[3]»'"
check "the director has the brushwood to sign" "«people[0]»" \
    "SELECT person FROM sign_off_queue WHERE context = 102"
check "no row is repeated" 0 \
    "SELECT count(*) - (SELECT count(*) FROM (SELECT DISTINCT * FROM access)) FROM access"
exit $status
