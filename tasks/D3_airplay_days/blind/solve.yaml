format_version: 1
label: model-labelled
seed: 2
rules:
  repeated_hour: second
  skipped_hour: at_change
  day_start: 6
  whose_day: station
  straddling: split
executable: []
patch:
  airplay/clocks.py: |
    from datetime import datetime, time, timedelta, timezone
    from zoneinfo import ZoneInfo


    def to_utc(clock, zone):
        tz = ZoneInfo(zone)
        while True:
            moment = clock.replace(tzinfo=tz, fold=1).astimezone(timezone.utc)
            if moment.astimezone(tz).replace(tzinfo=None) == clock:
                return moment
            clock = clock.replace(second=0, microsecond=0) + timedelta(minutes=1)


    def day_of(moment, zone):
        return (moment.astimezone(ZoneInfo(zone)).replace(tzinfo=None) - timedelta(hours=6)).date()


    def day_start(day, zone):
        return to_utc(datetime.combine(day, time(6)), zone)


    def stamp(moment):
        return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
  airplay/returns.py: |
    from datetime import timedelta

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
            day = clocks.day_of(start, zone)
            next_day = day + timedelta(days=1)
            end = clocks.day_start(next_day, zone)
            room = int((end - start).total_seconds())
            lines.append(_line(item, day, start, min(room, item.seconds)))
            if item.seconds > room:
                lines.append(_line(item, next_day, end, item.seconds - room))
        return {"lines": lines, "queries": queries}
