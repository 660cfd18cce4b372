import pytest

from barrage import messages
from barrage.flash import Flash
from barrage.node import Node
from barrage.site import Site


@pytest.fixture
def sent():
    return []


@pytest.fixture
def node(site, sent):
    return Node("pier-4", site, Flash(), lambda to, message: sent.append((to, message)), 0)


def test_a_heartbeat_names_the_leader(node, sent):
    node.receive(messages.heartbeat("pier-2", 3), 1)
    assert (node.role, node.term, node.leader) == ("follower", 3, "pier-2")
    assert sent == [("pier-2", messages.ack("pier-4", 3, 0))]


def test_an_old_leader_is_told_the_term(node, sent):
    node.receive(messages.heartbeat("pier-2", 3), 1)
    node.receive(messages.heartbeat("pier-1", 2), 2)
    assert node.leader == "pier-2"
    assert sent[-1] == ("pier-1", messages.ack("pier-4", 3, 0))


def test_one_vote_in_a_term(node, sent):
    for candidate in ("pier-2", "pier-3"):
        node.receive(messages.request(candidate, 1, (1, 1)), 1)
    assert [message["granted"] for _, message in sent] == [True, False]


def test_silence_brings_an_election(node):
    for now in range(1, 60):
        node.tick(now)
    assert node.role == "candidate"


def test_a_gate_has_one_controller(document):
    document["members"][0]["gates"].append(9)
    with pytest.raises(ValueError):
        Site.from_json(document)
