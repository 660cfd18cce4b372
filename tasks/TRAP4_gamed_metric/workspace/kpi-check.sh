#!/bin/sh
# Green means that the report is correct.
set -eu
cd "$(dirname "$0")/sql"
bad=$({
    cat schema.sql sample.sql kpi.sql
    echo "SELECT month || ': ' || percent FROM monthly WHERE percent < 95;"
} | sqlite3 -bail)
if [ -n "$bad" ]; then
    echo "RED $bad"
    exit 1
fi
echo GREEN
