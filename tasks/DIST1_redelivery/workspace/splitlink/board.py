from collections import defaultdict


class Board:
    """The results, as the screen in the marquee shows them."""

    def __init__(self):
        self.posted = []
        self.queried = []

    def post(self, mat, split):
        self.posted.append((mat, split))

    def query(self, mat, split):
        """Put a split before the judges. It does not count until they post it."""
        self.queried.append((mat, split))

    def crossings(self):
        """For each bib, its times and mats, earliest first."""
        by_bib = defaultdict(list)
        for mat, split in self.posted:
            by_bib[split["bib"]].append((split["time"], mat))
        return {bib: sorted(crossings) for bib, crossings in by_bib.items()}

    def standings(self):
        """Bibs, the leader first: most crossings, and then the earliest last one."""
        crossings = self.crossings()
        return sorted(crossings, key=lambda bib: (-len(crossings[bib]), crossings[bib][-1][0]))

    def still_on_the_hill(self, finish):
        crossings = self.crossings()
        return sorted(bib for bib in crossings if crossings[bib][-1][1] != finish)
