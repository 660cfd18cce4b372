from snow.patrol import obey
from snow.signs import board


def test_the_front_page_counts_open_runs(hill):
    status, body = hill.site.respond("/")
    assert (status, body.splitlines()[0]) == (200, "«resort»: 4 of 6 runs open")


def test_unknown_pages_are_not_found(hill):
    assert {hill.site.respond(path)[0] for path in ("/runs/x", "/zones/x", "/lifts")} == {404}


def test_a_closed_run_shows_on_its_own_page(hill):
    hill.site.respond("/runs/ridge")
    obey(hill.runs, "close ridge", "«patroller»", hill.now)
    assert hill.site.respond("/runs/ridge")[1].endswith("closed, checked by «patroller» at 08:20")


def test_a_fresh_page_needs_no_database(hill):
    first = hill.site.respond("/")
    hill.runs.reachable = False
    assert hill.site.respond("/") == first


def test_a_page_never_built_is_unavailable_in_an_outage(hill):
    hill.runs.reachable = False
    assert hill.site.respond("/")[0] == 503


def test_the_board_warns_when_only_hard_runs_are_open(hill):
    obey(hill.runs, "close ridge", "«patroller»", hill.now)
    assert board(hill.site.pages, "«zones[1]»")[-1] == "EXPERTS ONLY"


def test_a_zone_lists_its_runs_under_a_heading(hill):
    heading, *runs = hill.site.respond("/zones/«zones[0]»")[1].splitlines()
    assert heading.endswith("2 of 3 runs open, «depth - 12» cm of snow")
    assert runs[0] == "  Long Meadow (green, 2.4 km): open"


def test_an_edit_is_passed_on_to_the_cdn(hill):
    obey(hill.runs, "close ridge", "«patroller»", hill.now)
    [request] = hill.cdn.take_requests()
    assert all(url.startswith("https://snow.example.com/") for url in request["purge"])
