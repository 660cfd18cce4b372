format_version: 1
label: model-labelled
seed: 2
rules:
  moment: first
  spare_mat: outages
  short_lap: drop_weaker
  old_chip: until_new_seen
  horn: begun
executable: []
patch:
  timing/laps.py: |
    from math import inf

    from timing.reads import unique


    def lap_times(event, reads, bib):
        """When the runner completed each lap, in seconds from the start."""
        reads = [r for r in unique(reads) if r.at >= 0]
        chips = event.runners[bib].chips
        each = [[r for r in reads if r.chip == c.code and (i == 0 or r.at >= c.issued)] for i, c in enumerate(chips)]
        own = []
        for mine, following in zip(each, [*each[1:], []]):
            end = min((r.at for r in following), default=inf)
            own += [r for r in mine if r.at < end]
        passes = []
        for r in sorted(own, key=lambda r: r.at):
            if not passes or r.at - passes[-1][-1].at > 6:
                passes.append([])
            passes[-1].append(r)
        kept = []
        for group in passes:
            left = [r for r in group if r.mat == "main" or any(a <= r.at <= b for a, b in event.outages)]
            if not left or left[0].at < 300:
                continue
            at, peak = left[0].at, max(r.signal for r in left)
            if not kept or at - kept[-1][0] >= 300:
                kept.append((at, peak))
            elif peak > kept[-1][1]:
                kept[-1] = at, peak
        times = [at for at, _ in kept]
        return times[: sum(at <= event.duration for at in times) + 1]
  timing/reads.py: |
    from dataclasses import dataclass

    MATS = ("main", "spare")


    class LogError(ValueError):
        """A line of the readers' log makes no sense."""


    @dataclass(frozen=True)
    class Read:
        mat: str
        boot: int
        seq: int
        chip: str
        at: int
        signal: int  # In dBm.


    def parse(text):
        boots, reads = {}, []
        for number, line in enumerate(text.splitlines(), 1):
            match line.partition("#")[0].split():
                case []:
                    pass
                case ["BOOT", mat, boot] if mat in MATS:
                    boots[mat] = int(boot)
                case [mat, seq, chip, at, signal] if mat in boots:
                    reads.append(Read(mat, boots[mat], int(seq), chip.upper(), int(at), int(signal)))
                case _:
                    raise LogError(f"line {number}: {line!r}")
        return reads


    def unique(reads):
        first = {}
        for read in reads:
            first.setdefault((read.mat, read.boot, read.seq), read)
        return list(first.values())
