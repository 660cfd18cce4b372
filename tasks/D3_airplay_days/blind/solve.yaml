format_version: 1
label: model-labelled
seed: 0
rules:
  repeated_hour: first
  skipped_hour: old_offset
  day_start: 5
  whose_day: head_office
  straddling: end
executable: []
patch:
  airplay/clocks.py: |
    from datetime import timedelta, timezone
    from zoneinfo import ZoneInfo

    HEAD_OFFICE = ZoneInfo("Europe/Lisbon")
    DAY_BEGINS = timedelta(hours=5)


    def to_utc(clock, zone):
        # fold=0 reads both repeated and skipped times with the offset from before the change.
        return clock.replace(tzinfo=ZoneInfo(zone), fold=0).astimezone(timezone.utc)


    def reporting_day(start, seconds):
        """The day in which a play's last second begins."""
        last = start + timedelta(seconds=max(seconds - 1, 0))
        return (last.astimezone(HEAD_OFFICE).replace(tzinfo=None) - DAY_BEGINS).date()


    def stamp(moment):
        return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
  airplay/returns.py: |
    from airplay import clocks
    from airplay.playout import items


    def _line(item, day, start, seconds):
        return {"day": day.isoformat(), "utc": clocks.stamp(start), "isrc": item.isrc, "seconds": seconds}


    def build(zone, log):
        lines, queries = [], []
        for item in items(log):
            if item.kind != "track":
                continue
            if not item.isrc:
                queries.append({"line": item.line, "reason": "no_isrc"})
                continue
            start = clocks.to_utc(item.clock, zone)
            lines.append(_line(item, clocks.reporting_day(start, item.seconds), start, item.seconds))
        return {"lines": lines, "queries": queries}
