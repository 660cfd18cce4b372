format_version: 1
label: model-labelled
seed: 0
rules:
  combine: coldest
  stop_at: 3
  rest_minutes: 15
  wind: stop_when_sustained
  blind: stop
executable: []
patch:
  tests/test_controller.py: |
    import random
    from types import SimpleNamespace as NS

    import pytest

    from frost.controller import Controller
    from frost.devices import DeviceError


    @pytest.mark.parametrize("count", [1, 2, 3, 5])
    def test_nights(count):
        rng = random.Random(count)
        for _ in range(40):
            now, wind, temps, commands, pages = rng.choice([0, 100, 1700000000]), 0, [], [], []

            def read(i):
                if temps[i] is None:
                    raise DeviceError("silent")
                return temps[i]

            controller = Controller(
                [NS(celsius=lambda i=i: read(i)) for i in range(count)],
                NS(kmh=lambda: wind),
                NS(start=lambda: commands.append("start"), stop=lambda: commands.append("stop")),
                NS(page=lambda text: pages.append(text)),
                NS(now=lambda: now),
            )
            running, stopped, gusty, blind = False, None, False, False
            for _ in range(80):
                air = rng.choice([None, None, -8.0, -1.0, 0.0, 0.4, 0.5, 0.5, 0.6, 1.5, 2.9, 3.0, 3.1, 12.0])
                temps = [None] * count
                if air is not None:
                    temps = [rng.choice([None, air, air + 1, air + 9]) for _ in temps]
                    temps[rng.randrange(count)] = air
                wind = rng.choice([0, 0, 10, 23, 23.9, 24, 24, 24.1, 60])
                want = []
                if running and (air is None or air >= 3 or (gusty and wind >= 24)):
                    running, stopped, want = False, now, ["stop"]
                elif not running and air is not None and air <= 0.5 and wind < 24:
                    if stopped is None or now - stopped >= 900:
                        running, want = True, ["start"]
                controller.tick()
                assert commands == want
                assert len(pages) == (air is None and not blind)
                commands.clear()
                pages.clear()
                gusty, blind = wind >= 24, air is None
                times = [now + 1, now + 30, now + 400, now + 4000]
                if stopped is not None:
                    times += [t for t in (stopped + 899, stopped + 900) * 2 if t > now]
                now = rng.choice(times)
