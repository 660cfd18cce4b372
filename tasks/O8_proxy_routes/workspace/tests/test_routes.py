from pathlib import Path

import pytest

from edge import ConfigError, decide, load

ROUTES = load((Path(__file__).parents[1] / "routes.conf").read_text())


@pytest.mark.parametrize(
    ("request_words", "action"),
    [
        ("GET /healthz", "status 204"),
        ("GET /visit?day=sunday", "proxy site /visit?day=sunday"),
        ("GET /desk from=10.«net».4.20", "proxy desk /desk"),
        ("GET /images/412/600.jpg", "proxy tiles /412/600.jpg"),
    ],
)
def test_a_request_is_routed(request_words, action):
    assert decide(ROUTES, *request_words.split()) == action


def test_an_unknown_pool_is_refused():
    with pytest.raises(ConfigError):
        load("/shop => proxy shop /")
