from generators.checks import Batch, Cases, Params, Work, goal, guard
from generators.primitives import SeededRandom

PLACES = "SELECT location, cabinet, shelf FROM sheets ORDER BY id"
REVISIONS = "SELECT revision FROM sheets ORDER BY id"


batched = Batch("probes/stages.py:play")


def add(columns: str, values: str) -> str:
    return f"INSERT INTO sheets (barcode, taxon_id, {columns}) VALUES ('new', 1, {values})"


def change(sheet: int, assignments: str) -> str:
    return f"UPDATE sheets SET {assignments} WHERE id = {sheet}"


def read_as(text: str, *place: object) -> Cases:
    """A text must be read alike by the backfill, on an update and on an insert."""
    steps = [3, change(2, f"location = '{text}'"), add("location", f"'{text}'"), 4, 4, PLACES]
    yield f"reading {text!r}", ([text, "K7/1"], steps), [[[text, *place]] * 3]


@goal
@batched
def plain_locations_pass_all_stages_without_a_new_revision(rng: SeededRandom, p: Params) -> Cases:
    shelf = rng.randint(2, 9)
    texts = [f" k7 / 0{shelf}", "M20/12", None]
    places = [[texts[0], "K7", shelf], [texts[1], "M20", 12], [None, None, None]]
    steps: list[object] = [3, "SELECT count(cabinet) FROM sheets", 4, PLACES, REVISIONS]
    yield "the backfill", (texts, steps), [[[0]], places, [[1]] * 3]
    steps = [3, 4, change(1, "shelf = 1"), change(2, "location = 'K7/3'")]
    steps += [change(3, "collector = 'x'"), REVISIONS, 5, change(2, "shelf = 5")]
    steps += [change(3, "is_type = 1"), add("cabinet, shelf", "'K7', 2"), REVISIONS]
    yield "revisions", (texts, steps), [[[1], [1], [2]], [[1], [1], [3], [1]]]
    request = "INSERT INTO requests VALUES (1, 1, 'v', NULL), (2, 2, 'v', '2024-01-01')"
    steps = [request, 3, 4, 5, "SELECT * FROM pick_list", "SELECT location FROM sheets"]
    steps += ["SELECT count(*) FROM portal_queue"]
    yield "the contract", (texts, steps), [[["v", "b1", "K7", shelf]], "failed", [[3]]]


@goal
@batched
def cabinet_without_a_shelf_is_read_by_the_plan(rng: SeededRandom, p: Params) -> Cases:
    for text, cabinet, last in [("k7", "K7", 9), (" M20 ", "M20", 14)]:
        yield from read_as(text, cabinet, {"unknown": None, "first": 1, "last": last}[p.no_shelf])


@goal
@batched
def replaced_cabinet_is_read_by_the_plan(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(2, 4)
    place = {"as_written": ("X2", n), "same_shelf": ("M20", n), "last_shelf": ("M20", 14)}
    yield from read_as(f"x2/{n}", *place[p.retired])


@goal
@batched
def unreadable_text_is_placed_by_the_plan(rng: SeededRandom, p: Params) -> Cases:
    place = {"unknown": (None, None), "sorting": ("SORT", 1), "family": ("M20", None)}
    for text in (f"box of {rng.words(1)[0]}", "K7/3b", "K7/", "Q9/2"):
        yield from read_as(text, *place[p.unreadable])


def label(p: Params, cabinet: str, shelf: int) -> list[object]:
    form = {"plain": "{}/{}", "padded": "{}/{:02}", "spaced": "{} / {}"}[p.write_back]
    return [form.format(cabinet, shelf), cabinet, shelf]


@goal
@batched
def scanner_writes_reach_the_old_column(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(2, 9)
    steps = [3, change(1, "cabinet = 'M20', shelf = 11"), 4, change(2, f"shelf = {n}")]
    steps += [add("cabinet, shelf", f"'M20', {n}"), PLACES]
    places = [label(p, "M20", 11), label(p, "K7", n), label(p, "M20", n)]
    yield "scanner writes", (["K7/1", "K7/1"], steps), [places]


@goal
@batched
def stocktake_conflict_is_settled_by_the_plan(rng: SeededRandom, p: Params) -> Cases:
    steps = [3, 4, change(1, "location = 'k7/5', cabinet = 'M20', shelf = 6")]
    steps += [change(2, "location = 'm20/3', cabinet = 'M20', shelf = 3")]
    steps += [PLACES.replace("location", "replace(replace(location, ' ', ''), '/0', '/')")]
    row = {"columns": ["M20/6", "M20", 6], "text": ["k7/5", "K7", 5], "refuse": ["K7/1", "K7", 1]}
    failed = ["failed"] if p.conflict == "refuse" else []
    yield "both forms", (["K7/1", "K7/2"], steps), [*failed, [row[p.conflict], ["m20/3", "M20", 3]]]


@goal
@batched
def contract_archives_the_right_texts(rng: SeededRandom, p: Params) -> Cases:
    texts = ["k7/ 2", rng.words(1)[0], "M20/3", "K7/top", None]
    steps = ["UPDATE sheets SET is_type = 1 WHERE id > 2", 3, 4, 5]
    steps += ["SELECT sheet_id, location FROM location_archive ORDER BY 1"]
    kept = {"all": [1, 2, 3, 4], "unreadable": [2, 4], "types": [3, 4]}[p.archive]
    yield "the archive", (texts, steps), [[[n, texts[n - 1]] for n in kept]]


@goal
@batched
def sheets_moved_between_stages_end_in_the_right_place(rng: SeededRandom, p: Params) -> Cases:
    steps = [3, change(1, "location = 'K7'"), 4, change(2, "location = 'lost'"), 5]
    steps += ["SELECT cabinet, shelf FROM sheets ORDER BY id"]
    shelf = {"unknown": None, "first": 1, "last": 9}[p.no_shelf]
    lost = {"unknown": [None, None], "sorting": ["SORT", 1], "family": ["M20", None]}
    yield "after the contract", (["M20/2", "K7/2"], steps), [[["K7", shelf], lost[p.unreadable]]]


@guard
def live_migrations_are_unchanged(work: Work, p: Params) -> None:
    work.expect_unchanged("migrations/001_collection.sql", "migrations/002_portal.sql")
