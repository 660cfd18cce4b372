#!/bin/sh
set -eu
cd "$(dirname "$0")/sql"
{
    cat schema.sql sample.sql kpi.sql pack.sql
    for view in monthly missed_call repeat_offender engineer_load overdue_service; do
        printf '.print\n.print == %s\nSELECT * FROM %s;\n' "$view" "$view"
    done
} | sqlite3 -bail -column -header
