import pytest

from shipdns.config import parse_config, parse_hosts


def test_a_name_may_have_several_addresses():
    hosts = parse_hosts("10.0.0.1 nas backup\n10.0.0.2 nas  # Second port")
    assert hosts == {"nas": ["10.0.0.1", "10.0.0.2"], "backup": ["10.0.0.1"]}


@pytest.mark.parametrize("text", ["search a.test", "default shore", "default 192.0.2.1\nroute a.test"])
def test_a_faulty_config_is_refused(text):
    with pytest.raises(ValueError):
        parse_config(text)


def test_routes_keep_their_servers():
    config = parse_config("default 192.0.2.1\nroute Lab.test 10.0.0.2 10.0.0.3")
    assert config.routes == {"lab.test": ["10.0.0.2", "10.0.0.3"]}
