#!/bin/sh
# Prints one sheep's audit trail, for an inspection.
set -eu
book=${1:?usage: history.sh DATABASE TAG}
tag=$(printf %s "${2:?usage: history.sh DATABASE TAG}" | sed "s/'/''/g")
sqlite3 -readonly -column -header -nullvalue - "$book" <<SQL
SELECT tag, name, revision FROM sheep WHERE tag = '$tag';
SELECT at, actor, field, was, now FROM audit WHERE tag = '$tag' ORDER BY id;
SQL
