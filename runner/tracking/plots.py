"""`python -m runner.tracking.plots RECORD FOLDER` draws the plots of one recorded sweep."""

import sys
from collections import defaultdict
from functools import partial
from pathlib import Path

from leaderboard.folders import RESULT, Json, RunFolder, read_file
from leaderboard.folders.sweeps import read_sweep
from leaderboard.study import default_plots, draw, study_of


def draw_sweep(record: Path, out: Path) -> None:
    sweep = read_sweep(record)
    assert sweep is not None
    jobs: dict[str, list[Json]] = defaultdict(list)
    for job in sweep.jobs:
        if (folder := sweep.folder_of(job)) and (folder / RESULT).is_file():
            plain = {
                k: value for k, value in job.values.items() if not isinstance(value, list | dict)
            }
            jobs[str(folder)].append(plain)
    study = study_of((RunFolder.open(at, partial(read_file, Path(at))) for at in jobs), jobs)
    for plot in default_plots(study):
        numbers = draw(study, plot, out / f"{plot.name}.png")
        numbers.to_csv(out / f"{plot.name}.csv", index=False)


if __name__ == "__main__":
    draw_sweep(*map(Path, sys.argv[1:]))
