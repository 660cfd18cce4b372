from playout.config import load


def command(folder):
    settings = load(folder)
    rate = round(settings.rate_khz * 1000)
    words = ["playoutd", f"--format=s16:{rate}:{2 if settings.stereo else 1}"]
    words.append(f"--crossfade={settings.crossfade_s:g}")
    if settings.delay_s:
        words.append(f"--delay-samples={round(settings.delay_s * rate)}")
    return words + [f"--to={feed}" for feed in settings.feeds]
