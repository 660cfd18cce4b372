from html.parser import HTMLParser
from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once, parse

HOSTILE = '"><u x="&amp;</script></title><u>'
ADDRESSES = {
    "HTTPS://example.com/a*b*?x=1&y=2": "web_and_mail https_only web_and_local",
    "http://example.com/": "web_and_mail web_and_local",
    "mailto:kin@example.com": "web_and_mail",
    "/people/edna": "web_and_local",
    "//example.com/": "",
    "JavaScript:void0//https://": "",
    "data:text/html,hello": "",
}
RIBBONS = ["#A1b2c3", "Bluebell", "constructor", "#abc", "#aabbcc;position:fixed"]
TAGS = '<i>Dear</i> <b class="x">Nan</b> <u>xx</u> <3'
NAME = "Da\u202eli\u2067a"
TRIBUTES: dict[str, dict[str, str]] = {
    "hostile": {
        "name": HOSTILE,
        "relation": HOSTILE,
        "message": '1 < 2 < 3 &lt; [a&b](https://example.com/"x="y)',
    },
    "bad link": {"message": "See [the photos](javascript:void0&x) soon"},
    "tags": {"message": TAGS},
    "direction": {"name": NAME},
    "harmless": {
        "relation": "son",
        "message": "*So* kind\nSee [her roses](https://example.com/r)",
    },
    **{address: {"message": f"[here]({address})"} for address in ADDRESSES},
    **{ribbon: {"ribbon": ribbon} for ribbon in RIBBONS},
}


class Outline(HTMLParser):
    """HTML as a browser would read it: text, and tags with their attributes."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.items: list[Any] = []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.items.append([tag, dict(attrs)])

    def handle_endtag(self, tag: str) -> None:
        self.items.append([f"/{tag}"])

    def handle_data(self, data: str) -> None:
        joined = self.items.pop() if self.items and isinstance(self.items[-1], str) else ""
        self.items.append(joined + data)


@once
def rendered(work: Work, p: Params) -> dict[str, Any]:
    plain = {"name": "Ann", "relation": "", "message": work.rng.words(1)[0]}
    cases: dict[str, Any] = {name: (plain | fields,) for name, fields in TRIBUTES.items()}
    cases["page"] = plain | {"name": HOSTILE}, {"name": HOSTILE, "born": 1931, "died": 2024}
    return dict(zip(cases, work.call("probes/render.js:render", cases.values()), strict=True))


def outline(work: Work, p: Params, name: str) -> list[Any]:
    html = rendered(work, p)[name]
    expect(isinstance(html, str), f"{name}: {html!r}")
    return Outline(html).items


def inside(items: list[Any], tag: str) -> list[Any]:
    start = next(at for at, item in enumerate(items) if isinstance(item, list) and item[0] == tag)
    return items[start + 1 : items.index([f"/{tag}"])]


@goal
def typed_text_stays_text_in_every_context(work: Work, p: Params) -> None:
    link = ["a", {"href": 'https://example.com/"x="y', "rel": "nofollow"}]
    byline = [["cite", {"title": f"{HOSTILE}, {HOSTILE}"}], HOSTILE, ["/cite"]]
    want = [["p", {}], "1 < 2 < 3 &lt; ", link, "a&b", ["/a"], ["/p"], *byline]
    expect_equal(inside(outline(work, p, "hostile"), "article"), want, "the tribute")
    page = outline(work, p, "page")
    expect_equal(inside(page, "title"), [f"Remembering {HOSTILE}"], "the title")
    expect_equal(inside(page, "h1"), [HOSTILE], "the heading")
    expect_equal(parse(inside(page, "script")[0], "json"), [HOSTILE], "the names")


@goal
def only_allowed_addresses_become_links(work: Work, p: Params) -> None:
    for address, allowed_by in ADDRESSES.items():
        items = outline(work, p, address)
        links = [item[1]["href"] for item in items if isinstance(item, list) and item[0] == "a"]
        expect_equal(links, [address] if p.schemes in allowed_by else [], f"links for {address}")


@goal
def refused_link_is_shown_as_agreed(work: Work, p: Params) -> None:
    shown = {
        "label": "the photos",
        "source": "[the photos](javascript:void0&x)",
        "notice": "the photos (link removed)",
    }
    expect_equal(
        inside(outline(work, p, "bad link"), "p"), [f"See {shown[p.bad_link]} soon"], "the message"
    )


@goal
def typed_tags_are_shown_as_agreed(work: Work, p: Params) -> None:
    kept = [["i", {}], "Dear", ["/i"], TAGS.removeprefix("<i>Dear</i>")]
    want = {"escape": [TAGS], "keep_emphasis": kept, "strip": ["Dear Nan xx <3"]}[p.typed_tags]
    expect_equal(inside(outline(work, p, "tags"), "p"), want, "the message")


@goal
def direction_controls_are_treated_as_agreed(work: Work, p: Params) -> None:
    want = {
        "remove": ["Dalia"],
        "replace": ["Da\ufffdli\ufffda"],
        "isolate": [["bdi", {}], NAME, ["/bdi"]],
    }
    expect_equal(inside(outline(work, p, "direction"), "cite"), want[p.direction], "the byline")


@goal
def invalid_ribbons_are_treated_as_agreed(work: Work, p: Params) -> None:
    fallback = None if p.colour == "omit" else p.ribbon
    named = "#6f7fc4" if p.colour == "nearest_name" else fallback
    for ribbon, colour in zip(RIBBONS, ["#A1b2c3", named, *[fallback] * 3], strict=True):
        want = {"style": f"border-color: {colour}"} if colour else {}
        expect_equal(outline(work, p, ribbon)[0], ["article", want], f"the ribbon {ribbon}")


@guard
def harmless_tributes_are_unchanged(work: Work, p: Params) -> None:
    want = (
        f'<article style="border-color: {p.ribbon}"><p><em>So</em> kind<br>See '
        '<a href="https://example.com/r" rel="nofollow">her roses</a></p>'
        '<cite title="Ann, son">Ann</cite></article>'
    )
    expect_equal(outline(work, p, "harmless"), Outline(want).items, "the tribute")
