import pytest

from snow.cdn import PurgeQueue
from snow.patrol import CommandError, obey


def test_a_command_can_name_a_whole_zone(hill):
    assert obey(hill.runs, "Close «zones[1]»", "«patroller»", 0) == ["cornice", "funnel", "ridge"]
    assert hill.runs.find("cornice").status == "closed"


def test_depth_is_recorded(hill):
    obey(hill.runs, "depth ridge «depth + 20»", "«patroller»", 0)
    assert hill.runs.find("ridge").depth_cm == «depth + 20»


@pytest.mark.parametrize("text", ["close", "depth ridge deep", "open nowhere", "ski ridge"])
def test_garbled_commands_are_refused(hill, text):
    with pytest.raises(CommandError):
        obey(hill.runs, text, "«patroller»", 0)


def test_purges_are_sent_in_batches():
    queue = PurgeQueue()
    queue.add(f"run:r{n}" for n in range(31))
    assert [len(request["purge"]) for request in queue.take_requests()] == [30, 1]
