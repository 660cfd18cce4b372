format_version: 1
label: model-labelled
seed: 1
rules:
  opening: slide
  overlap: delay_later
  flash: show_sooner
  snap: outward
  blank: drop
executable: []
patch:
  tests/test_retime.py: |
    import pytest
    from subs.retime import retime
    from subs.srt import Cue


    def run(spans, offset=0):
        out = retime([Cue(a, b, f"line {n}") for n, (a, b) in enumerate(spans)], offset)
        return [(c.start, c.end) for c in out]


    def test_shift():
        assert retime([Cue(2000, 4000, " a b ")], 400) == [Cue(2400, 4400, " a b ")]
        assert retime([], 40) == []


    @pytest.mark.parametrize("text", ["", " ", "    "])
    def test_blank(text):
        a, b = Cue(0, 2000, "a"), Cue(4000, 6000, "b")
        assert retime([a, Cue(2400, 4400, text), b], 0) == [a, b]


    @pytest.mark.parametrize(("offset", "want"), [
        (-5000, []), (-4001, []), (-4000, []), (-3999, [(0, 2000)]), (-3000, [(0, 2000)]),
        (-2040, [(0, 2000)]), (-2001, [(0, 2000)]), (-2000, [(0, 2000)]), (-1960, [(40, 2040)]),
    ])
    def test_before_zero(offset, want):
        assert run([(2000, 4000)], offset) == want


    def test_frames():
        for n in range(1, 40):
            assert run([(2000 + n, 4000)]) == [(2000, 4000)]
            assert run([(2000, 4000 + n)]) == [(2000, 4040)]
            assert run([(2000, 4000)], n) == [(2000, 4040)]


    def test_short():
        for length in range(40, 1000, 40):
            assert run([(4000 - length, 4000)]) == [(4000 - max(length, 800), 4000)]
        assert run([(200, 400)]) == [(0, 400)]
        assert run([(2010, 2770)]) == [(2000, 2800)]


    @pytest.mark.parametrize("overlap", [-40, 0, 40, 80, 400, 1600])
    def test_overlap(overlap):
        assert run([(0, 4000), (4000 - overlap, 8000)]) == [(0, 4000), (4000 - min(overlap, 0), 8000)]


    def test_order_of_steps():
        assert run([(0, 2000), (1600, 4000), (3600, 6000)]) == [(0, 2000), (2000, 4000), (4000, 6000)]
        assert run([(0, 2010), (2020, 4000)]) == [(0, 2040), (2040, 4000)]
        assert run([(0, 2000), (2200, 2400)]) == [(0, 2000), (2000, 2400)]
        assert run([(0, 2000), (2400, 6000)], -1000) == [(0, 2000), (2000, 5000)]
