from dataclasses import dataclass


@dataclass(frozen=True)
class Supply:
    name: str
    targets: tuple
    optional: bool = False


def read_supplies(document):
    """The supplies of a parsed supplies.json."""
    supplies = []
    for entry in document["supplies"]:
        if not entry.get("targets"):
            raise ValueError(f"the supply {entry['name']} has no target")
        if any(supply.name == entry["name"] for supply in supplies):
            raise ValueError(f"the supply {entry['name']} is listed twice")
        supplies.append(Supply(entry["name"], tuple(entry["targets"]), entry.get("optional", False)))
    return supplies


def all_targets(supplies):
    """Each target once, though it may serve several supplies."""
    return list(dict.fromkeys(target for supply in supplies for target in supply.targets))
