#!/bin/sh
set -eu
database=${1:?usage: why.sh DATABASE PERSON}
person=$(printf %s "${2:?usage: why.sh DATABASE PERSON}" | sed "s/'/''/g")
sqlite3 -readonly -column -header "$database" <<SQL
SELECT role, unit, first_day, last_day FROM appointment WHERE person = '$person';
SELECT absent, first_day, last_day FROM cover WHERE deputy = '$person';
SELECT unit, action, reason FROM bar WHERE person = '$person';
SELECT unit, group_concat(action, ' ') AS may FROM access WHERE person = '$person' GROUP BY unit;
SQL
