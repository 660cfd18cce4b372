from dataclasses import dataclass, field

from drafts import formula

MOST_SHAFTS = «most_shafts»


@dataclass
class Draft:
    title: str
    shafts: int
    threading: str
    lifts: list
    extras: dict = field(default_factory=dict)

    def ends(self):
        """The shaft of each warp end, from the left."""
«% block ends %»
        return formula.expand(self.threading)
«% endblock %»

    def heddles(self):
        """How many heddles each shaft needs."""
        ends = self.ends()
        return {shaft: ends.count(shaft) for shaft in range(1, self.shafts + 1)}
