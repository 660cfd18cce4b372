format_version: 1
label: model-labelled
seed: 2
rules:
  quota: next_hundredth
  equal_marks: spoil
  gaps: close_up
  withdrawn: stop
  surplus: last_parcel
  ties: backwards
executable: []
patch:
  count/papers.py: |
    """The papers as they were returned."""

    import re
    from dataclasses import dataclass

    from count import InputError

    HEAD = re.compile(r"(G\d+) (\d{1,2}/\d{1,2}/\d{4})")
    MARK = re.compile(r"(\w+)=([1-9]\d?)")


    @dataclass(frozen=True)
    class Paper:
        grazier: str
        returned: str
        marks: dict[str, int]


    def _paper(words, candidates):
        if not (head := HEAD.fullmatch(" ".join(words[:2]))):
            raise InputError("it must start with a grazier's number and a date")
        marks = {}
        for word in words[2:]:
            mark = MARK.fullmatch(word)
            if not mark or mark[1] not in candidates or mark[1] in marks:
                raise InputError(f"cannot read {word!r}")
            marks[mark[1]] = int(mark[2])
        return Paper(*head.groups(), marks)


    def parse(text, candidates):
        papers = []
        for number, line in enumerate(text.splitlines(), 1):
            if words := line.partition("#")[0].split():
                try:
                    papers.append(_paper(words, candidates))
                except InputError as error:
                    raise InputError(f"line {number}: {error}") from error
        return papers


    def _day(paper):
        return [int(part) for part in reversed(paper.returned.split("/"))]


    def latest(papers):
        """One paper a grazier."""
        kept = {}
        for paper in papers:
            if _day(paper) >= _day(kept.get(paper.grazier, paper)):
                kept[paper.grazier] = paper
        return list(kept.values())
  count/preferences.py: |
    def preferences(marks, withdrawn):
        """The candidates whom a paper supports, in order. `marks` maps a name to its number."""
        if len(set(marks.values())) < len(marks):
            return []
        listed = []
        for name in sorted(marks, key=marks.get):
            if name in withdrawn:
                break
            listed.append(name)
        return listed
  count/quota.py: |
    from count import VOTE


    def quota(valid, seats):
        """The votes that elect a candidate, given the number of valid papers."""
        return valid * VOTE // (seats + 1) + 1
  count/ties.py: |
    def to_exclude(tied, history, lots):
        """Which of the lowest candidates goes. `history` has each stage's totals, the first first."""
        return min(tied, key=lambda name: ([totals[name] for totals in reversed(history)], lots.index(name)))
  count/transfers.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Ballot:
        preferences: tuple[str, ...]
        value: int
        stage: int  # When it arrived in its present pile.

        def next_among(self, continuing):
            return next((name for name in self.preferences if name in continuing), None)


    def worth(ballots):
        return sum(ballot.value for ballot in ballots)


    def surplus_ballots(pile, quota, continuing):
        """The ballots that leave a winner's pile, each at the value that it carries on."""
        last = max(ballot.stage for ballot in pile)
        sharing = [ballot for ballot in pile if ballot.stage == last]
        total = worth(sharing)
        surplus = min(total, worth(pile) - quota)
        return [Ballot(b.preferences, b.value * surplus // (total or 1), b.stage) for b in sharing]
