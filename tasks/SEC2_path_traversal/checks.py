from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/desk.py:act")

OUTSIDE = {"house/patch.json": "patch", "shows/lear-2/x.wav": "other"}
REJECTED = ["BundleError", OUTSIDE | {"shows/lear/old.wav": "old"}]


def file(name: str, text: str, mode: int = 0o644) -> object:
    return name, "file", text, mode


def accepted(files: dict[str, str], *skipped: str) -> object:
    report = {"installed": sorted(files), "skipped": sorted(skipped)}
    return [report, OUTSIDE | {f"shows/lear/{path}": text for path, text in files.items()}]


@goal
@batched
def cue_lists_stay_inside_their_show(rng: SeededRandom, p: Params) -> Cases:
    yield "the show's own file", ("play", "../lear/old.wav"), "old"
    for name in ("../../house/patch.json", "../lear-2/x.wav", "alias.wav"):
        yield f"a cue for {name}", ("play", name), "CueError"


@goal
@batched
def escaping_entries_follow_the_house_rules(rng: SeededRandom, p: Params) -> Cases:
    good = {"audio/a..b.wav": rng.token()}
    for name in ("../../house/patch.json", "/ROOT/house/patch.json", "audio/../patch.json"):
        entries = [file("./audio//a..b.wav", good["audio/a..b.wav"]), file(name, "new")]
        want = {
            "reject": REJECTED,
            "skip": accepted(good, name),
            "quarantine": accepted(good | {"_stray/patch.json": "new"}),
        }[p.escape]
        yield f"the entry {name}", ("install", entries), want


@goal
@batched
def backslashes_follow_the_house_rules(rng: SeededRandom, p: Params) -> Cases:
    text = rng.token()
    want = {
        "separator": accepted({"a.wav": "a", "act1/door.wav": text}),
        "skip": accepted({"a.wav": "a"}, "act1\\door.wav"),
        "underscore": accepted({"a.wav": "a", "act1_door.wav": text}),
    }[p.backslash]
    yield "a Windows name", ("install", [file("a.wav", "a"), file("act1\\door.wav", text)]), want


@goal
@batched
def links_follow_the_house_rules(rng: SeededRandom, p: Params) -> Cases:
    text = rng.token()
    for kind in ("sym", "hard"):
        entries = [file("a.wav", text), ("b.wav", kind, "a.wav", 0o644)]
        entries += [("up", kind, "../../house", 0o644), file("up/patch.json", "new")]
        files = {"a.wav": text, "up/patch.json": "new"}
        want = {
            "skip": accepted(files, "b.wav", "up"),
            "copy": accepted(files | {"b.wav": text}, "up"),
            "reject": REJECTED,
        }[p.links]
        yield f"{kind} links", ("install", entries), want
    yield "no links", ("install", [file("a.wav", text)]), accepted({"a.wav": text})


@goal
@batched
def colliding_names_follow_the_house_rules(rng: SeededRandom, p: Params) -> Cases:
    a, b, c = rng.words(3)
    entries = [file("fx/Rain.v1.wav", a), file("fx/rain.v1.wav", b), file("./fx/RAIN.v1.wav", c)]
    want = {
        "last_wins": accepted({"fx/RAIN.v1.wav": c}, "fx/Rain.v1.wav", "fx/rain.v1.wav"),
        "first_wins": accepted({"fx/Rain.v1.wav": a}, "fx/rain.v1.wav", "./fx/RAIN.v1.wav"),
        "numbered": accepted({"fx/Rain.v1.wav": a, "fx/rain.v1~2.wav": b, "fx/RAIN.v1~3.wav": c}),
    }[p.collision]
    yield "three spellings", ("install", entries), want


@goal
@batched
def modes_follow_the_house_rules(rng: SeededRandom, p: Params) -> Cases:
    modes = {"macros/fade.sh": 0o600, "macros/notes.txt": 0o677, "run.sh": 0o4777, "a.wav": 0o666}
    runs = {"plain": "", "owner_exec": "run.sh", "scripts_only": "macros/fade.sh"}[p.modes]
    want = {f"shows/lear/{name}": "0o755" if name == runs else "0o644" for name in modes}
    yield "the modes", ("modes", [file(name, "x", mode) for name, mode in modes.items()]), want


@goal
@batched
def steps_apply_in_order(rng: SeededRandom, p: Params) -> Cases:
    first, second = "..\\bell.wav", "../bell.wav"
    if p.escape == "reject":
        want: object = REJECTED
    elif p.backslash == "separator" and p.escape == "quarantine":
        want = {
            "last_wins": accepted({"_stray/bell.wav": "2"}, first),
            "first_wins": accepted({"_stray/bell.wav": "1"}, second),
            "numbered": accepted({"_stray/bell.wav": "1", "_stray/bell~2.wav": "2"}),
        }[p.collision]
    else:
        files = {".._bell.wav": "1"} if p.backslash == "underscore" else {}
        skipped = [] if files else [first]
        if p.escape == "quarantine":
            files["_stray/bell.wav"] = "2"
        else:
            skipped.append(second)
        want = accepted(files, *skipped)
    yield "two escapes of one name", ("install", [file(first, "1"), file(second, "2")]), want
    yield "an ordinary bundle", ("install", [file("a", "1")]), accepted({"a": "1"})


@guard
@batched
def ordinary_bundles_install_as_before(rng: SeededRandom, p: Params) -> Cases:
    yield "a plain bundle", ("install", [file("fx/a.wav", "1")]), accepted({"fx/a.wav": "1"})
    yield "a bad show name", ("install", [file("a.wav", "1")], "Lear 2"), REJECTED
    yield "a missing cue file", ("play", "none.wav"), "CueError"
