"""Checks a folder's resolver.conf and hosts, and says what they hold."""

import sys
from pathlib import Path

from shipdns.config import parse_config, parse_hosts


def main(folder="etc"):
    try:
        config = parse_config(Path(folder, "resolver.conf").read_text())
        hosts = parse_hosts(Path(folder, "hosts").read_text())
    except (OSError, ValueError) as error:
        sys.exit(f"shipdns: {error}")
    for domain, servers in {**config.routes, "(default)": config.default}.items():
        print(f"{domain:30} {' '.join(servers)}")
    print(f"{len(hosts)} names in the hosts file")


if __name__ == "__main__":
    main(*sys.argv[1:2])
