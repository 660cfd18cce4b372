#!/bin/sh
set -eu
database=${1:?usage: rebuild.sh DATABASE}
here=$(dirname "$0")
rm -f "$database"
for part in schema access reports season; do
    sqlite3 -bail "$database" < "$here/sql/$part.sql"
done
