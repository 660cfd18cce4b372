#!/bin/sh
set -eu
book=${1:?usage: new-book.sh DATABASE}
[ ! -e "$book" ] || { echo "$book exists already" >&2; exit 1; }
cd "$(dirname "$0")/db"
cat schema.sql audit.sql certificates.sql sample.sql | (cd "$OLDPWD" && sqlite3 -bail "$book")
