#!/bin/sh
set -eu
here=$(dirname "$0")
cat "$here/schema.sql" "$here/sample.sql" "$1" | sqlite3 -bail -box -nullvalue -
