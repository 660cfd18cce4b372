from pathlib import Path

import pytest

from shipdns.bench import Bench
from shipdns.config import parse_config
from shipdns.protocol import NoAnswer, NoSuchName
from shipdns.resolver import Resolver

CONFIG = parse_config((Path(__file__).parents[1] / "etc/resolver.conf").read_text())


@pytest.fixture
def bench():
    return Bench({"www.example.com": "cdn.example.com", "cdn.example.com": ["192.0.2.80"]})


@pytest.fixture
def resolver(bench):
    return Resolver(CONFIG, {}, bench.ask, bench.clock)


def test_an_alias_is_followed_and_cached(bench, resolver):
    for _ in range(2):
        assert resolver.resolve("www.example.com.") == ["192.0.2.80"]
    assert len(bench.asked) == 2


def test_a_short_name_is_searched_for(bench, resolver):
    bench.records["galley.«zone»"] = ["10.«net».0.40"]
    assert resolver.resolve("galley") == ["10.«net».0.40"]


def test_a_missing_name_is_reported(resolver):
    with pytest.raises(NoSuchName):
        resolver.resolve("nowhere.example.com.")


def test_a_loop_of_aliases_ends(bench, resolver):
    bench.records["cdn.example.com"] = "www.example.com"
    with pytest.raises(NoAnswer):
        resolver.resolve("www.example.com.")
