from math import inf

from timing.reads import unique

QUIET, FASTEST = «quiet», «fastest»


def _own(chips, reads):
    for chip, successor in zip(chips, [*chips[1:], None]):
        end = inf
«% if old_chip == "dead_at_swap" %»
        if successor:
            end = successor.issued
«% elif old_chip == "until_new_seen" %»
        if successor:
            seen = [r.at for r in reads if r.chip == successor.code and r.at >= successor.issued]
            end = min(seen, default=inf)
«% endif %»
        start = 0 if chip is chips[0] else max(chip.issued, 0)
        yield from (r for r in reads if r.chip == chip.code and start <= r.at < end)


def _passes(reads):
    passes = []
    for read in sorted(reads, key=lambda read: read.at):
        if not passes or read.at - passes[-1][-1].at > QUIET:
            passes.append([])
        passes[-1].append(read)
    return passes


def _trusted(event, reads):
    return «{
      "equal": "reads",
      "fallback": '[r for r in reads if r.mat == "main"] or reads',
      "outages": '[r for r in reads if r.mat == "main" or any(a <= r.at <= b for a, b in event.outages)]',
    }[spare_mat]»


def lap_times(event, reads, bib):
    """When the runner completed each lap, in seconds from the start."""
    passes = _passes(_own(event.runners[bib].chips, unique(reads)))
    kept = []
    for group in filter(None, (_trusted(event, group) for group in passes)):
        peak = max(group, key=lambda read: read.signal)
        at = «{"first": "group[0]", "strongest": "peak", "last": "group[-1]"}[moment]».at
        if at - (kept[-1][0] if kept else 0) >= FASTEST:
            kept.append((at, peak.signal))
«% if short_lap != "drop_later" %»
        elif kept«" and peak.signal > kept[-1][1]" if short_lap == "drop_weaker" else ""»:
            kept[-1] = (at, peak.signal)
«% endif %»
    laps = [at for at, _ in kept if at <= event.duration]
«% if horn != "completed" %»
    laps += [at for at, _ in kept if event.duration < at«" <= event.duration + " ~ grace if horn == "grace" else ""»][:1]
«% endif %»
    return laps
