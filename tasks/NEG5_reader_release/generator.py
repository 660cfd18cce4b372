from typing import Any

from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "soak": ["last_run", "last_three", "eight_of_ten"],
    "bugs": ["blockers", "majors", "regressions"],
    "battery": ["worst", "mean", "best_seller"],
    "untranslated": ["hold", "beta", "ship"],
    "promised": ["hold", "beta", "ship"],
    "needs": ["hold", "optional_ships", "optional_beta"],
    "cut": ["largest", "fewest_votes", "newest"],
}
NAMES = """
sleep-cover night-light margin-notes word-wise page-curl library-loans audio-sync reading-stats
comic-zoom footnote-popups wifi-transfer series-shelves dark-mode quick-resume pdf-reflow child-lock
"""
FONTS = ["dyslexia-font", "cjk-serif", "music-glyphs"]
# What sets each feature apart, by the question that it poses. Drain is in units of the limit.
TRAITS: list[tuple[str, dict[str, Any]]] = [
    ("soak", {"runs": "PFPFFPPFFP"}),
    ("soak", {"runs": "FFPFPPFPPP"}),
    ("soak", {"runs": "PPPPFPPPPF"}),
    ("bugs", {"bug": ["blocker", "open", "no"]}),
    ("bugs", {"bug": ["major", "open", "no"]}),
    ("bugs", {"bug": ["minor", "open", "yes"]}),
    ("bugs", {"bug": ["blocker", "fixed", "yes"]}),
    ("battery", {"drain": [0.5, 0.6, 1.4]}),
    ("battery", {"drain": [0.8, 1.5, 1.6]}),
    ("battery", {"drain": [1.3, 0.4, 0.5]}),
    ("untranslated", {"translated": 61}),
    ("promised", {"promised": True, "drain": [1.4, 1.5, 1.7]}),
    ("promised", {"promised": True, "bug": ["blocker", "open", "no"]}),
    ("needs", {"need": "required"}),
    ("needs", {"need": "optional"}),
    ("needs", {"runs": "PFFPFFPFFF"}),
]


def visible(rng: SeededRandom) -> dict[str, object]:
    maker, *models = rng.words(4)
    unit = rng.randrange(200, 500, 25)
    fonts = [
        {"flash_kb": rng.randint(2600, 2900), "votes": 700, "merged": "2025-09-02"},
        {"flash_kb": rng.randint(1900, 2200), "votes": 90, "merged": "2025-09-19"},
        {"flash_kb": rng.randint(1500, 1800), "votes": 410, "merged": "2025-10-27"},
    ]
    names = [*rng.sample(NAMES.split(), 16), *rng.sample(FONTS, 3)]
    traits = [*TRAITS, *(("cut", font | {"partition": "fonts"}) for font in fonts)]
    features = []
    for name, (question, trait) in zip(names, traits, strict=True):
        feature: dict[str, Any] = {
            "name": name,
            "question": question,
            "partition": "system",
            "flash_kb": rng.randint(40, 380),
            "votes": rng.randint(20, 900),
            "merged": str(rng.day("2025-08-01", "2025-10-30")),
            "runs": rng.choice(["PPPPPPPPPP", "PPFPPPPPPP", "FPPPPFPPPP"]),
            "bug": rng.choice([None, ["minor", "open", "no"], ["major", "fixed", "no"]]),
            "drain": [rng.uniform(0.1, 0.8) for _ in models],
            "translated": rng.randint(93, 100),
            "promised": False,
            "need": None,
        } | trait
        feature["drain"] = [round(unit * d * rng.uniform(0.96, 1.04)) for d in feature["drain"]]
        features.append(feature)
    return {
        "maker": f"{maker.title()} Ink",
        "version": f"{rng.randint(3, 7)}.{rng.randint(1, 9)}",
        "models": [
            [m, sold * rng.randint(900, 1100)] for m, sold in zip(models, (90, 50, 20), strict=True)
        ],
        "unit": unit,
        "needed": names[15],
        "features": sorted(features, key=lambda feature: str(feature["name"])),
    }


def _verdict(feature: dict[str, Any], p: Params) -> str:
    runs, drain = feature["runs"], feature["drain"]
    steady = {
        "last_run": runs[-1] == "P",
        "last_three": runs[-3:] == "PPP",
        "eight_of_ten": runs.count("P") >= 8,
    }
    severity, state, regression = feature["bug"] or ("", "", "")
    also = {"blockers": False, "majors": severity == "major", "regressions": regression == "yes"}
    if not steady[p.soak] or (state == "open" and (severity == "blocker" or also[p.bugs])):
        return "hold"
    if {"worst": max(drain), "mean": sum(drain) / 3, "best_seller": drain[0]}[p.battery] > p.unit:
        return str(p.promised) if feature["promised"] else "hold"
    if feature["need"]:
        optional = {"hold": "hold", "optional_ships": "ship", "optional_beta": "beta"}[p.needs]
        return optional if feature["need"] == "optional" else "hold"
    return str(p.untranslated) if feature["translated"] < 85 else "ship"


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    scope = {feature["name"]: _verdict(feature, p) for feature in p.features}
    fonts = [feature for feature in p.features if feature["partition"] == "fonts"]
    pick = min if p.cut == "fewest_votes" else max
    column = {"largest": "flash_kb", "fewest_votes": "votes", "newest": "merged"}[p.cut]
    scope[pick(fonts, key=lambda font: font[column])["name"]] = "hold"
    return {
        "scope": scope,
        "font_kb": rng.randrange(5200, 5900, 100),
        "min_translated": rng.choice([80, 85, 90]),
    }
