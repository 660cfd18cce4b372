format_version: 1
label: model-labelled
seed: 0
rules:
  purges: 4
  dip: fail
  abort: not_in_hold
  power: resume_venting
  release_c: 70
executable: []
patch:
  tests/test_cycle.py: |
    from autoclave.cycle import Cycle
    from autoclave.signals import Abort, DoorOpened, Elapsed, PowerRestored, Purged, Reading, Start, State as S

    GOOD = [Start(), *[Purged()] * 4, Reading(134), Elapsed(100), Elapsed(139), Elapsed(1), Reading(70), DoorOpened()]
    EVENTS = [Start(), Abort(), Purged(), PowerRestored(), DoorOpened(), *map(Elapsed, (0, 1, 239, 240, 241, 999)),
              *map(Reading, (20, 69, 70, 71, 133, 134, 135, 150))]


    def step(m, e):
        s, n, bad = m
        t = type(e)
        if s is S.IDLE and t is Start:
            return S.PURGING, 0, False
        if t is Abort and s in (S.PURGING, S.HEATING) or t is PowerRestored and s in (S.PURGING, S.HEATING, S.HOLDING):
            return S.VENTING, 0, True
        if s is S.PURGING and t is Purged:
            return (S.HEATING, 0, False) if n == 3 else (s, n + 1, False)
        if s is S.HEATING and t is Reading and e.celsius >= 134:
            return S.HOLDING, 0, False
        if s is S.HOLDING and t is Elapsed:
            return (S.VENTING, 0, False) if n + e.seconds >= 240 else (s, n + e.seconds, False)
        if s is S.HOLDING and t is Reading and e.celsius < 134:
            return S.VENTING, 0, True
        if s is S.VENTING and t is Reading and e.celsius <= 70:
            return S.FAILED if bad else S.STERILE, 0, False
        if s in (S.STERILE, S.FAILED) and t is DoorOpened:
            return S.IDLE, 0, False
        return m


    def walk(events):
        cycle, m = Cycle(), (S.IDLE, 0, False)
        assert cycle.state is S.IDLE

        def feed(e):
            nonlocal m
            cycle.handle(e)
            m = step(m, e)
            assert cycle.state is m[0], (events, e)

        for e in events:
            feed(e)
        while m[0] is not S.IDLE:
            onward = {S.PURGING: GOOD[1], S.HEATING: GOOD[5], S.VENTING: GOOD[9]}
            feed(Elapsed(max(1, 239 - m[1])) if m[0] is S.HOLDING else onward.get(m[0], GOOD[10]))
        for e in GOOD:
            feed(e)


    def test_every_event_in_every_state():
        paths = [GOOD[:i] for i in range(12)]
        for i, e in ((3, Abort()), (5, Abort()), (3, PowerRestored()), (5, PowerRestored()), (7, PowerRestored()), (7, Reading(133))):
            paths += [GOOD[:i] + [e] + GOOD[9:j] for j in (9, 10, 11)]
        for path in paths:
            for e in EVENTS:
                walk([*path, e])
                walk([*path, e, e])
