from dataclasses import dataclass, field
from ipaddress import ip_address


@dataclass
class Config:
    default: list = field(default_factory=list)
    routes: dict = field(default_factory=dict)
    search: list = field(default_factory=list)
    vital: list = field(default_factory=list)


def _lines(text):
    for line in text.splitlines():
        if words := line.partition("#")[0].split():
            yield words


def _addresses(words):
    return [str(ip_address(word)) for word in words]


def parse_config(text):
    config = Config()
    for words in _lines(text.lower()):
        match words:
            case ["default", *servers] if servers:
                config.default = _addresses(servers)
            case ["route", domain, *servers] if servers:
                config.routes[domain] = _addresses(servers)
            case ["search", *domains]:
                config.search = domains
            case ["vital", *names]:
                config.vital += names
            case _:
                raise ValueError(f"cannot read: {' '.join(words)}")
    if not config.default:
        raise ValueError("a default line is needed")
    return config


def parse_hosts(text):
    """Each name's addresses, in the order of the file."""
    hosts = {}
    for address, *names in _lines(text):
        for name in names:
            hosts.setdefault(name, []).extend(_addresses([address]))
    return hosts
