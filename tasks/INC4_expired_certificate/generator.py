from datetime import timedelta

from generators.primitives import SeededRandom

RULES = {
    "prefer": ["latest_expiry", "latest_issue", "fewest_names"],
    "wildcards": ["allowed", "banned", "internal_only"],
    "margin": ["none", "leaf", "whole_chain"],
    "tainted": ["itself", "same_key", "same_order"],
    "path": ["shortest", "oldest_root", "longest_lived"],
}
HOSTS = ["locks", "moorings", "tolls", "levels", "bridges", "tunnel", "pumps", "depot", "permits"]
# For each host, in a drawn order: label -> (issuer, days since issue, days left, further names).
STOCK = [
    {"only": ("Towpath CA", 200, 165, 0)},
    {
        "latest_expiry": ("Towpath CA", 90, 300, 2),
        "latest_issue": ("Towpath CA", 4, 86, 1),
        "fewest_names": ("Towpath CA", 150, 215, 0),
        "not_yet_valid": ("Towpath CA", -3, 368, 0),
    },
    {},
    {},
    {"short_leaf": ("Towpath CA", 80, 12, 0)},
    {"short_chain": ("Aqueduct CA", 100, 265, 0)},
    {"revoked": ("Towpath CA", 20, 345, 0), "same_key": ("Towpath CA", 60, 305, 0)},
    {"same_order": ("Towpath CA", 20, 345, 0)},
    {"crossed": ("Summit CA", 30, 150, 0)},
]


def visible(rng: SeededRandom) -> dict[str, object]:
    trust, today = rng.words(1)[0], rng.day()
    zone = f"{trust}-canal.test"
    zones = {2: f"public.{zone}", 3: f"works.{zone}"}
    hosts = [f"{host}.{zones.get(at, zone)}" for at, host in enumerate(rng.sample(HOSTS, 9))]
    certs: dict[str, dict[str, object]] = {}

    def add(label: str, names: list[str], issuer: str, age: int, left: int) -> None:
        certs[label] = {
            "serial": f"c{rng.token(5)}",
            "names": names,
            "issuer": issuer,
            "not_before": str(today - timedelta(age)),
            "not_after": str(today + timedelta(left)),
            "key": f"k{rng.token(5)}",
            "order": f"PO-{rng.token(6, '123456789')}",
        }

    add("lapsed", sorted(hosts[1:]), "Towpath CA", 366, -1)
    add("healthy", [f"www.{zone}"], "Towpath CA", 40, 325)
    for label, at in (("public", 2), ("works", 3)):
        add(label, [f"*.{zones[at]}"], "Towpath CA", 70, 295)
    for host, stock in zip(hosts, STOCK, strict=True):
        for label, (issuer, age, left, more) in stock.items():
            add(label, [host, *[f"{x}-{host}" for x in ("api", "old")[:more]]], issuer, age, left)
    certs["same_key"]["key"] = certs["revoked"]["key"]
    certs["same_order"]["order"] = certs["revoked"]["order"]
    return {
        "trust": f"{trust.title()} Canal Trust",
        "officer": rng.names(1)[0],
        "zone": zone,
        "today": str(today),
        "hosts": hosts,
        "serial": {label: cert["serial"] for label, cert in certs.items()},
        "certs": sorted(certs.values(), key=lambda cert: str(cert["serial"])),
        "day": {str(n): str(today + timedelta(n)) for n in (-1, 20, 400, 500, 700, 900, 3000)},
    }
