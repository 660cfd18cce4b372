"""The result sheet that is pinned up at the pound."""

from count import VOTE

COLUMN = 9


def votes(hundredths):
    return f"{hundredths // VOTE}.{hundredths % VOTE:02}"


def _row(name, result):
    cells = [votes(stage.totals[name]) for stage in result.stages if name in stage.totals]
    if name in result.elected:
        fate = f"elected {result.elected.index(name) + 1}"
    elif len(cells) < len(result.stages):
        fate = "excluded"
    else:
        fate = "not elected"
    cells += ["-"] * (len(result.stages) - len(cells))
    return "".join(cell.rjust(COLUMN) for cell in cells) + f"  {fate}"


def sheet(election, result):
    yield election.title
    yield f"{election.seats} seats, {result.valid} valid papers, quota {votes(result.quota)}"
    yield ""
    width = max(map(len, election.candidates))
    numbers = range(1, len(result.stages) + 1)
    yield " " * width + "".join(f"stage {number}".rjust(COLUMN) for number in numbers)
    for name in election.candidates:
        row = "  withdrew" if name in election.withdrawn else _row(name, result)
        yield name.ljust(width) + row
    yield ""
    for number, stage in zip(numbers, result.stages):
        yield f"Stage {number}: {stage.action}"
