from timing.reads import unique


def lap_times(event, reads, bib):
    """When the runner completed each lap, in seconds from the start."""
    chips = {chip.code for chip in event.runners[bib].chips}
    times = sorted(read.at for read in unique(reads) if read.chip in chips)
    return [at for at in times if 0 <= at <= event.duration]
