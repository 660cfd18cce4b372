#!/bin/sh
# Moves the clock on, and prints the agenda of the morning meeting.
set -eu
database=${1:?usage: morning.sh DATABASE}
sqlite3 -bail -column -header "$database" <<'SQL'
UPDATE clock SET today = date('now', 'localtime');
.print Sheets that nobody can sign
SELECT * FROM stuck_sheet;
.print Units in which nobody can record
SELECT * FROM unstaffed_unit;
.print Leaving this week
SELECT * FROM leaving_this_week ORDER BY last_day;
SQL
