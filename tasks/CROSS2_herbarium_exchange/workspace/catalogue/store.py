from copy import deepcopy

from catalogue.schema import check


class Catalogue:
    """Every save is a revision, and lands in a curator's review queue."""

    def __init__(self, specimens=()):
        self._revisions = {}
        for specimen in specimens:
            self.save(specimen)

    def save(self, specimen):
        check(specimen)
        self._revisions.setdefault(specimen["id"], []).append(deepcopy(specimen))

    def get(self, specimen_id):
        return deepcopy(self._revisions[specimen_id][-1])

    def revision(self, specimen_id):
        return len(self._revisions[specimen_id])

    def __contains__(self, specimen_id):
        return specimen_id in self._revisions

    def __iter__(self):
        return (self.get(specimen_id) for specimen_id in sorted(self._revisions))

    def named(self, taxon):
        """Every specimen that has ever gone by this name."""
        return [s for s in self if any(d["taxon"] == taxon for d in s["determinations"])]
