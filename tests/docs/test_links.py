"""Every relative link in the README and the docs leads to a file, and to a heading in it."""

import re

import pytest

from tests.support.sweeps import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)", text):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    assert list(broken_links(page)) == []


def test_missing_file_and_missing_heading_are_found(tmp_path):
    page = tmp_path / "a.md"
    page.write_text(
        "# A run's `folder`\n```sh\n# comment\n```\n"
        "[a](#a-runs-folder) [b](a.md#comment) [c](b.md) [d](https://example.org) `[e](f)`"
    )
    assert list(broken_links(page)) == ["a.md#comment", "b.md"]
