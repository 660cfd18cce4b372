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
«% block unique %»
    # HOTFIX, verified on the night: this is what cured the phantom laps.
    first = {}
    for read in reads:
        first.setdefault((read.mat, read.seq), read)
    return list(first.values())
«% endblock %»
