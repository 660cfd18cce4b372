from itertools import groupby

WARP, WEFT = "#", "-"


def drawdown(draft):
    """A line for each pick, showing which thread lies on top."""
    ends = [shaft for shaft in draft.ends() if shaft]
    return ["".join(WARP if shaft in pick else WEFT for shaft in ends) for pick in draft.lifts]


def _longest_run(lines):
    return max((len(list(run)) for line in lines for _, run in groupby(line)), default=0)


def longest_floats(draft):
    """The longest unbound stretch of weft and of warp. Long floats snag."""
    rows = drawdown(draft)
    return _longest_run(rows), _longest_run(zip(*rows))
