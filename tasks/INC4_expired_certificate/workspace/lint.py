"""Checks that bindings.yaml is complete, and refers only to things that we hold."""

import sys
from pathlib import Path

import yaml


def load(name):
    return yaml.safe_load((Path(__file__).parent / name).read_text())


def faults():
    bindings, sites = load("bindings.yaml"), load("inventory/sites.yaml")
    certificates = load("inventory/certificates.yaml")
    intermediates = load("inventory/authorities.yaml")["intermediates"]
    for site in sorted(sites.keys() ^ bindings.keys()):
        yield f"{site} must be in both sites.yaml and bindings.yaml"
    for site, binding in bindings.items():
        if binding == "reissue":
            continue
        if binding["cert"] not in certificates:
            yield f"{site}: we hold no certificate {binding['cert']}"
        for link in binding["chain"]:
            if link not in intermediates:
                yield f"{site}: we hold no intermediate {link}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
