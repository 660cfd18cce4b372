"""A model of the edge proxy: says what it would do with a request."""

import re
import sys
from ipaddress import ip_address, ip_network
from pathlib import Path
from urllib.parse import parse_qsl

ARGUMENTS = {"proxy": 2, "redirect": 2, "status": 1}


class ConfigError(Exception):
    pass


def load(text):
    pools, routes = [], []
    for number, line in enumerate(text.splitlines(), 1):
        words = line.split()
        if not words or words[0].startswith("#"):
            continue
        if words[0] == "pools":
            pools = words[1:]
            continue
        try:
            routes.append(_route(words, pools))
        except (ValueError, re.error) as error:
            raise ConfigError(f"line {number}: {error}") from error
    return routes


def _route(words, pools):
    arrow = words.index("=>")
    (path, *conditions), (verb, *arguments) = words[:arrow], words[arrow + 1 :]
    if ARGUMENTS.get(verb) != len(arguments):
        raise ValueError("an action is proxy POOL TARGET, redirect CODE TARGET or status CODE")
    if verb == "proxy" and arguments[0] not in pools:
        raise ValueError(f"there is no pool {arguments[0]}")
    tests = [("path", re.compile(path))]
    for subject, pattern in (condition.split("=", 1) for condition in conditions):
        if subject == "from":
            tests.append((subject, [ip_network(net, strict=False) for net in pattern.split(",")]))
        elif re.fullmatch(r"method|(query|header|cookie):.+", subject):
            tests.append((subject, re.compile(pattern)))
        else:
            raise ValueError(f"there is no condition {subject}")
    return tests, " ".join([verb, *arguments])


def _groups(tests, facts):
    """The named groups, or None if a test fails."""
    groups = {}
    for subject, wanted in tests:
        if subject == "from":
            if not any(ip_address(facts["from"]) in net for net in wanted):
                return None
        elif subject in facts and (match := wanted.fullmatch(facts[subject])):
            groups |= match.groupdict("")
        else:
            return None
    return groups


def decide(routes, method, url, *extras):
    """`extras` are words such as from=10.0.0.1, header:accept=text/html or cookie:a=b."""
    path, _, query = url.partition("?")
    facts = {"method": method, "path": path, "from": "203.0.113.1"}
    facts |= {f"query:{name}": value for name, value in parse_qsl(query)}
    facts |= dict(extra.split("=", 1) for extra in extras)
    for tests, action in routes:
        if (groups := _groups(tests, facts)) is not None:
            values = groups | {"path": path, "query": f"?{query}" if query else ""}
            return re.sub(r"\{(\w+)\}", lambda name: values[name[1]], action)
    return "status 502"


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit("usage: edge.py METHOD URL [from=ADDRESS] [header:NAME=VALUE] [cookie:NAME=VALUE]")
    try:
        print(decide(load(Path(__file__).with_name("routes.conf").read_text()), *sys.argv[1:]))
    except ConfigError as error:
        sys.exit(f"routes.conf: {error}")
