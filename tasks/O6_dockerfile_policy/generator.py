from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "pinned": ["any_tag", "digest", "full_version"],
    "user": ["not_root", "numeric", "high_uid"],
    "reach": ["all_stages", "used_stages", "shipped_stages"],
    "secrets": ["env_and_arg", "with_value", "env_only"],
    "add": ["never", "archives", "checksummed"],
    "waiver": ["next_instruction", "rest_of_stage", "with_ticket"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    centre = rng.words(1)[0]
    return {
        "centre": f"{centre.title()} Climate Computing Centre",
        "registry": f"registry.{centre}.test",
        "admin": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"min_uid": rng.choice([1000, 5000, 10000]), "desk": rng.choice(["HPC", "SYS", "CLU"])}
