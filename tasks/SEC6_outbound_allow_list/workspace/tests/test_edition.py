import pytest

from reader.edition import compile_edition
from reader.fetch import Blocked, Fetcher, Reply
from reader.partners import Partners

PAGES = {
    "/fete": Reply(200, "<nav><p>Menu</p></nav><h1>Fete</h1><p>Cllr «editor» opened it.</p>"),
    "/short": Reply(301, headers={"location": "/fete"}),
}


@pytest.fixture
def fetcher():
    def transport(scheme, address, port, target, headers):
        return PAGES.get(target, Reply(404))

    partners = Partners([{"name": "The Courier", "hosts": ["courier.test"]}])
    return Fetcher(partners, lambda host: ["203.0.113.5"], transport)


def test_an_article_becomes_a_script(fetcher):
    scripts, _ = compile_edition(fetcher, ["https://courier.test/short"], minutes=1)
    assert scripts == [["Fete", "Councillor «editor» opened it."]]


def test_a_dead_link_is_reported(fetcher):
    _, left_out = compile_edition(fetcher, ["https://courier.test/gone"], minutes=1)
    assert list(left_out.values()) == ["the paper answered 404"]


def test_a_stranger_is_blocked(fetcher):
    with pytest.raises(Blocked):
        fetcher.get("https://example.com/")
