"""A step is a name to resolve, seconds to wait, or the servers' faults from now on."""

from dry_servers import Bench
from shipdns.config import parse_config, parse_hosts
from shipdns.protocol import NoAnswer, NoSuchName
from shipdns.resolver import Resolver


def play(config, hosts, records, steps):
    bench, seen = Bench(records), []
    resolver = Resolver(parse_config(config), parse_hosts(hosts), bench.ask, bench.clock)
    for step in steps:
        if isinstance(step, int):
            bench.now += step
        elif isinstance(step, dict):
            bench.faults = step
        else:
            bench.asked = []
            try:
                result = resolver.resolve(step)
            except (NoAnswer, NoSuchName) as error:
                result = type(error).__name__
            servers, names = [[pair[n] for pair in bench.asked] for n in (0, 1)]
            seen.append({"result": result, "servers": servers, "names": list(dict.fromkeys(names))})
    return seen
